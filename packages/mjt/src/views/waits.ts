import { range, score as scoreOf, type Score, type Situation } from '@tilemark/core'
import { Options } from '../body/option.ts'
import { capitalize } from '../languages/capitalize.ts'
import type { Phrases } from '../languages/phrases.ts'
import { TOWARD } from '../position/goal.ts'
import { beforeTheWin, type HandPosition } from '../position/position.ts'
import { betweenTurns } from '../position/situation.ts'
import { valuedWaits } from '../position/waits.ts'
import { tilesBySuit, toned, type Block, type Line, type Telling } from '../report/model.ts'
import { rangeFields, worthClaims } from '../report/range.ts'
import { copiesBlock, counted, wallText } from './parts/acceptance.ts'
import { comparableChoices, tableBlocks, valuesLine } from './parts/choices-table.ts'
import { choiceFields, type ChoiceRow } from './parts/choices.ts'
import { checkComparison, COMPARE, comparedRows, comparedWaits } from './parts/compare.ts'
import { furitenBlocks, withFuritenDoubt } from './parts/furiten.ts'
import { ABOUT_PROGRESS, type Progress } from './parts/progress.ts'
import { waitsTable } from './parts/waits-table.ts'
import { defineView } from './view.ts'

interface Waits extends Progress {
  readonly position: HandPosition
  /** With `compare=riichi`. */
  readonly compared: readonly ChoiceRow[] | undefined
}

/** ", no yaku by ron on 9s": what a one-line form must not hide. */
function hindrance({ waits, furiten }: Progress, say: Phrases): Line {
  if (furiten) return [say.comma, toned('bad', say.noWins.furiten)]
  const dead = waits.filter(({ ron }) => ron?.outcome === 'no-yaku')
  return dead.length > 0 ? [say.comma, toned('bad', say.noYakuByRon), ' ', ...tilesBySuit(dead)] : []
}

function tellReady(answer: Waits, situation: Situation, say: Phrases): Telling {
  const { improving, furiten, compared } = answer
  const list: Line = [say.waitsOn, ' ', ...tilesBySuit(improving)]
  const count = say.bracket(say.tileCount(counted(improving).tiles) + wallText(improving, say))
  const state = toned('strong', capitalize(say.shanten(0)))
  return {
    brief: [...list, ...(compared ? [say.semicolon, ...valuesLine(compared, say)] : hindrance(answer, say))],
    blocks: [
      { kind: 'headline', line: [state, say.comma, ...list, count, ...(furiten ? hindrance(answer, say) : [])] },
      ...(furiten ? furitenBlocks(furiten, situation, say) : []),
      ...(compared ? tableBlocks(compared, say) : [waitsTable(answer.waits, say)]),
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

/** The waits are all the waits, whatever `toward=` says. */
function withoutGoal(position: HandPosition): HandPosition {
  return { ...position, options: new Options(position.options.all.filter(({ option }) => option !== TOWARD)) }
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
  ask: (position): Waits => ({
    ...ABOUT_PROGRESS.ask(position),
    position,
    compared: comparedRows(withoutGoal(position)),
  }),
  tell: (answer, { position, say }) =>
    answer.shanten === 0
      ? withFuritenDoubt(tellReady(answer, position.situation, say), position, say)
      : tellDistance(answer, say),
  compare: ({ waits, compared }, { brief }, say) => {
    if (compared) return comparableChoices(compared, brief, say)
    return waits.length > 0 ? { ...waitsTable(waits, say), brief } : undefined
  },
  json: ({ position, compared, ...progress }) => {
    const ends = range(position.waiting!, betweenTurns(position.situation))
    return {
      ...ABOUT_PROGRESS.json(progress),
      range: ends && rangeFields(ends),
      ...(compared && { compare: comparedWaits(position), ...choiceFields(compared) }),
    }
  },
  suggest: (answer) => [...ABOUT_PROGRESS.suggest(answer), ...worthClaims(answer.position)],
  scores,
})
