import type { Span, Step } from '@tilemark/core'
import { fold } from '@tilemark/shared'
import { defineOption, itemSpan, type Given, type Options, type Reader } from '../body/option.ts'
import { pieceOf, type Piece } from '../body/outline.ts'
import { TILE } from '../body/values.ts'
import { error, plain, quote, replaceWith } from '../diagnostics.ts'
import { anyOf } from '../languages/spellings/lexicon.ts'
import type { Diagnostic } from '../types.ts'
import { DRAW } from './situation-options.ts'

export interface PlacedStep extends Step {
  readonly span: Span
}

const VERBS: readonly Step['type'][] = ['draw', 'cut', 'riichi', 'chi', 'pon', 'kan']
/** It has a group for each verb, in their order. */
const ANY_VERB = new RegExp(VERBS.map((verb) => `(${anyOf(verb)})`).join('|'), 'g')
/** One step and what ends it: `cut 7m,`, `cut 7m ->` or `cut 7m and then`. */
const ONE_STEP = new RegExp(String.raw`([^]*?)(?:[,，、→]|-+>|\b${anyOf('then', 'and')}\b|$)`, 'gi')

/** `cut 7m`, `打7m` and `7m切り` are one step. `cut 7m riichi` is the step `riichi 7m`. */
export function readStep(text: string): Step | undefined {
  const written = fold(text)
  const types = Array.from(written.matchAll(ANY_VERB), (verb) => VERBS[verb.indexOf(verb[0], 1) - 1]!)
  const [type, other] = types.includes('riichi')
    ? ['riichi' as const, ...types.filter((one) => one !== 'cut').slice(1)]
    : types
  if (!type || other) return undefined
  const tiles = plain(written.replace(ANY_VERB, ' ').replace(/[=:]/g, ' '))
  return tiles ? { type, tiles } : { type }
}

export const stepText = ({ type, tiles }: Step): string => (tiles ? `${type} ${tiles}` : type)

/** A list of steps, cut at its commas. */
export function stepPieces({ text, span }: Piece): Piece[] {
  const pieces = Array.from(text.matchAll(ONE_STEP), (part) => pieceOf(part[1]!, span.start + part.index))
  return pieces.filter((piece) => piece.text !== '')
}

const readSteps: Reader<readonly PlacedStep[]> = ({ text, span }, _option, problems) => {
  const written = stepPieces({ text, span })
  const refuse = (piece: Piece): undefined => {
    const message = `${quote(piece.text)} is not one step. Write draw, cut, riichi, chi, pon or kan with its tiles, and commas between steps: play=cut 7m, draw 7s.`
    problems.push(error('bad-step', message, piece.span))
  }
  if (written.length === 0) return refuse({ text, span })
  const steps = written.map((piece) => {
    const step = readStep(piece.text)
    return step ? { ...step, span: piece.span } : refuse(piece)
  })
  return steps.every((step) => step !== undefined) ? steps : undefined
}

/** New steps drop these inherited options, which pointed at tiles of the earlier hand. */
const OF_THE_EARLIER_HAND = ['mark', 'dim', 'labels', 'blocks', 'only', 'choices']

export const PLAY = defineOption({
  example: 'play=draw 7s, cut 9s',
  summary: 'Steps from the hand as written: draw, cut, riichi, chi, pon and kan',
  read: readSteps,
  plain: (steps) => steps.map(stepText),
  ends: [...OF_THE_EARLIER_HAND, 'cut'],
})

export const CUT = defineOption({
  example: 'cut=9s',
  ...TILE,
  summary: 'One last step: this tile is discarded',
  ends: OF_THE_EARLIER_HAND,
})

/** The steps of `play=`, and then `cut=`. */
export function stepsOf(options: Options): PlacedStep[] {
  const [play, cut] = [options.given(PLAY), options.given(CUT)]
  const played = play?.value.map((step) => ({ ...step, span: itemSpan(play, step) })) ?? []
  return cut ? [...played, { type: 'cut', tiles: cut.value, span: cut.span }] : played
}

/** A tag's `play=`, with the steps of the `inherited` options before its own. */
export function goingOn(inherited: Options, play: Given<readonly PlacedStep[]>): Given {
  const steps = [...stepsOf(inherited), ...play.value]
  return { ...play, value: steps, text: `play=${steps.map(stepText).join(', ')}` }
}

/** A warning for `@name | draw=7s` after inherited steps, which looks like the next draw but comes before them. */
export function redrawn(options: Options): Diagnostic[] {
  const draw = options.given(DRAW)
  if (!draw || draw.inherited || !(options.given(PLAY)?.inherited ?? options.given(CUT)?.inherited)) return []
  const fix = replaceWith(`play=draw ${draw.value}`, draw.span)
  const message = `draw= comes before the steps that this tag inherits. For the next draw, write ${fix.text}.`
  return [{ severity: 'warning', code: 'draw-before-steps', message, span: draw.span, fix }]
}
