// mjai's events, in the original dialect and in Mortal's, which says less of a win and more of a deal.
import { WINDS, type TableTile } from '@tilemark/core'
import type { Log } from '../game/log.ts'
import type { Round } from '../game/round.ts'
import type { Deal, StatedWin, StatedYaku } from '../game/model.ts'
import { HIDDEN, NORTH, tileOf } from '../game/tiles.ts'
import { fieldsOf, isFields, listOf, optional, pointsOf, Seating, wholeNumber, wrong, type Fields } from './fields.ts'
import { tableRules } from './rooms.ts'
import { yakuNamed } from './yaku-names.ts'

const HONOURS = 'ESWNPFC'
const CALLS = { chi: 'chi', pon: 'pon', daiminkan: 'open-kan' } as const
/** The original server starts each of four players with this, and doesn't say so. */
const FIRST_SCORE = 25_000
/** Mortal's `kyoku_first` for a game of one round. */
const EAST_ONLY = 4

export function readTile(value: unknown): TableTile {
  if (value === '?') return HIDDEN
  const match = typeof value === 'string' && /^(?:([1-9])([mps])|5([mps])r|([ESWNPFC]))$/.exec(value)
  const [, rank, suit, redSuit, honour] = match || wrong('a tile', value)
  return honour ? tileOf(HONOURS.indexOf(honour) + 1, 'z')! : tileOf(Number(rank ?? 0), suit ?? redSuit!)!
}

const tilesOf = (value: unknown): TableTile[] => listOf(value, 'tiles').map(readTile)

function readYaku(value: unknown): StatedYaku[] {
  const [name, han] = listOf(value, 'a yaku')
  if (typeof name !== 'string') wrong('a yaku', name)
  return han === 0 ? [] : [yakuNamed(name, wholeNumber(han, 'han'))]
}

/** Whether the fourth hand is absent, empty, or a dummy that never plays. */
function isForThree(hands: readonly unknown[], events: readonly Fields[]): boolean {
  const fourth = listOf(hands[3] ?? [], 'a hand')
  if (fourth.length === 0) return true
  if (fourth.some((tile) => tile !== '?') || events.some(({ actor, oya }) => actor === 3 || oya === 3)) return false
  return events.filter(({ type }) => type === 'dahai').length > 3
}

class MjaiGame {
  readonly #log: Log
  readonly #events: readonly Fields[]
  #names: unknown
  #seating = new Seating(4, 0)
  #players: number | undefined
  #declaring: number | undefined
  /** By chair, as they stand. The original dialect gives them only with a payment. */
  #scores: readonly number[] | undefined

  constructor(events: readonly Fields[], log: Log) {
    this.#log = log
    this.#events = events
    log.startGame()
  }

