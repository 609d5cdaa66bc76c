import { CHOICES } from '../position/choices.ts'
import type { HandPosition } from '../position/position.ts'
import { choicesBlocks, choicesLine, comparableChoices } from './parts/choices-table.ts'
import {
  askChoices,
  checkChoices,
  choiceFields,
  listedTwice,
  scoresOfChoices,
  statedChoices,
  topicsOfChoices,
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
  uses: ({ options }) => topicsOfChoices(options.get(CHOICES) ?? []),
  needs: 'hand',
  options: WAYS,
  chosenBy: [CHOICES],
  misfit: ({ options }) =>
    options.has(...WAYS) ? undefined : 'show=choices needs choices. List them, as in choices=cut 4p / riichi 4p.',
  check: (position) => {
    const [twice, list] = [listedTwice(position, WAYS), statedChoices(position)]
    return twice.length > 0 ? twice : list ? checkChoices(position, list) : checkComparison(position)
  },
  depict: (position) => withOffer(position, statedChoices(position) ?? []),
  ask: (position) => ({ position, rows: rowsOf(position) }),
  tell: ({ rows }, { say }) => ({
    brief: choicesLine(rows, say),
    blocks: choicesBlocks(rows, say),
    scored: rows.some(({ range }) => range),
  }),
  compare: ({ rows }, { brief }, say) => comparableChoices(rows, brief, say),
  json: ({ rows }) => choiceFields(rows),
  suggest: ({ position }) => posedClaims(position),
  scores: (position) => scoresOfChoices(rowsOf(position)),
})
