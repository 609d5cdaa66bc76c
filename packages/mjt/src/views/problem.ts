import { kindOf, type Discard, type Step, type Tile } from '@tilemark/core'
import { defineOptions } from '../body/option.ts'
import { capitalize } from '../languages/capitalize.ts'
import type { Phrases } from '../languages/phrases.ts'
import type { Position } from '../position/position.ts'
import { hasOtherRivers } from '../position/table.ts'
import { tileList, tiles, toned, type Block, type Line, type Telling } from '../report/model.ts'
import { ANSWER_OPTIONS, answerOf, checkAnswer } from './parts/answer.ts'
import {
  askDiscards,
  discardBlocks,
  discardClaims,
  discardFields,
  lacksDiscard,
  type Choices,
} from './parts/discards.ts'
import { alike } from './parts/merge-rows.ts'
import { askOdds, checkOdds, oddsBlocks, shownRows, type Odds } from './parts/odds-table.ts'
import { DETOUR_OPTIONS, oddsFields } from './parts/odds.ts'
import { checkOnly, ONLY_OPTIONS } from './parts/only.ts'
import { tableDrawing } from './parts/table.ts'
import { defineView, type Teller } from './view.ts'

interface Problem extends Choices {
  readonly answer?: Required<Step> | undefined
  readonly odds?: Odds | undefined
}

const ODDS_OPTIONS = defineOptions('display', [
  { example: 'odds', kind: 'flag', summary: "Adds the table of show=odds to a problem's answer, as detours= does" },
])

function wantsOdds({ options }: Position): boolean {
  return (options.get('odds')?.value as boolean | undefined) ?? options.has('detours')
}

function answerLine({ type, tiles: tile }: Required<Step>, say: Phrases): Line {
  const verb = toned('strong', capitalize(say.steps[type === 'kan' ? 'kan' : 'cut']))
  return [
    verb,
    ' ',
    tiles([tile as Tile]),
    ...(type === 'riichi' ? [say.comma, toned('strong', say.steps.riichi)] : []),
  ]
}

/** Discards that go back are seldom in question, so their counts are enough. */
function countsOnly(rest: readonly Discard[], say: Phrases): Block {
  const items = alike(rest, ({ left }) => left).map((same): Line => [
    tileList(same.map(({ tile }) => tile)),
    ` ${say.tileCount(same[0].left)}`,
  ])
  return { kind: 'facts', items }
}

function solution(problem: Problem, say: Phrases): Block[] {
  const { answer, shanten, all, odds } = problem
  const cut = answer?.type === 'kan' ? undefined : all.find(({ tile }) => kindOf(tile) === kindOf(answer?.tiles ?? ''))
  const state = say.shanten(cut?.shanten ?? shanten)
  const line = answer
    ? [...answerLine(answer, say), cut ? toned('muted', say.bracket(state)) : '']
    : [toned('strong', capitalize(state))]
  return [
    { kind: 'headline', line },
    ...discardBlocks(problem, say, (rest) => countsOnly(rest, say), cut),
    ...(odds ? oddsBlocks(odds, say, cut && (answer?.tiles as Tile)) : []),
  ]
}

function draw(teller: Teller<Position>): Telling['drawing'] {
  return hasOtherRivers(teller.position) ? tableDrawing(teller) : undefined
}

export const problemView = defineView({
  name: 'problem',
  form: 'figure',
  uses: (position) => ['cuts', 'copies', 'furiten', ...(wantsOdds(position) ? (['odds'] as const) : [])],
  needs: 'hand',
  options: [...ANSWER_OPTIONS, ...ONLY_OPTIONS, ...ODDS_OPTIONS, ...DETOUR_OPTIONS],
  chosenBy: ['answer'],
  // A table of rulesets would give the answer away.
  sameUnderAllRules: true,
  misfit: lacksDiscard,
  check: (position) => [...checkAnswer(position), ...(wantsOdds(position) ? checkOdds : checkOnly)(position)],
  ask: (position): Problem => ({
    ...askDiscards(position),
    answer: answerOf(position),
    odds: wantsOdds(position) ? askOdds(position) : undefined,
  }),
  slow: ({ odds }) => odds?.question,
  draw,
  tell: (problem, { position, say, lang }) => ({
    drawing: draw({ position, say, lang }),
    brief: [say.whatToDiscard],
    summary: problem.answer && answerLine(problem.answer, say),
    blocks: [{ kind: 'details', summary: [capitalize(say.answer)], blocks: solution(problem, say) }],
    scored: problem.odds !== undefined,
  }),
  json: ({ answer, odds, ...choices }) => ({
    ...discardFields(choices),
    ...(odds && oddsFields(shownRows(odds))),
    answer: answer && { type: answer.type, tile: answer.tiles },
  }),
  suggest: discardClaims,
})
