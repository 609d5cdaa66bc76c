import { score, type Situation, type Win, type YakuId } from '@tilemark/core'
import type { Reader } from '../body/option.ts'
import { meanings, readYakuList, type ClaimedYaku } from '../body/yaku-list.ts'
import type { Position } from '../position/position.ts'
import { without } from '../position/situation.ts'
import { defineClaim, unreadable, type Finding } from './claim.ts'
import { yakuListText } from './yaku.ts'
import { aboutScore, LACKS_WIN } from './parts/findings.ts'

const readSomeYaku: Reader<ClaimedYaku[]> = (value, option, problems) => {
  const list = readYakuList(value, problems)
  if (list?.length !== 0) return list
  const advice = 'Name one yaku or more. For none at all, write expect=no yaku.'
  return unreadable(value.text, advice, value, option, problems)
}

function isIn({ yaku, han }: ClaimedYaku, win: Win, situation: Situation): boolean {
  const ids = meanings(yaku, situation) ?? [yaku as YakuId]
  const held = ids.reduce((sum, id) => sum + (win.yaku[id] ?? 0), 0)
  return han === undefined ? held > 0 : held === han
}

/** Whether the win has each of the yaku or, if not `wanted`, none of them. */
function aboutSingleYaku(list: readonly ClaimedYaku[], wanted: boolean, position: Position): Finding {
  const { hand, situation } = position
  if (!hand || !position.score) return LACKS_WIN
  // Furiten stops the win, but the hand has its yaku all the same.
  const result = score(hand, without(situation, ['discards', 'passed']))
  if (result.outcome !== 'win') {
    return { ...aboutScore(!wanted && result.outcome === 'no-yaku', result), correction: undefined }
  }
  const right = list.filter((claimed) => isIn(claimed, result, situation) === wanted)
  const correction = right.map(({ yaku, han }) => (han === undefined ? yaku : `${yaku} ${han}`)).join(', ') || undefined
  return { holds: right.length === list.length, truth: `the yaku are ${yakuListText(result)}`, correction }
}

export const hasClaim = defineClaim({
  example: 'has=pinfu, dora 2',
  summary: 'Claims that the win has each of these yaku',
  read: readSomeYaku,
  uses: () => ['win'],
  check: (list, position) => aboutSingleYaku(list, true, position),
})

export const lacksClaim = defineClaim({
  example: 'lacks=tanyao',
  summary: 'Claims that the win has none of these yaku',
  read: readSomeYaku,
  uses: () => ['win'],
  check: (list, position) => aboutSingleYaku(list, false, position),
})
