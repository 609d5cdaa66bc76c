import { needs, type Need, type Needs, type Wind } from '@tilemark/core'
import { withCommas } from '@tilemark/shared'
import { defineOptions, type Reader } from '../body/option.ts'
import { refuse } from '../body/values.ts'
import { fold } from '../body/words.ts'
import { capitalize } from '../languages/capitalize.ts'
import type { Phrases } from '../languages/phrases.ts'
import { cell, joined, toned, type Cell, type Line } from '../report/model.ts'
import { paymentText } from '../report/score-text.ts'
import { defineView } from './view.ts'

interface Goal extends Needs {
  readonly place: number
}

const unbroken = (text: string): string => text.replaceAll(' ', '\u00a0')

const readPlace: Reader = (value, option, problems) => {
  const text = fold(value.text)
    .replace(/^(?:top|first|トップ)$/, '1')
    .replace('second', '2')
    .replace('third', '3')
  return /^[1-4](?:st|nd|rd|th|位|着)?$/.test(text)
    ? Number(text[0])
    : refuse(value, option, 'a place from 1 to 4', problems)
}

function pointsOf(need: Need | null, say: Phrases): Line {
  if (!need) return [toned('bad', say.table.outOfReach)]
  if (need.anyWin) return [toned('good', unbroken(say.table.anyWin))]
  return [toned('strong', need.fromNonDealer === undefined ? withCommas(need.points) : paymentText(need, say))]
}

function valueOf(need: Need | null, say: Phrases): Cell {
  if (!need || need.anyWin) return []
  const { limit, values } = need
  if (limit) return cell(capitalize(limit === 'yakuman' ? say.yakuman(1) : say.limits[limit]))
  return values.map(({ han, fu }) => [unbroken(say.hanFu(han, fu))])
}

/** Seats off which the same win is needed share a row. */
function waysOf({ ron, tsumo }: Needs, say: Phrases): [string, Need | null][] {
  const seats = Object.keys(ron) as Wind[]
  const amounts = [...new Set(seats.map((seat) => ron[seat]?.points))]
  const rons = amounts.map((points): [string, Need | null] => {
    const alike = seats.filter((seat) => ron[seat]?.points === points)
    return [say.table.ronFrom(alike), ron[alike[0]!]!]
  })
  return [[say.tsumo, tsumo], ...rons]
}

export const needsView = defineView({
  name: 'needs',
  form: 'figure',
  needs: 'nothing',
  options: defineOptions('situation', [
    {
      example: 'place=1',
      kind: 'count',
      values: ['1', '2', '3'],
      read: readPlace,
      summary: 'The place to reach or better; first by default',
    },
  ]),
  chosenBy: ['place'],
  inlineWithoutHand: true,
  misfit: ({ situation }) =>
    situation.scores
      ? undefined
      : 'What a seat needs depends on the scores, by seat from East: scores=31000, 24000, 27000, 18000.',
  ask: ({ situation, options }): Goal => {
    const place = (options.get('place')?.value as number | undefined) ?? 1
    return { place, ...needs(situation, place) }
  },
  tell: (goal, { say }) => {
    const ways = waysOf(goal, say)
    const rows = ways.map(([way, need]) => [cell(capitalize(way)), valueOf(need, say), [pointsOf(need, say)]])
    const { way, atLeast, points } = say.table.headings
    return {
      brief: joined(
        ways.map(([name, need]) => [name, say.colon, ...pointsOf(need, say)]),
        say.semicolon,
      ),
      blocks: [
        { kind: 'headline', line: [toned('strong', say.table.toReach(goal.place))] },
        { kind: 'table', head: [way, unbroken(atLeast), points], rows, endsInNumbers: true },
        { kind: 'note', line: [say.table.needsMean] },
      ],
      scored: true,
    }
  },
  json: ({ ron, tsumo }) => ({
    needs: {
      ron: Object.fromEntries(Object.entries(ron).map(([seat, need]) => [seat, need?.points ?? null])),
      tsumo: tsumo?.points ?? null,
    },
  }),
})
