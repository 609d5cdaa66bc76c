import type { Move } from '@tilemark/core'
import { RecordError } from '../error.ts'
import { titleOf, type Deal, type RoundName, type StatedRules, type StatedWin } from './model.ts'
import { Round } from './round.ts'
import { playWin } from './win.ts'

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
    const round = this.#round
    const turn = round && `${titleOf(round.deal)}, turn ${round.table.players[round.seat]!.river.length + 1}`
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
      this.warnings.push(`${inGame} is cut off in ${titleOf(round.deal)}, turn ${turn}. That round is left out.`)
    } else if (!isWhole) {
      this.warnings.push(`${inGame} is cut off ${round ? `after ${titleOf(round.deal)}` : 'in its first round'}.`)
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
    this.#round = new Round(deal)
    this.game.rounds.push(this.#round)
    this.#dealing = undefined
  }

  play(move: Move): void {
    if (this.round.ending) throw new RecordError('Play goes on after the result.')
    this.round.play(move)
  }

  win(stated: StatedWin): void {
    const { round } = this
    if (round.ending && (round.ending !== 'win' || round.wins.some((win) => win.stated.seat === stated.seat))) {
      throw new RecordError('The round has a second result.')
    }
    round.wins.push(playWin(round, stated))
    round.ending = 'win'
  }

  endWithoutWin(ending: 'draw' | 'unknown', deltas?: readonly number[]): void {
    if (this.round.ending) throw new RecordError('The round has a second result.')
    this.round.ending = ending
    this.round.drawDeltas = deltas
  }
}