  read(event: Fields, index: number): void {
    const log = this.#log
    const seat = (): number => this.#seating.seat(event.actor)
    switch (event.type) {
      case 'start_game':
        this.#names = event.names
        log.game.rules = tableRules({ reds: event.aka_flag !== false, eastOnly: event.kyoku_first === EAST_ONLY })
        return
      case 'start_kyoku':
        return this.#deal(event, index)
      case 'tsumo':
        return log.play({ type: 'draw', seat: seat(), tile: readTile(event.pai) })
      case 'reach':
        this.#declaring = seat()
        return
      case 'dahai': {
        const [tsumogiri, riichi] = [event.tsumogiri === true, this.#declaring === seat()]
        this.#declaring = undefined
        return log.play({ type: 'discard', seat: seat(), tile: readTile(event.pai), tsumogiri, riichi })
      }
      case 'chi':
      case 'pon':
      case 'daiminkan': {
        const [from, tile, own] = [this.#seating.seat(event.target), readTile(event.pai), tilesOf(event.consumed)]
        return log.play({ type: CALLS[event.type], seat: seat(), from, tile, own })
      }
      case 'ankan':
        return log.play({ type: 'closed-kan', seat: seat(), own: tilesOf(event.consumed) })
      case 'kakan':
        return log.play({ type: 'added-kan', seat: seat(), tile: readTile(event.pai) })
      case 'nukidora':
      case 'kita':
        return log.play({ type: 'kita', seat: seat(), tile: NORTH })
      case 'dora':
        return log.round.flip(readTile(event.dora_marker))
      case 'hora':
        log.win(this.#win(event))
        return this.#settle(event)
      case 'ryukyoku':
        log.endWithoutWin('draw', this.#seating.numbersIfAny(event.deltas))
        return this.#settle(event)
      case 'end_game':
        if (log.game.rounds.length > 0) log.round.final = this.#seating.final(event.scores)
    }
  }

  /** Early logs deal by an event for each player. */
  #hands({ tehais }: Fields, index: number): readonly unknown[] {
    if (tehais !== undefined) return listOf(tehais, 'the hands')
    const dealt = this.#events.slice(index + 1, index + 5).filter(({ type }) => type === 'haipai')
    return dealt.map((_, chair) => dealt.find(({ actor }) => actor === chair)?.pais)
  }

  /** What follows from the round before, for logs that don't say. */
  #following(before: Round | undefined, dealer: unknown): Pick<Deal, 'wind' | 'number' | 'honba' | 'sticks'> {
    if (!before) return { wind: 0, number: 1, honba: 0, sticks: 0 }
    const { deal } = before
    const { players } = before.table
    const stays = dealer === this.#seating.dealer
    const number = stays ? deal.number : (deal.number % players.length) + 1
    const wasDrawn = before.ending === 'draw'
    return {
      wind: (deal.wind + (!stays && number === 1 ? 1 : 0)) % 4,
      number,
      honba: stays || wasDrawn ? deal.honba + 1 : 0,
      sticks: wasDrawn ? deal.sticks + players.filter(({ riichi }) => riichi).length : 0,
    }
  }

  #deal(event: Fields, index: number): void {
    const before = this.#log.game.rounds.at(-1)
    const implied = this.#following(before, event.oya)
    const wind = optional(event.bakaze, (name) => WINDS.findIndex((each) => each === name)) ?? implied.wind
    if (wind < 0) wrong("the round's wind", event.bakaze)
    const number = wholeNumber(event.kyoku ?? implied.number, "the round's number", 4, 1)
    const honba = wholeNumber(event.honba ?? implied.honba, 'the honba')
    this.#declaring = undefined
    this.#log.startRound({ wind, number, honba }, () => {
      const hands = this.#hands(event, index)
      this.#players ??= isForThree(hands, this.#events) ? 3 : 4
      const seating = (this.#seating = new Seating(this.#players, event.oya ?? number - 1))
      const isFirstDeal = !before && wind === 0 && number === 1 && honba === 0 && this.#players === 4
      const scores = event.scores ?? (isFirstDeal ? Array<number>(4).fill(FIRST_SCORE) : this.#scores)
      return {
        sticks: wholeNumber(event.kyotaku ?? implied.sticks, 'the sticks'),
        scores: optional(scores, (list) => seating.points(list)),
        names: seating.names(this.#names),
        hands: seating.each((chair) => tilesOf(hands[chair])),
        indicator: readTile(event.dora_marker),
      }
    })
  }

  #win(event: Fields): StatedWin {
    const seating = this.#seating
    const shown = (tile: TableTile): TableTile | undefined => (tile === HIDDEN ? undefined : tile)
    return {
      seat: seating.seat(event.actor),
      from: seating.seat(event.target),
      pao: optional(event.pao, (chair) => seating.seat(chair)),
      tile: optional(event.pai, (name) => shown(readTile(name))),
      hand: optional(event.hora_tehais, tilesOf),
      ura: tilesOf(event.uradora_markers ?? event.ura_markers ?? []),
      han: optional(event.fan, (value) => wholeNumber(value, 'han')),
      fu: optional(event.fu, (value) => wholeNumber(value, 'fu')),
      points: optional(event.hora_points, pointsOf),
      yaku: listOf(event.yakus ?? [], 'the yaku').flatMap(readYaku),
      deltas: optional(event.deltas, (list) => seating.points(list)),
    }
  }

  /** Works out the scores after a result, and from them those at the deal where the log gives only the former. */
  #settle(event: Fields): void {
    const seating = this.#seating
    const { round } = this.#log
    const [deltas, after] = [event.deltas, event.scores].map((list) => optional(list, (each) => seating.points(each)))
    const isFirst = round.wins.length < 2
    const deposits = round.table.players.map((player) =>
      player.deposited || (player.riichi && round.ending === 'draw') ? 1000 : 0,
    )
    const byChair = (bySeat: (seat: number) => number): number[] =>
      deposits.map((_, chair) => bySeat(seating.seat(chair)))
    if (after && deltas && round.ending === 'win' && isFirst) {
      round.scores = after.map((score, seat) => score - deltas[seat]! + deposits[seat]!)
    }
    const before = isFirst
      ? round.scores?.map((score, seat) => score - deposits[seat]!)
      : optional(this.#scores, (list) => seating.points(list))
    this.#scores = after
      ? byChair((seat) => after[seat]!)
      : before && deltas && byChair((seat) => before[seat]! + deltas[seat]!)
  }
}

export function isMjaiStart(value: unknown): boolean {
  return isFields(value) && (value.type === 'start_game' || value.type === 'start_kyoku')
}

export function readMjai(values: readonly unknown[], log: Log): void {
  const games: Fields[][] = [[]]
  let isDealt = false
  for (const value of values) {
    const event = fieldsOf(value, 'an event')
    if (event.type === 'start_game' && isDealt) games.push([])
    isDealt = event.type === 'start_kyoku' || (isDealt && event.type !== 'start_game')
    games.at(-1)!.push(event)
  }
  for (const events of games) {
    const game = new MjaiGame(events, log)
    // A log that is cut off among the events that deal a round has no hands for it.
    const last = events.findLastIndex(({ type }) => type !== 'haipai')
    const end = events[last]?.type === 'start_kyoku' && !events[last].tehais ? last : events.length
    events.slice(0, end).forEach((event, index) => game.read(event, index))
    log.endGame(events.some(({ type }) => type === 'end_game'))
  }
}
