import { isTile } from '@tilemark/core'
import { defineOption, type Reader } from '../../body/option.ts'
import { error, replaceWith } from '../../diagnostics.ts'
import type { ResultJson } from '../../json.ts'
import {
  CHOICES,
  choicesText,
  choiceText,
  falseDama,
  placedChoices,
  playChoices,
  readChoices,
  readMove,
  type Choice,
  type Chosen,
} from '../../position/choices.ts'
import type { HandPosition } from '../../position/position.ts'
import type { Diagnostic } from '../../types.ts'
import { checkChoices } from './choices.ts'

/** `7m/riichi` is one move, since a `riichi` with no tile would be no second answer. */
const readAnswers: Reader<readonly Choice[]> = (value, option, problems) => {
  const move = readMove(value, option)
  return move ? [move] : readChoices(value, option, problems)
}

export const ANSWER = defineOption({
  example: 'answer=9s',
  summary: "The author's pick in a problem: a tile, or any choice as in choices=. Put / between several",
  read: readAnswers,
  plain: choicesText,
  staysBehind: true,
})

/** The discard, riichi or kan of one tile, if a choice is only that. */
export function moveOf({ steps: [step, ...more] }: Choice): ResultJson['answer'] {
  if (!step || more.length > 0 || !isTile(step.tiles)) return undefined
  return step.type === 'cut' || step.type === 'riichi' || step.type === 'kan'
    ? { type: step.type, tile: step.tiles }
    : undefined
}

/** A verb alone, as in `answer=pon`, names the one choice that has it. `dama` is one that discards without riichi. */
function namedBy(answer: Choice, listed: readonly Choice[]): Choice {
  const [step, ...more] = answer.steps
  if (step?.tiles || more.length > 0 || !(step ?? answer.dama)) return answer
  const has = ({ steps }: Choice, verb: string): boolean => steps.some(({ type }) => type === verb)
  const having = listed.filter((choice) =>
    step ? has(choice, step.type) : has(choice, 'cut') && !has(choice, 'riichi'),
  )
  const said = listed.filter(({ dama }) => dama && !step)
  const named = said.length > 0 ? said : having
  return named.length === 1 ? { ...named[0]!, dama: named[0]!.dama || answer.dama, span: answer.span } : answer
}

export function answersOf({ options }: HandPosition): Choice[] {
  const answers = placedChoices(options.given(ANSWER)) ?? []
  return answers.map((answer) => namedBy(answer, options.get(CHOICES) ?? []))
}

/** The rows of a problem's table of choices. Nothing where its table is that of the discards. */
export function tabledChoices(position: HandPosition): Choice[] | undefined {
  const listed = placedChoices(position.options.given(CHOICES))
  const answers = answersOf(position)
  if (listed || (position.discarding && answers.every((answer) => answer.folds ?? moveOf(answer)))) return listed
  // A call is weighed against letting the tile go, and a riichi against dama.
  const [first] = answers
  if (!first || position.discarding || answers.some(({ steps }) => steps.length === 0)) return answers
  return [...answers, { steps: [], dama: first.steps[0]!.type === 'riichi', span: first.span }]
}

/** Two ways to write one choice leave the same hand and river. */
function isSame(one: Chosen, other: Chosen): boolean {
  const [left, right] = [one, other].map(({ choice, after: { hand, situation } }) =>
    [choice.folds, hand.text, situation.discards, !situation.riichi].join(),
  )
  return left === right
}

/** The row that an answer picks. */
export function rowOfAnswer<Row extends Chosen>(
  answer: Choice,
  rows: readonly Row[],
  position: HandPosition,
): Row | undefined {
  const [played] = playChoices(position, [answer]).chosen
  return rows.find((row) => isSame(row, played!))
}

function strayAnswers(position: HandPosition, answers: readonly Choice[], listed: readonly Choice[]): Diagnostic[] {
  const { chosen } = playChoices(position, listed)
  return answers.flatMap((answer) => {
    if (chosen.length === 0 || rowOfAnswer(answer, chosen, position)) return []
    const message = `This answer is none of the choices. Add it to choices=, or write one of these: ${choicesText(listed)}.`
    const tile = moveOf(answer)?.tile
    const alike = listed.filter((choice) => tile && choice.steps.at(-1)?.tiles === tile)
    return [
      error(
        'no-such-choice',
        message,
        answer.span,
        alike.length === 1 ? replaceWith(choiceText(alike[0]!), answer.span) : undefined,
      ),
    ]
  })
}

/** An answer is an opinion, so only its being possible, and being one of the choices, is checked. */
export function checkAnswers(position: HandPosition): Diagnostic[] {
  const [answers, listed] = [answersOf(position), placedChoices(position.options.given(CHOICES))]
  if (!listed) return checkChoices(position, answers)
  const played = playChoices(position, answers)
  const errors = [...played.errors, ...played.chosen.flatMap(falseDama)]
  return [...checkChoices(position, listed), ...(errors.length > 0 ? errors : strayAnswers(position, answers, listed))]
}
