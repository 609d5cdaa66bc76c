import { play, type Step } from '@tilemark/core'
import { fold } from '@tilemark/shared'
import { defineOption, type Reader } from '../../body/option.ts'
import type { Piece } from '../../body/outline.ts'
import { TILE } from '../../body/values.ts'
import { error, quote } from '../../diagnostics.ts'
import type { ResultJson } from '../../json.ts'
import { anyOf } from '../../languages/spellings/lexicon.ts'
import type { HandPosition } from '../../position/position.ts'
import { readStep, stepText } from '../../position/steps.ts'
import type { Diagnostic } from '../../types.ts'

export type Answer = NonNullable<ResultJson['answer']>

const asStep = ({ type, tile }: Answer): Step => ({ type, tiles: tile })

const WITHOUT_RIICHI = new RegExp(anyOf('dama'))
const JOINERS = new RegExp(String.raw`[,、+()]|\b${anyOf('and', 'with')}\b`, 'g')

function unusedWord(word: string, { span }: Piece): Diagnostic {
  const message = `${quote(word)} does nothing in answer=, which shows only the tile, and riichi or kan. Say it in your text, and leave it out here.`
  return { severity: 'warning', code: 'unused-option', message, span }
}

const readAnswer: Reader<Answer> = (value, option, problems) => {
  const text = fold(value.text).replace(WITHOUT_RIICHI, '').replace(JOINERS, ' ')
  const { type, tiles = '' } = readStep(text) ?? { type: 'cut', tiles: text }
  const tile = TILE.read({ ...value, text: tiles }, option, [])
  if (tile && (type === 'cut' || type === 'riichi' || type === 'kan')) {
    const [dama] = WITHOUT_RIICHI.exec(fold(value.text)) ?? []
    if (dama) problems.push(unusedWord(dama, value))
    return { type, tile }
  }
  const message = `answer= takes one tile, with riichi or kan after it if so, not ${quote(value.text)}. For example: answer=7m riichi`
  problems.push(error('bad-value', message, value.span))
  return undefined
}

export const ANSWER = defineOption<Answer>({
  example: 'answer=9s',
  summary: "The author's pick in a problem, with riichi or kan after it if so",
  read: readAnswer,
  plain: (answer) => stepText(asStep(answer)),
  staysBehind: true,
})

/** An answer is an opinion, so only its being possible is checked. */
export function checkAnswer({ hand, situation, options }: HandPosition): Diagnostic[] {
  const answer = options.given(ANSWER)
  if (!answer) return []
  return play(hand, [asStep(answer.value)], situation).diagnostics.map(({ code, message }) =>
    error(code, message, answer.span),
  )
}
