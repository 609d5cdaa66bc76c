import {
  dealTable,
  HandError,
  moveInPlace,
  WIND_NAMES,
  type Move,
  type Table,
  type TableEvent,
  type TableTile,
} from '@tilemark/core'
import { RecordError } from '../error.ts'
import type { Advice, Deal, FinalResult } from './model.ts'
import { HIDDEN } from './tiles.ts'
import type { PlayedWin } from './win.ts'

function asRecordError(thrown: unknown): unknown {
  return thrown instanceof HandError ? new RecordError(thrown.message) : thrown
}

/** The rules are picked once the game is read, so the table allows what any of them does. */
export function dealtTable(deal: Deal): Table {
  try {
    return dealTable(deal, { players: deal.hands.length as 3 | 4, kuikae: true })
  } catch (thrown) {
    throw asRecordError(thrown)
  }
}

/** A round as it is played on the core's table. It throws at the first move that can't be made. */
export class Round {
  readonly deal: Deal
  /** It changes with each move. */
  readonly table: Table
  readonly moves: Move[] = []
  /** For each seat, its discards, and one more for a last draw or call that had none. */
  readonly turns: number[]
  /** Whose move is being made, or is due. */
  seat = 0
  /** Whether an open kan's indicator is turned before its replacement draw, as in some chip games. */
  flipsAtOnce = false
  /** The scores at the deal. */
  scores: readonly number[] | undefined
  /** The scores once it is settled, where the record has them. */
  scoresAfter: readonly number[] | undefined
  /** What each seat is paid at a draw, where the record says. */
  drawDeltas: readonly number[] | undefined
  /** What the record says of the game's end. It counts only on the last round. */
  final: FinalResult | undefined
  /** What a review says of one seat's play. */
  advice: Advice | undefined
  readonly wins: PlayedWin[] = []
  ending: 'win' | 'draw' | 'unknown' | undefined

  constructor(deal: Deal) {
    this.deal = deal
    this.table = dealtTable(deal)
    this.turns = deal.hands.map(() => 0)
    this.scores = deal.scores
  }

  play(move: Move): void {
    const { type, seat } = move
    this.seat = seat
    if (type === 'discard' && move.tile === HIDDEN) this.refuse('discards a hidden tile')
    this.#apply(move)
    const { last, players, turn } = this.table
    this.seat = turn
    this.moves.push(last!)
    const mustDiscard = type === 'draw' || type === 'chi' || type === 'pon'
    if (mustDiscard) this.turns[seat] = players[seat]!.river.length + 1
  }

  /** Turns a kan's indicator. */
  flip(tile: TableTile): void {
    const { last, indicators, kans } = this.table
    if ((last?.type === 'open-kan' || last?.type === 'added-kan') && indicators.length === kans) this.flipsAtOnce = true
    this.#apply({ type: 'indicator', tile })
  }

  /** Throws, naming the player whose move it is. */
  refuse(what: string): never {
    throw new RecordError(`${WIND_NAMES[this.seat]} ${what}.`)
  }

  #apply(move: Move | TableEvent): void {
    try {
      moveInPlace(this.table, move)
    } catch (thrown) {
      throw asRecordError(thrown)
    }
  }
}
