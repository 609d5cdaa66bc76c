import { kindOf, type Discard } from '@tilemark/core'
import { defineOption } from '../body/option.ts'
import { FLAG } from '../body/values.ts'
import { capitalize } from '../languages/capitalize.ts'
import type { Phrases } from '../languages/phrases.ts'
import { checkNoGoal } from '../position/goal.ts'
import type { Position } from '../position/position.ts'
import { OTHER_RIVERS } from '../position/table-options.ts'
import { tileList, tiles, toned, type Block, type Line } from '../report/model.ts'
import { ANSWER, checkAnswer, type Answer } from './parts/answer.ts'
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
import { DETOURS, oddsFields } from './parts/odds.ts'
import { checkOnly, ONLY } from './parts/only.ts'
import { tableDrawing } from './parts/table.ts'
import { defineView } from './view.ts'

interface Solution extends Choices {
  readonly answer?: Answer | undefined
  readonly odds?: Odds | undefined
}

const ODDS = defineOption({
  example: 'odds',
  group: 'display',
  ...FLAG,
  summary: "Adds the table of show=odds to a problem's answer, as detours= does",
})

function wantsOdds({ options }: Position): boolean {
  return options.get(ODDS) ?? options.has(DETOURS)
}

function answerLine({ type, tile }: Answer, say: Phrases): Line {
  const verb = toned('strong', capitalize(say.steps[type === 'kan' ? 'kan' : 'cut']))
  return [verb, ' ', tiles([tile]), ...(type === 'riichi' ? [say.comma, toned('strong', say.steps.riichi)] : [])]
}

/** Discards that go back are seldom in question, so their counts are enough. */
function countsOnly(rest: readonly Discard[], say: Phrases): Block {
  const items = alike(rest, ({ left }) => left).map((same): Line => [
    tileList(same.map(({ tile }) => tile)),
    ` ${say.tileCount(same[0].left)}`,
  ])
  return { kind: 'facts', items }
}

function solutionBlocks(problem: Solution, say: Phrases): Block[] {
  const { answer, shanten, all, odds } = problem
  const cut = answer && answer.type !== 'kan' ? all.find(({ tile }) => kindOf(tile) === kindOf(answer.tile)) : undefined
  const state = say.shanten(cut?.shanten ?? shanten)
  const line = answer
    ? [...answerLine(answer, say), cut ? toned('muted', say.bracket(state)) : '']
    : [toned('strong', capitalize(state))]
  return [
    { kind: 'headline', line },
    ...discardBlocks(problem, say, (rest) => countsOnly(rest, say), cut),
    ...(odds ? oddsBlocks(odds, say, cut && answer?.tile) : []),
  ]
}

export const problemView = defineView({
  name: 'problem',
  form: 'figure',
  uses: (position) => ['cuts', 'copies', 'furiten', 'goal', ...(wantsOdds(position) ? (['odds'] as const) : [])],
  needs: 'hand',
  options: [ANSWER, ONLY, ODDS, DETOURS],
  chosenBy: [ANSWER],
  // A table of rulesets would give the answer away.
  sameUnderAllRules: true,
  misfit: lacksDiscard,
  check: (position) => [
    ...checkAnswer(position),
    ...(wantsOdds(position) ? [...checkNoGoal(position), ...checkOdds(position)] : checkOnly(position)),
  ],
  ask: (position): Solution => ({
    ...askDiscards(position),
    answer: position.options.get(ANSWER),
    odds: wantsOdds(position) ? askOdds(position) : undefined,
  }),
  slow: ({ odds }) => odds?.question,
  draw: (teller) => (teller.position.options.has(...OTHER_RIVERS) ? tableDrawing(teller) : undefined),
  tell: (problem, { say }) => ({
    brief: [say.whatToDiscard],
    summary: problem.answer && answerLine(problem.answer, say),
    blocks: [{ kind: 'details', summary: [capitalize(say.answer)], blocks: solutionBlocks(problem, say) }],
    scored: problem.odds !== undefined,
  }),
  json: ({ answer, odds, ...choices }) => ({
    ...discardFields(choices),
    ...(odds && oddsFields(shownRows(odds))),
    answer,
  }),
  suggest: discardClaims,
})
