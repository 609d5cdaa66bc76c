import type { Span, Step } from '@tilemark/core'
import { defineOptions, itemSpan, type Items, type Option, type Options, type Reader } from '../body/option.ts'
import { pieceOf, type Piece } from '../body/outline.ts'
import { fold } from '../body/words.ts'
import { error, plain, quote, replaceWith } from '../diagnostics.ts'
import type { Diagnostic } from '../types.ts'

/** Longer spellings stand before their beginnings. */
const VERBS: readonly (readonly [Step['type'], RegExp])[] = [
  ['draw', /draws?|tsumo|ツモ|自摸|引き|摸|進|进/],
  ['cut', /cuts?|discards?|drops?|切り?|打/],
  ['riichi', /riichi|reach|リーチ|立直/],
  ['chi', /chii?|チー|吃/],
  ['pon', /pon|ポン|碰/],
  ['kan', /(?:closed |open |added |an)?kan|[暗明加]?(?:カン|槓|杠)/],
]
const ANY_VERB = new RegExp(VERBS.map(([, { source }]) => `(${source})`).join('|'), 'g')
const BETWEEN_STEPS = /([^]*?)(?:[,，、→]|-+>|\b(?:and then|then|and)\b|$)/gi

/** `cut 7m`, `打7m` and `7m切り` are one step. `cut 7m riichi` is the step `riichi 7m`. */
export function readStep(text: string): Step | undefined {
  const written = fold(text)
  const types = Array.from(written.matchAll(ANY_VERB), (verb) => VERBS[verb.indexOf(verb[0], 1) - 1]![0])
  const [type, other] = types.includes('riichi')
    ? ['riichi' as const, ...types.filter((one) => one !== 'cut').slice(1)]
    : types
  if (!type || other) return undefined
  const tiles = written.replace(ANY_VERB, ' ').replace(/[=:]/g, ' ').trim()
  return tiles ? { type, tiles } : { type }
}

export const stepText = ({ type, tiles }: Step): string => (tiles ? `${type} ${plain(tiles)}` : type)

const readSteps: Reader<Items> = ({ text, span }, _option, problems) => {
  const pieces = Array.from(text.matchAll(BETWEEN_STEPS), (part) => pieceOf(part[1]!, span.start + part.index))
  const written = pieces.filter((piece) => piece.text !== '')
  const steps = written.map((piece) => readStep(piece.text))
  const refuse = (piece: Piece): void => {
    const message = `${quote(piece.text)} is not one step. Write draw, cut, riichi, chi, pon or kan with its tiles, and commas between steps: play=cut 7m, draw 7s.`
    problems.push(error('bad-step', message, piece.span))
  }
  if (written.length === 0) refuse({ text, span })
  written.filter((_, index) => !steps[index]).forEach(refuse)
  if (written.length === 0 || !steps.every((step) => step !== undefined)) return undefined
  return { items: steps.map(stepText), spans: written.map((piece) => piece.span) }
}

/** They were set on the hand as it was. */
const MARKS = ['mark', 'dim', 'labels']

// prettier-ignore
export const STEP_OPTIONS = defineOptions('situation', [
  { example: 'play=draw 7s, cut 9s', kind: 'text', read: readSteps, summary: 'Steps from the hand as written: draw, cut, riichi, chi, pon and kan', ends: [...MARKS, 'only', 'cut'] },
  { example: 'cut=9s', kind: 'tile', summary: 'One last step: this tile is discarded', ends: [...MARKS, 'only'] },
])

export interface PlacedStep extends Step {
  readonly span: Span
}

/** Those of `play=`, and then `cut=`. */
export function stepsOf(options: Options): PlacedStep[] {
  const [play, cut] = [options.get('play'), options.get('cut')]
  const played = (play?.value as readonly string[] | undefined) ?? []
  return [
    ...played.map((text, index) => ({ ...readStep(text)!, span: itemSpan(play!, index) })),
    ...(cut ? [{ type: 'cut' as const, tiles: cut.value as string, span: cut.span }] : []),
  ]
}

/** A `play=` that goes on from the steps of the `inherited` options. */
export function goingOn(inherited: Options, play: Option): Option {
  const steps = [...stepsOf(inherited), ...stepsOf(new Map([['play', play]]))]
  const value = steps.map(stepText)
  return { ...play, value, text: `play=${value.join(', ')}`, spans: steps.map(({ span }) => span) }
}

/** A warning for `@name | draw=7s` after inherited steps, which looks like the next draw but comes before them. */
export function redrawn(options: Options): Diagnostic[] {
  const draw = options.get('draw')
  if (!draw || draw.inherited || !(options.get('play')?.inherited ?? options.get('cut')?.inherited)) return []
  const fix = replaceWith(`play=draw ${draw.value}`, draw.span)
  const message = `draw= comes before the steps that this tag inherits. For the next draw, write ${fix.text}.`
  return [{ severity: 'warning', code: 'draw-before-steps', message, span: draw.span, fix }]
}
