import { isError } from '../diagnostics.ts'
import { CHOICES, playChoices } from '../position/choices.ts'
import { ALONE, DETOURS, ODDS } from '../position/odds-options.ts'
import type { HandPosition } from '../position/position.ts'
import { choicesBlocks, choicesLine, comparableChoices } from './parts/choices-table.ts'
import {
  askChoices,
  checkChoices,
  checkEstimates,
  choiceFields,
  listedTwice,
  questionsOf,
  scoresOfChoices,
  statedChoices,
  topicsOfChoices,
  withEstimates,
  withOffer,
  type ChoiceRow,
} from './parts/choices.ts'
import { checkComparison, COMPARE, comparedRows } from './parts/compare.ts'
import { posedClaims } from './parts/choice-claims.ts'
import { ONLY } from './parts/only.ts'
import { defineView } from './view.ts'

/** The ways to list choices. */
const WAYS = [CHOICES, ONLY, COMPARE]

function rowsOf(position: HandPosition): ChoiceRow[] {
  const list = statedChoices(position)
  return list ? askChoices(position, list) : comparedRows(position)!
}

export const choicesView = defineView({
  name: 'choices',
  form: 'figure',
  uses: (position) => topicsOfChoices(position.options.get(CHOICES) ?? [], position),
  needs: 'hand',
  options: [...WAYS, ODDS, DETOURS, ALONE],
  chosenBy: [CHOICES],
  misfit: ({ options }) =>
    options.has(...WAYS) ? undefined : 'show=choices needs choices. List them, as in choices=cut 4p / riichi 4p.',
  check: (position) => {
    const [twice, list] = [listedTwice(position, WAYS), statedChoices(position)]
    const found = twice.length > 0 ? twice : list ? checkChoices(position, list) : checkComparison(position)
    if (found.some(isError)) return found
    return [...found, ...checkEstimates(list ? playChoices(position, list).chosen : comparedRows(position)!, position)]
  },
  depict: (position) => withOffer(position, statedChoices(position) ?? []),
  ask: (position) => ({ position, rows: withEstimates(rowsOf(position), position) }),
  slow: ({ rows }) => questionsOf(rows),
  tell: ({ rows }, { say }) => ({
    brief: choicesLine(rows, say),
    blocks: choicesBlocks(rows, say),
    scored: rows.some(({ range, odds }) => range ?? odds),
  }),
  compare: ({ rows }, { brief }, say) => comparableChoices(rows, brief, say),
  json: ({ rows }) => choiceFields(rows),
  suggest: ({ position }) => posedClaims(position),
  scores: (position) => scoresOfChoices(rowsOf(position)),
})
