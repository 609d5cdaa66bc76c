// Plays a whole hand from its deal, and works out how it ends.
import { HandError, error } from '../diagnostics.ts'
import { applyMove, moveInPlace } from '../game/apply-move.ts'
import { refuse } from '../game/table.ts'
import { UNKNOWN } from '../game/tiles.ts'
import { endHand } from '../match/end-hand.ts'
import { winnerShares } from '../match/winners.ts'
import { badValue, isList, isObject } from '../rules/check.ts'
import { STICK } from '../situation/scores.ts'
import { isRed } from '../tiles/tiles.ts'
import { WINDS } from '../tiles/winds.ts'
import type { Move, Table, TableEvent, TableTile } from '../types/game.ts'
import type { Ending, HandStart } from '../types/match.ts'
import type { AbortWord, DealtHand, Replay, ReplayWin, TurnWord, WrittenMove } from '../types/replay.ts'
import type { Wind } from '../types/situation.ts'
import { atField, checkReds, readDeal } from './deal.ts'
import { abortAfter, checkAbort, checkNineTerminals, checkStatement } from './no-winner.ts'
import { checkWallIsOut, exhaustiveDraw } from './no-winner.ts'
import { parseMoves } from './parse-moves.ts'
import { makeMove } from './turns.ts'
import { checkUra, declareWin, scoreWin } from './wins.ts'
import { handString } from './write-hand.ts'

type SeatMove<Word extends WrittenMove['type']> = WrittenMove<Word> & { readonly seat: number }
type Outcome = Pick<Replay, 'wins' | 'abort' | 'ending'>

const PLAY: readonly string[] = ['draw', 'cut', 'riichi', 'chi', 'pon', 'kan', 'kita', 'indicator']
const AT_A_DRAW: readonly string[] = ['ryuukyoku', 'tenpai', 'noten', 'nagashi mangan']

class Replayer {
  readonly events: (Move | TableEvent)[] = []
  /** It changes with each move. */
  table: Table
  /** The move that an error is about. */
  current: WrittenMove | undefined
  readonly #start: HandStart
  readonly #ura: readonly TableTile[]
  /** The kans whose indicator is up by now under any rules. That of an open or added kan may wait for the discard. */
  #turnedKans = 0

  constructor(start: HandStart, dealt: Table, ura: readonly TableTile[]) {
    this.#start = start
    this.#ura = ura
    this.table = applyMove(dealt, { type: 'pass' })
  }

  play(moves: readonly WrittenMove[]): Outcome {
    const playEnd = moves.findIndex(({ type }) => !PLAY.includes(type))
    for (const move of playEnd < 0 ? moves : moves.slice(0, playEnd)) {
      this.#take(move)
      if (move.type === 'indicator') this.#turnIndicator(move.tiles![0]!)
      else this.#move(move as SeatMove<TurnWord>)
      if (move.tiles?.some(isRed)) checkReds(this.table)
    }
    return playEnd < 0 ? { wins: [] } : this.#end(moves.slice(playEnd))
  }

  /** The seats that have put down a riichi stick. */
  get riichi(): Wind[] {
    return WINDS.filter((_, seat) => this.table.players[seat]?.deposited)
  }

