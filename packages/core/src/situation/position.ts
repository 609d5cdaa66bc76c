import { HandError, error, isError } from '../diagnostics.ts'
import { isIppatsuBroken } from '../game/passed.ts'
import { type CountedHand, NO_HAND, fifthCopy, wrongCount } from '../hand/count-hand.ts'
import { readHand } from '../hand/parse-hand.ts'
import { type Counts, countOf, plus, redOf, sum } from '../tiles/counts.ts'
import { NONE, NORTH, kindOfFace, plainFace } from '../tiles/kinds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { Hand } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'
import { findConflicts } from './conflicts.ts'
import { contradiction, findContradictions } from './contradictions.ts'
import { findExcess } from './excess.ts'
import { readSituation } from './read.ts'
import { checkScores } from './scores.ts'
import { type Setting, arrivalField, isWin } from './setting.ts'
import { type Shown, hideAll, see, seeAll } from './shown.ts'
import { checkThreePlayers } from './three-players.ts'
import { findUnused } from './unused.ts'
import { hideOtherHands, passedElsewhere, seeWholeTable } from './whole-table.ts'

/** A hand in a situation, with nothing impossible about it. Every answer starts from one. */
export interface CountedPosition {
  readonly hand: CountedHand
  readonly setting: Setting
  /** The kind of the winning or drawn tile, or NONE. */
  readonly tile: number
  /** The concealed tiles without `tile`. */
  readonly held: Counts
  /** Red fives with `tile`: an octal digit for each suit. */
  readonly reds: number
  /** Every copy that the player can see, with `tile`. That leaves out the others' hands, and the ura indicators. */
  readonly seen: Counts
  /** The red fives among those. */
  readonly seenReds: number
}

/** What is wrong with the hand's size for this situation, if anything. */
function sizeMistake({ text, size, hidden, held }: CountedHand, setting: Setting): Diagnostic | false {
  const { win, draw, from } = setting
  if (!isWin(setting)) {
    const full = size % 3 === 2 && (from !== NONE || (draw !== NONE && !countOf(held, kindOfFace(draw))))
    return full ? wrongCount(text, size, 'It has no room to take another') : false
  }
  if (hidden) return error('face-down-tiles', { start: 0, end: text.length }, 'Face-down tiles cannot be scored.')
  const needs = 'A win needs 13 and the winning tile, as in ron=2s, or 14 and a bare ron or tsumo'
  return size !== (win === NONE ? 14 : 13) && wrongCount(text, size, needs)
}

/**
 * Reads and checks everything, adding errors and warnings to `diagnostics`. Returns nothing if there is an error.
 * `remainder` is the size, modulo three, that a hand without a winning or drawn tile should have.
 */
export function readPosition(
  given: string | Hand,
  situation: Situation | undefined,
  diagnostics: Diagnostic[],
  remainder = 1,
): CountedPosition | undefined {
  const setting = readSituation(situation, diagnostics)
  const wins = isWin(setting)
  const full = (wins && setting.win === NONE) || setting.afterCall
  const expected = full ? 2 : wins || setting.draw !== NONE ? 1 : remainder
  const hand = readHand(given, expected, diagnostics)
  if (!hand || diagnostics.length > 0) return undefined
  if (hand.warning) diagnostics.push(hand.warning)

  const wrongSize = sizeMistake(hand, setting)
  if (wrongSize) diagnostics.push(wrongSize)
  return positionOf(hand, setting, diagnostics)
}

