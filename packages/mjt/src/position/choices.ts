// Reading a list of choices, and playing them.
import { choices, type ChoiceOutcome, type Situation, type Span, type Step } from '@tilemark/core'
import { fold } from '@tilemark/shared'
import { defineOption, itemSpan, type Given, type OptionDescription, type Reader } from '../body/option.ts'
import type { Piece } from '../body/outline.ts'
import { itemsOf, TILE } from '../body/values.ts'
import { error, quote } from '../diagnostics.ts'
import { anyOf } from '../languages/spellings/lexicon.ts'
import type { Diagnostic } from '../types.ts'
import { positionIn, withOutcome } from './hand.ts'
import type { HandPosition } from './position.ts'
import { beforeDiscard, betweenTurns } from './situation.ts'
import { readStep, stepPieces, stepText } from './steps.ts'

export interface Choice {
  /** Empty for `pass`, and for `dama` with no tile. */
  readonly steps: readonly Step[]
  /** Set if the author says that it is without riichi. */
  readonly dama: boolean
  /** Set for `fold`, which has no steps: the odds pick its discards. */
  readonly folds?: true
  readonly span: Span
}

/** A choice, and the position that it leaves. */
export interface Chosen extends Pick<ChoiceOutcome, 'cut' | 'calls' | 'range' | 'furiten'> {
  readonly choice: Choice
  readonly after: HandPosition
}

const PASS = new RegExp(`^${anyOf('pass')}$`)
const FOLD = new RegExp(`^${anyOf('fold')}$`)
const DAMA = new RegExp(anyOf('dama'))
const JOINERS = new RegExp(String.raw`[,、+()]|\b${anyOf('and', 'with')}\b`, 'g')

/** A move with one tile needs no verb, and its words may stand in any order: `7m`, `7m, riichi` or `打7mダマ`. */
export function readMove({ text, span }: Piece, option: OptionDescription): Choice | undefined {
  const written = fold(text)
  const rest = written.replace(DAMA, '').replace(JOINERS, ' ')
  const { type, tiles = '' } = readStep(rest) ?? { type: 'cut', tiles: rest }
  const tile = ['cut', 'riichi', 'kan'].includes(type) && TILE.read({ text: tiles, span }, option, [])
  return tile ? { steps: [{ type, tiles: tile }], dama: DAMA.test(written), span } : undefined
}

function readChoice(piece: Piece, option: OptionDescription, problems: Diagnostic[]): Choice | undefined {
  const { span } = piece
  const written = fold(piece.text)
  if (PASS.test(written)) return { steps: [], dama: false, span }
  if (FOLD.test(written)) return { steps: [], dama: false, folds: true, span }
  const move = readMove(piece, option)
  if (move) return move
  const parts = stepPieces(piece).filter(({ text }) => fold(text).replace(DAMA, '').trim() !== '')
  const steps = parts.flatMap((part) => readMove(part, option)?.steps ?? readStep(part.text) ?? [])
  const dama = DAMA.test(written)
  if (steps.length === parts.length && (steps.length > 0 || dama)) return { steps, dama, span }
  const message = `${quote(piece.text)} is not one choice. Write pass, or steps with commas between them, and "/" between choices: ${option.name}=pon 7'77z, cut 1p / pass.`
  problems.push(error('bad-value', message, span))
  return undefined
}

export const readChoices: Reader<readonly Choice[]> = (value, option, problems) => {
  const items = itemsOf(value, /[^/／]+/g)
  const list = (items.length > 0 ? items : [value]).map((item) => readChoice(item, option, problems))
  return list.every((choice) => choice !== undefined) ? list : undefined
}

/** A choice in the notation. */
export function choiceText({ steps, dama, folds }: Choice): string {
  if (folds) return 'fold'
  const words = steps.map(stepText)
  const last = steps.at(-1)
  if (!dama) return words.join(', ') || 'pass'
  return (last?.type === 'cut' ? words.with(-1, `dama ${last.tiles}`) : [...words, 'dama']).join(', ')
}

export const choicesText = (list: readonly Choice[]): string => list.map(choiceText).join(' / ')

export const CHOICES = defineOption({
  example: 'choices=cut 4p / riichi 4p',
  summary: 'Ways to go on, side by side. Each is steps as in play=, dama with a tile, pass, or fold',
  read: readChoices,
  plain: choicesText,
  ends: ['only', 'compare'],
})

/** The choices of an option, each with its place in this tag. */
export function placedChoices(given: Given<readonly Choice[]> | undefined): Choice[] | undefined {
  return given?.value.map((choice) => ({ ...choice, span: itemSpan(given, choice) }))
}

/** What only the notation can advise, where the core refuses a choice. */
function adviceOn(
  { steps, dama }: Choice,
  step: number | undefined,
  { hand, discarding }: HandPosition,
): string | undefined {
  const isCut = (index: number): boolean => /cut|riichi/.test(steps[index]?.type ?? '') && !!steps[index]!.tiles
  if (dama && steps.length === 0) return 'Name the tile that is cut without riichi, as in dama 7m.'
  if (step === 0 && isCut(0) && !discarding) {
    return `This hand has ${hand.size} tiles, so it has none to discard. Add a tile or draw=, or begin the choice with a call.`
  }
  const isSecondCut = step !== undefined && isCut(step) && isCut(step - 1)
  return isSecondCut
    ? 'This choice has two discards in a row. Put "/" between choices, as in cut 4p / cut 7p.'
    : undefined
}

/** A `dama` in riichi. In a list of choices its row would mislead, and in an answer alone it is only an idle word. */
export function falseDama({ choice: { dama, span }, after: { situation, options } }: Chosen): Diagnostic[] {
  if (!dama || !(situation.riichi || situation.doubleRiichi)) return []
  const message = 'dama is a play without riichi, and this hand is in riichi. Leave out one of them.'
  return [{ severity: options.has(CHOICES) ? 'error' : 'warning', code: 'conflict', message, span }]
}

function situationOfChoices(position: HandPosition): Situation {
  const { discarding, situation } = position
  if (discarding) return beforeDiscard(position)
  // Beside a win, `from` is about another tile.
  return { ...betweenTurns(situation), from: situation.ron ? undefined : situation.from }
}

interface Outcomes {
  readonly chosen: Chosen[]
  readonly errors: Diagnostic[]
}

function playSteps(position: HandPosition, list: readonly Choice[], situation: Situation): Outcomes {
  if (list.length === 0) return { chosen: [], errors: [] }
  const steps = list.map((choice) => choice.steps)
  const { outcomes, diagnostics } = choices(position.discarding ?? position.waiting!, steps, situation)
  const chosen = outcomes.map(({ steps: played, end, cut, calls, range, furiten }, index) => ({
    choice: { ...list[index]!, steps: played },
    cut,
    calls,
    range,
    furiten,
    after: withOutcome(positionIn(end, position)),
  }))
  const errors = diagnostics.map(({ code, message, choice = 0, step }) =>
    error(code, adviceOn(list[choice]!, step, position) ?? message, list[choice]!.span),
  )
  return { chosen, errors }
}

/** What each choice leaves, or else an error at each that can't be played. A fold leaves the hand as it is. */
export function playChoices(
  position: HandPosition,
  list: readonly Choice[],
  situation: Situation = situationOfChoices(position),
): Outcomes {
  const played = list.filter(({ folds }) => !folds)
  const { chosen, errors } = playSteps(position, played, situation)
  if (errors.length > 0) return { chosen, errors }
  const after = { ...position, maybeFuriten: undefined }
  return { chosen: list.map((choice) => chosen[played.indexOf(choice)] ?? { choice, calls: [], after }), errors }
}