  #take(move: WrittenMove): void {
    this.current = move
    if (move.seat === this.table.players.length) refuse('not-in-sanma', 'Three-player rules have no North seat.')
  }

  #apply(event: TableEvent): void {
    moveInPlace(this.table, event)
    this.events.push(event)
  }

  #turnIndicator(tile: TableTile): void {
    if (!this.table.rules.kanDora) refuse('not-in-rules', 'These rules turn no indicator for a kan. Leave it out.')
    if (tile === UNKNOWN) refuse('bad-move', 'An indicator lies face up. Write it, as in indicator 7p.')
    this.#apply({ type: 'indicator', tile })
  }

  #requireIndicators(): void {
    const { rules, indicators } = this.table
    if (!rules.kanDora || indicators.length > this.#turnedKans) return
    refuse(
      'no-indicator',
      "A kan's indicator is missing before this move. Write it where it is turned, as in indicator 7p.",
    )
  }

  #move(turn: SeatMove<TurnWord>): void {
    const { table } = this
    const abort = table.rules.abortiveDraws && abortAfter(table)
    if (abort)
      refuse('after-the-end', `The hand is broken off here. Write ${abort}, or abortive-draws=no if play went on.`)
    const before = table.last?.type
    if (before === 'discard') this.#requireIndicators()
    this.events.push(withHandNamed(table, turn.seat, () => makeMove(table, turn, this.#start.scores)))
    if (before === 'closed-kan' || table.last!.type === 'discard') this.#turnedKans = table.kans
  }

  /** `words` run from the first that ends the hand. */
  #end(words: readonly WrittenMove[]): Outcome {
    const { type } = words[0]!
    const allowed = AT_A_DRAW.includes(type) ? AT_A_DRAW : type === 'ron' ? ['ron'] : []
    for (const [index, word] of words.entries()) {
      this.#take(word)
      if (index > 0 && !allowed.includes(word.type)) refuse('after-the-end', `The hand is over, so no move can follow.`)
      const isAlike = (other: WrittenMove): boolean =>
        other.seat === word.seat && (other.type === 'nagashi mangan') === (word.type === 'nagashi mangan')
      if (words.findIndex(isAlike) < index)
        refuse('after-the-end', 'This repeats or contradicts what stands before it.')
    }
    this.current = words[0]
    if (type === 'tsumo' || type === 'ron') return this.#win(words as SeatMove<'tsumo' | 'ron'>[])
    if (type === 'nine terminals') {
      checkNineTerminals(this.table, words[0]!.seat!)
      return { wins: [], abort: type, ending: { type: 'abortive-draw', riichi: this.riichi } }
    }
    // Where the rules break the hand off, a plain `ryuukyoku` says so too.
    const isPlain = type === 'ryuukyoku' && words.length === 1 && this.table.rules.abortiveDraws
    const abort = AT_A_DRAW.includes(type) ? isPlain && abortAfter(this.table) : (type as AbortWord)
    if (abort) checkAbort(this.table, abort)
    else checkWallIsOut(this.table)
    this.#apply({ type: 'pass' })
    if (abort) return { wins: [], abort, ending: { type: 'abortive-draw', riichi: this.riichi } }
    for (const word of words.filter(({ seat }) => seat !== undefined)) {
      this.current = word
      checkStatement(this.table, word as SeatMove<'tenpai'>)
    }
    this.current = words[0]
    return { wins: [], ending: { ...exhaustiveDraw(this.table, words), riichi: this.riichi } }
  }

  #win(words: readonly SeatMove<'tsumo' | 'ron'>[]): Outcome {
    for (const word of words) {
      this.current = word
      this.table = declareWin(this.table, word)
    }
    const { table, riichi } = this
    const { last, rules, indicators, kans } = table
    this.#requireIndicators()
    if (last!.type.endsWith('kan') && indicators.length > kans)
      refuse('no-kan', 'A kan that is robbed turns no indicator.')
    atField('uraIndicator', () => checkUra(table, this.#ura))
    const from = words[0]!.type === 'ron' ? WINDS[last!.seat] : undefined
    const inTurn = words.toSorted(
      (one, other) => ((one.seat - last!.seat + 4) % 4) - ((other.seat - last!.seat + 4) % 4),
    )
    const isAbort = words.length === 3 && rules.multipleRon === 'double'
    const seats = inTurn.map(({ seat }) => WINDS[seat]!)
    const shares = winnerShares(isAbort ? { ...this.#start, multipleRon: 'triple' } : this.#start, {
      seats,
      from,
      riichi,
    })
    const wins = shares.map((share, index): ReplayWin => {
      this.current = inTurn[index]
      return scoreWin(table, share, this.#start, this.#ura)
    })
    if (isAbort) return { wins: [], abort: 'triple ron', ending: { type: 'abortive-draw', riichi } }
    const paid = wins.flatMap(({ seat, score }) => (score ? { seat, from, deltas: score.deltas! } : []))
    return { wins, ending: paid.length === wins.length ? { type: 'win', wins: paid, riichi } : undefined }
  }
}

/** Makes a move. If that fails for want of a tile, the error says what the hand held. */
function withHandNamed(table: Table, seat: number, move: () => Move): Move {
  const held = [...table.players[seat]!.hand]
  try {
    return move()
  } catch (thrown) {
    if (!(thrown instanceof HandError) || thrown.diagnostics[0]!.code !== 'not-in-hand') throw thrown
    return refuse('not-in-hand', `${thrown.message} It holds ${handString(held)}.`)
  }
}

function paymentsOf(start: HandStart, ending: Ending): number[] {
  const { deltas } = endHand(start, ending)
  return deltas.map((delta, seat) => delta + (ending.riichi!.includes(WINDS[seat]!) ? STICK : 0))
}

function movesOf(given: string | readonly WrittenMove[]): readonly WrittenMove[] {
  if (isList(given) && Array.from(given).every(isObject)) return given
  if (typeof given !== 'string') throw new HandError([badValue('moves', given, 'text, or the moves of parseMoves')])
  const { moves, diagnostics } = parseMoves(given)
  if (diagnostics.length > 0) throw new HandError(diagnostics)
  return moves
}

/**
 * Plays the moves of a whole hand, such as `E 5m 9p, S 3s, W ron`.
 * @throws {HandError} with the span of the first move that can't be made, or the field of the deal that is at fault.
 */
export function replay(moves: string | readonly WrittenMove[], deal: DealtHand): Replay {
  const written = movesOf(moves)
  const { start, dealt, ura } = readDeal(deal)
  const replayer = new Replayer(start, dealt, ura)
  try {
    const { ending, ...outcome } = replayer.play(written)
    const { events, table: end } = replayer
    return { start, dealt, events, end, ...outcome, ...(ending && { ending, payments: paymentsOf(start, ending) }) }
  } catch (thrown) {
    if (!(thrown instanceof HandError)) throw thrown
    const { code, field } = thrown.diagnostics.find(({ severity }) => severity === 'error')!
    if (field === 'uraIndicator') throw thrown
    throw new HandError([error(code, replayer.current?.span ?? 'moves', thrown.message)])
  }
}
