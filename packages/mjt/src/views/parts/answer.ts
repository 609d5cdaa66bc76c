import { play, type Step } from '@tilemark/core'
import { defineOptions, type Reader } from '../../body/option.ts'
import type { Piece } from '../../body/outline.ts'
import { READERS } from '../../body/values.ts'
import { fold } from '../../body/words.ts'
import { error, quote } from '../../diagnostics.ts'
import type { HandPosition } from '../../position/position.ts'
import { readStep, stepText } from '../../position/steps.ts'
import type { Diagnostic } from '../../types.ts'

const ANSWERS: readonly Step['type'][] = ['cut', 'riichi', 'kan']
const WITHOUT_RIICHI = /no riichi|dama(?:ten)?|ダマ(?:テン)?|[默黙][听聽聴]/

function unusedWord(word: string, { span }: Piece): Diagnostic {
  const message = `${quote(word)} does nothing in answer=, which shows only the tile, and riichi or kan. Say it in your text, and leave it out here.`
  return { severity: 'warning', code: 'unused-option', message, span }
}

const readAnswer: Reader = (value, option, problems) => {
  const text = fold(value.text)
    .replace(WITHOUT_RIICHI, '')
    .replace(/[,、+()]|\b(?:and|with)\b/g, ' ')
  const { type, tiles = '' } = readStep(text) ?? { type: 'cut', tiles: text }
  const tile = READERS.tile({ ...value, text: tiles }, option, [])
  if (typeof tile === 'string' && ANSWERS.includes(type)) {
    const [dama] = WITHOUT_RIICHI.exec(fold(value.text)) ?? []
    if (dama) problems.push(unusedWord(dama, value))
    return stepText({ type, tiles: tile })
  }
  const message = `answer= takes one tile, with riichi or kan after it if so, not ${quote(value.text)}. For example: answer=7m riichi`
  problems.push(error('bad-value', message, value.span))
  return undefined
}

export const ANSWER_OPTIONS = defineOptions('situation', [
  {
    example: 'answer=9s',
    kind: 'text',
    read: readAnswer,
    summary: "The author's pick in a problem, with riichi or kan after it if so",
    staysBehind: true,
  },
])

export function answerOf({ options }: HandPosition): Required<Step> | undefined {
  const answer = options.get('answer')
  return answer && (readStep(answer.value as string) as Required<Step>)
}

/** An answer is an opinion, so only its being possible is checked. */
export function checkAnswer(position: HandPosition): Diagnostic[] {
  const answer = answerOf(position)
  const found = answer ? play(position.hand, [answer], position.situation).diagnostics : []
  return found.map(({ code, message }) => error(code, message, position.options.get('answer')!.span))
}
