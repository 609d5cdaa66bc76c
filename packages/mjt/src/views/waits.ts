import { score as scoreOf, type Score, type Situation } from '@tilemark/core'
import { defineOption } from '../body/option.ts'
import { oneOf } from '../body/values.ts'
import { error } from '../diagnostics.ts'
import { capitalize } from '../languages/capitalize.ts'
import type { Phrases } from '../languages/phrases.ts'
import { beforeTheWin, type HandPosition } from '../position/position.ts'
import { withoutRiichi } from '../position/situation.ts'
import { valuedWaits, type ValuedWait } from '../position/waits.ts'
import { joined, tilesBySuit, toned, type Block, type Line, type Table, type Telling } from '../report/model.ts'
import type { Diagnostic } from '../types.ts'
import { copiesBlock, counted, wallText } from './parts/acceptance.ts'
import { furitenBlocks, withFuritenDoubt } from './parts/furiten.ts'
import { alike } from './parts/merge-rows.ts'
import { ABOUT_PROGRESS, waitFields, type Progress } from './parts/progress.ts'
import { riichiTable, waitsTable, worth } from './parts/waits-table.ts'
import { defineView } from './view.ts'

const COMPARE = defineOption({
  example: 'compare=riichi',
  ...oneOf(['riichi']),
  summary: "The waits' values with and without riichi, side by side",
})

interface Waits extends Progress {
  /** With `compare=riichi`. */
  readonly compared?: { readonly dama: readonly ValuedWait[]; readonly riichi: readonly ValuedWait[] }
}

function compareRiichi({ waiting, situation, options }: HandPosition): Waits['compared'] {
  if (!options.has(COMPARE)) return undefined
  const dama = withoutRiichi(situation)
  const riichi = { ...dama, [situation.doubleRiichi ? 'doubleRiichi' : 'riichi']: true }
  return { dama: valuedWaits(waiting!, dama), riichi: valuedWaits(waiting!, riichi) }
}

function checkComparison({ waiting, situation, options }: HandPosition): Diagnostic[] {
  const option = options.given(COMPARE)
  if (!option) return []
  const isClosed = waiting!.melds.every(({ type }) => type === 'closed-kan')
  if (isClosed && valuedWaits(waiting!, situation).some(({ ron }) => ron)) return []
  const message = 'compare=riichi needs a whole hand that is closed and tenpai. Check its tiles, or leave it out.'
  return [error('view-misfit', message, option.span)]
}

/** ", no yaku by ron on 9s": what a one-line form must not hide. */
function hindrance({ waits, furiten }: Progress, say: Phrases): Line {
  if (furiten) return [say.comma, toned('bad', say.noWins.furiten)]
  const dead = waits.filter(({ ron }) => ron?.outcome === 'no-yaku')
  return dead.length > 0 ? [say.comma, toned('bad', say.noYakuByRon), ' ', ...tilesBySuit(dead)] : []
}

function ronValues({ dama, riichi }: NonNullable<Waits['compared']>, say: Phrases): Line {
  const values = (waits: readonly ValuedWait[]): Line =>
    joined(
      alike(
        waits.map(({ ron }) => worth(ron!, say)),
        (line) => line,
      ).map(([line]) => line),
      ' / ',
    )
  return [say.semicolon, say.withoutRiichi, ' ', ...values(dama), say.comma, say.withRiichi, ' ', ...values(riichi)]
}

function tableOf({ waits, compared }: Waits, say: Phrases): Table {
  return compared ? riichiTable(compared.dama, compared.riichi, say) : waitsTable(waits, say)
}

function tellReady(answer: Waits, situation: Situation, say: Phrases): Telling {
  const { improving, furiten, compared } = answer
  const list: Line = [say.waitsOn, ' ', ...tilesBySuit(improving)]
  const count = say.bracket(say.tileCount(counted(improving).tiles) + wallText(improving, say))
  const state = toned('strong', capitalize(say.shanten(0)))
  return {
    brief: [...list, ...(compared ? ronValues(compared, say) : hindrance(answer, say))],
    blocks: [
      { kind: 'headline', line: [state, say.comma, ...list, count, ...(furiten ? hindrance(answer, say) : [])] },
      ...(furiten ? furitenBlocks(furiten, situation, say) : []),
      tableOf(answer, say),
      ...(compared ? [{ kind: 'note', line: [say.riichiLeavesOut] } as const] : []),
    ],
    scored: answer.waits.some(({ ron }) => ron),
  }
}

function tellDistance({ shanten, improving, tenpai }: Progress, say: Phrases): Telling {
  const count = say.tileCount(counted(improving).tiles) + wallText(improving, say)
  const state = say.shanten(shanten)
  const byRule: Block[] = tenpai ? [{ kind: 'note', line: [say.sentence(say.tenpaiAtDraw)] }] : []
  return {
    brief: [
      state,
      say.comma,
      say.improvesWith,
      ' ',
      ...tilesBySuit(improving),
      say.bracket(count),
      tenpai ? say.semicolon + say.tenpaiAtDraw : '',
    ],
    blocks: [
      { kind: 'headline', line: [toned('strong', capitalize(state)), say.comma, say.improvesWith, ' ', count] },
      copiesBlock(improving),
      ...byRule,
    ],
  }
}

function scores({ hand, waiting, situation, score }: HandPosition): Score[] {
  const ofWaits = valuedWaits(waiting!, situation).flatMap(({ ron, tsumo }) => [ron, tsumo])
  return [score && scoreOf(hand, situation), ...ofWaits].filter((found) => found !== undefined)
}

export const waitsView = defineView({
  ...ABOUT_PROGRESS,
  name: 'waits',
  form: 'figure',
  uses: ['waits', 'copies', 'tenpai'],
  options: [COMPARE],
  chosenBy: [COMPARE],
  check: checkComparison,
  depict: (position) => ({ ...beforeTheWin(position), newTile: undefined }),
  ask: (position): Waits => ({ ...ABOUT_PROGRESS.ask(position), compared: compareRiichi(position) }),
  tell: (answer, { position, say }) =>
    answer.shanten === 0
      ? withFuritenDoubt(tellReady(answer, position.situation, say), position, say)
      : tellDistance(answer, say),
  compare: (answer, { brief }, say) => (answer.waits.length > 0 ? { ...tableOf(answer, say), brief } : undefined),
  json: ({ compared, ...progress }) => ({
    ...ABOUT_PROGRESS.json(progress),
    compare: compared && { dama: compared.dama.map(waitFields), riichi: compared.riichi.map(waitFields) },
  }),
  scores,
})
