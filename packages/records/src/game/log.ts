import type { Tile } from '@tilemark/core'
import { RecordError } from '../error.ts'
import { titleOf, type Deal, type Move, type RoundName, type StatedRules, type StatedWin } from './model.ts'
import { Table } from './table.ts'
import { playWin, type PlayedWin } from './win.ts'

export interface Round {
  /** As it stands at the end. */
  readonly table: Table
  /** Every dora indicator that was turned. */
  readonly indicators: Tile[]
  /** Whether an open kan's indicator is turned before its replacement draw, as in some chip games. */
  flipsAtOnce: boolean
  /** The scores at the deal. */
  scores: readonly number[] | undefined
  /** The scores once it is settled, where the record has them. */
  scoresAfter?: readonly number[] | undefined
  readonly wins: PlayedWin[]
  ending: 'win' | 'draw' | 'unknown' | undefined
}

export interface Game {
  /** As the record states them, before the number of players is known. */
  rules: StatedRules
  /** Whether the record names every rule, so that a win scored otherwise is a fault and not a house rule. */
  settled: boolean
  readonly rounds: Round[]
}

/** The readers tell a log what happens, and it keeps the games of a file. */
export class Log {
  readonly games: Game[] = []
  readonly warnings: string[] = []
  /** Whether a warning says that the record is cut off. */
  isCut = false
  #round: Round | undefined
  /** The round whose deal is being read. */
  #dealing: RoundName | undefined

  get game(): Game {
    return this.games.at(-1) ?? this.startGame()
  }

  get round(): Round {
    if (!this.#round) throw new RecordError('Play comes before any deal.')
    return this.#round
  }

  /** Where the reading is, for an error. */
  get place(): string | undefined {
    const table = this.#round?.table
    const turn = table && `${titleOf(table.deal)}, turn ${table.players[table.seat]!.river.length + 1}`
    const place = this.#dealing === undefined ? turn : `${titleOf(this.#dealing)}, at the deal`
    return this.games.length > 1 ? `Entry ${this.games.length} of the file${place ? `, ${place}` : ''}` : place
  }

  startGame(rules: StatedRules = {}): Game {
    this.#round = undefined
    this.games.push({ rules, settled: false, rounds: [] })
    return this.game
  }

  /** Ends a game, without its last round if that has no result. */
  endGame(isWhole: boolean): void {
    const round = this.#round
    const inGame = this.games.length > 1 ? `Entry ${this.games.length} of the file` : 'The record'
    if (round && !round.ending) {
      this.game.rounds.pop()
      const turn = Math.max(...round.table.players.map(({ river }) => river.length), 1)
      this.warnings.push(`${inGame} is cut off in ${titleOf(round.table.deal)}, turn ${turn}. That round is left out.`)
    } else if (!isWhole) {
      this.warnings.push(`${inGame} is cut off ${round ? `after ${titleOf(round.table.deal)}` : 'in its first round'}.`)
    }
    this.isCut ||= !isWhole || (round !== undefined && !round.ending)
    this.#round = undefined
  }

  /** The rest of the deal is read late, so that a fault in it is placed in its own round. */
  startRound(name: RoundName, rest: () => Omit<Deal, keyof RoundName>): void {
    if (this.#round && !this.#round.ending)
      throw new RecordError('The next round is dealt before this one has a result.')
    this.#dealing = name
    const { sticks, scores, names, hands, indicator } = rest()
    const deal = { wind: name.wind, number: name.number, honba: name.honba, sticks, scores, names, hands, indicator }
    const players = this.game.rounds[0]?.table.players.length ?? deal.hands.length
    if (deal.hands.length !== players || players < 3 || players > 4) {
      throw new RecordError(`${deal.hands.length} hands are dealt.`)
    }
    const [table, indicators] = [new Table(deal), [deal.indicator]]
    this.#round = { table, indicators, flipsAtOnce: false, scores: deal.scores, wins: [], ending: undefined }
    this.game.rounds.push(this.#round)
    this.#dealing = undefined
  }

  play(move: Move): void {
    const { ending, table } = this.round
    if (ending) throw new RecordError('Play goes on after the result.')
    table.play(move)
  }

  /** Turns a kan's indicator. */
  flip(indicator: Tile): void {
    const { round } = this
    const { table, indicators } = round
    if (indicators.length > table.kans)
      throw new RecordError(`The indicator ${indicator} is turned with no kan for it.`)
    table.uncover(indicator)
    const afterOpenKan = table.last?.type === 'open-kan' || table.last?.type === 'added-kan'
    if (afterOpenKan && indicators.length === table.kans) round.flipsAtOnce = true
    indicators.push(indicator)
  }

  win(stated: StatedWin): void {
    const { round } = this
    if (round.ending && (round.ending !== 'win' || round.wins.some((win) => win.stated.seat === stated.seat))) {
      throw new RecordError('The round has a second result.')
    }
    round.wins.push(playWin(round.table, stated))
    round.ending = 'win'
  }

  endWithoutWin(ending: 'draw' | 'unknown'): void {
    if (this.round.ending) throw new RecordError('The round has a second result.')
    this.round.ending = ending
  }
}