/** Checks tiles of any number against a setting. Returns nothing if `diagnostics` has an error by then. */
export function positionOf(
  hand: CountedHand,
  setting: Setting,
  diagnostics: Diagnostic[],
): CountedPosition | undefined {
  findConflicts(hand, setting, diagnostics)
  if (setting.rules.players === 3) checkThreePlayers(hand, setting, diagnostics)

  const face = isWin(setting) ? setting.win : setting.draw
  const named = face === NONE && isWin(setting) ? hand.last : face
  const tile = named === NONE ? NONE : kindOfFace(named)
  const written = hand.size % 3 === 2 // The tile string holds the winning or drawn tile.
  const arrives = face !== NONE && !written
  const reds = hand.reds + (arrives ? redOf(face) : 0)

  const shown: Shown = { counts: sum(hand.held, hand.melded), reds: hand.reds, lastRed: undefined }
  const seen = shown.counts
  if (arrives) see(shown, face, arrivalField(setting), diagnostics)
  if (setting.chankan && setting.ron && countOf(seen, tile) > 1) {
    diagnostics.push(error('conflict', 'chankan', 'chankan needs a tile that the hand lacks: the kan has all four.'))
  }
  seeAll(shown, setting.doraIndicator, 'doraIndicator', diagnostics)
  seeAll(shown, setting.uraIndicator, 'uraIndicator', diagnostics)
  const hasTable = setting.others.length + setting.calledFaces.length + setting.calledAt.length > 0
  if (hasTable) seeWholeTable(hand, tile, setting, shown, diagnostics)
  else seeAll(shown, setting.discards, 'discards', diagnostics)
  if (setting.passed) seeAll(shown, passedElsewhere(setting), 'passed', diagnostics)
  seeAll(shown, setting.seen, 'seen', diagnostics)
  for (let north = 0; north < setting.kita; north++) see(shown, plainFace(NORTH), 'kita', diagnostics)
  if (setting.kan !== NONE && tile === NONE && !written) {
    // The kan's tile is about to be called or drawn, unless the player has all four already.
    const kind = kindOfFace(setting.kan)
    const awaited = setting.from !== NONE || countOf(hand.held, kind) + countOf(hand.melded, kind) < 4
    if (awaited && countOf(seen, kind) === 4) diagnostics.push(fifthCopy(kind, 'kan'))
  }

  if (setting.scores) checkScores(setting, setting.scores, diagnostics)
  findUnused(hand, setting, reds, diagnostics)
  findExcess(hand, setting, reds, shown, diagnostics)
  findContradictions(setting, diagnostics)
  if (diagnostics.length > 0 && diagnostics.some(isError)) return undefined
  if (hasTable) hideOtherHands(setting, shown)
  hideAll(shown, setting.uraIndicator)
  const held = written && tile !== NONE ? plus(hand.held, tile, -1) : hand.held
  const position = { hand, setting, tile, held, reds, seen, seenReds: shown.reds }
  if (!setting.ippatsu || !isIppatsuBroken(position)) return position
  const message = 'ippatsu ends with any call, and the rivers show one since the riichi. Remove it.'
  diagnostics.push(contradiction(isWin(setting), 'contradiction', 'ippatsu', message))
  return isWin(setting) ? undefined : position
}

/** Like `readPosition`, for the functions that throw. */
export function requirePosition(
  hand: string | Hand,
  situation: Situation | undefined,
  remainder?: number,
): CountedPosition {
  const diagnostics: Diagnostic[] = []
  const position = readPosition(hand, situation, diagnostics, remainder)
  if (!position) throw new HandError(diagnostics)
  return position
}

/** The position of a situation with no hand. */
export function readHandless(situation: Situation | undefined, diagnostics: Diagnostic[]): CountedPosition | undefined {
  const setting = readSituation(situation, diagnostics)
  return diagnostics.some(isError) ? undefined : positionOf(NO_HAND, setting, diagnostics)
}

/** Like `readHandless`, for the functions that throw. */
export function requireHandless(situation: Situation | undefined): CountedPosition {
  const diagnostics: Diagnostic[] = []
  const position = readHandless(situation, diagnostics)
  if (!position) throw new HandError(diagnostics)
  return position
}

/** Like `requirePosition`, for a hand that waits for a tile. */
export function requireWaiting(given: string | Hand, situation: Situation | undefined): CountedPosition {
  const position = requirePosition(given, situation)
  const { text, size } = position.hand
  if (size % 3 === 1 || position.tile !== NONE) return position
  throw new HandError([wrongCount(text, size, 'A waiting hand needs one fewer')])
}
