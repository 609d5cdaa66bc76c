// Works out the order of discards from the rivers and the calls, and from it what each seat has let go.
// It follows every order that fits. A seat whose river is not stated takes its turns with unknown tiles.
import { KINDS, NONE, NORTH } from '../tiles/kinds.ts'
import type { Table, TablePlayer } from '../types/game.ts'
import { type Claimed, type Fed, feedsOf } from './feeds.ts'
import { kindOfTile } from './tiles.ts'

/** A whole table with every call marked has about 70 moments. Past this many, the order counts as unknown. */
const MAX_MOMENTS = 20_000

/** Where the table stands now. */
export interface Ending {
  /** The player's seat. */
  readonly seat: number
  /** How the player came to have a tile to discard. Neither is set between turns. */
  readonly drew: boolean
  readonly called: boolean
  /** The discard that the player claims, and the seats that it may come from. */
  readonly claimed: Claimed | undefined
  /** Whether the player's riichi is known to be their last discard. */
  readonly ippatsu: boolean
}

/** Kinds for all seats in one number, a bit for each. `sure` holds in every order, and `possible` in some. */
interface Passed {
  sure: bigint
  possible: bigint
}

/** A seat is about to discard. */
interface Moment extends Passed {
  readonly turn: number
  /** How many tiles of each river have been discarded. */
  readonly made: readonly number[]
  /** The calls that have been made, a bit for each. */
  readonly calls: number
}

export interface Order {
  /** For each seat, the kinds that it has let go in every order that fits, and those of only some orders. */
  readonly seats: readonly { readonly sure: readonly number[]; readonly unsure: readonly number[] }[]
  /** The seats that may have made the last discard. */
  readonly last: readonly number[]
  /** For each seat, whether someone is sure to have called since its last discard, or since its riichi. */
  readonly interrupted: readonly boolean[]
}

/** Two more things go by a seat as tiles do: a call, and a discard of its own that may have declared its riichi. */
const A_CALL = KINDS
const MAY_BE_LOCKED = KINDS + 1

const bitOf = (seat: number, kind: number): bigint => 1n << BigInt((KINDS + 2) * seat + kind)
const allOf = (seat: number): bigint => bitOf(seat + 1, 0) - bitOf(seat, 0)

/** The tile goes by everyone but the seat that gave it up. */
function byOthers(seat: number, kind: number): bigint {
  if (kind === NONE) return 0n
  return (bitOf(0, kind) | bitOf(1, kind) | bitOf(2, kind) | bitOf(3, kind)) & ~allOf(seat)
}

/** The first and the last place that a seat's riichi discard may have. */
function riichiPlaces({ riichi, river }: TablePlayer, isLastDiscard: boolean): [number, number] {
  const turned = river.findIndex((discard) => discard.riichi)
  if (!riichi || (turned < 0 && isLastDiscard)) return [Infinity, Infinity]
  if (turned >= 0) return [turned, turned]
  return river.length === 0 ? [-1, Infinity] : [0, riichi === 'double-riichi' ? 0 : Infinity]
}

/** Tiles that a seat gave up with no trace in its river of when: those added to a pon, and Norths set aside. */
function untimed({ kita }: TablePlayer, seat: number, fed: readonly Fed[], calls: number): bigint {
  const added = fed.filter((call, index) => call.seat === seat && call.wasAddedTo && calls & (1 << index))
  return added.reduce((bits, { kind }) => bits | byOthers(seat, kind), kita > 0 ? byOthers(seat, NORTH) : 0n)
}

function orderOf({ players }: Table, { sure, possible }: Passed, last: Iterable<number>): Order {
  const kinds = (bits: bigint, seat: number): number[] =>
    Array.from({ length: KINDS }, (_, kind) => kind).filter((kind) => bits & bitOf(seat, kind))
  return {
    seats: players.map((_, seat) => ({ sure: kinds(sure, seat), unsure: kinds(possible & ~sure, seat) })),
    last: [...last],
    interrupted: players.map((_, seat) => (sure & bitOf(seat, A_CALL)) > 0n),
  }
}

/** With no order, any other seat's tile may have passed. */
export function unknownOrder(table: Table, { claimed }: Ending): Order {
  const fed = feedsOf(table, NONE).calls
  let possible = fed.reduce((bits, { from, kind }) => bits | byOthers(from, kind), 0n)
  for (const [seat, player] of table.players.entries()) {
    const kinds = player.river.map(({ tile }) => kindOfTile(tile))
    if (claimed?.from.includes(seat) && kinds.at(-1) === claimed.kind) kinds.pop()
    possible |= kinds.reduce((bits, kind) => bits | byOthers(seat, kind), untimed(player, seat, fed, -1))
  }
  return orderOf(table, { sure: 0n, possible }, table.players.keys())
}

/** The order of a table with at least one river, or nothing if none fits. */
export function findOrder(table: Table, ending: Ending): Order | undefined {
  const { players } = table
  const { calls: fed, unlisted } = feedsOf(table, ending.seat)
  const rivers = players.map(({ river }) => river.map(({ tile }) => kindOfTile(tile)))
  const riichi = players.map((player, seat) => riichiPlaces(player, seat === ending.seat && ending.ippatsu))
  const moments = new Map<number, Moment>()
  const queue = new Set<Moment>()
  const last = new Set<number>()
  const result: Passed = { sure: -1n, possible: 0n }

  const isOver = (made: readonly number[], calls: number): boolean =>
    calls === (1 << fed.length) - 1 && made.every((count, seat) => count === rivers[seat]!.length)
  const finish = ({ sure, possible }: Passed, discarder: number): void => {
    result.sure &= sure
    result.possible |= possible
    last.add(discarder)
  }
  const reach = (turn: number, made: readonly number[], calls: number, { sure, possible }: Passed): void => {
    const key = made.reduce((sum, count) => 256 * sum + count, 4 * calls + turn)
    const known = moments.get(key) ?? { turn, made, calls, sure, possible }
    if (moments.has(key) && (known.sure & sure) === known.sure && (known.possible | possible) === known.possible) return
    known.sure &= sure
    known.possible |= possible
    moments.set(key, known)
    queue.add(known)
  }

  /** What the seats have let go once this moment's seat has discarded, and everyone has passed on the tile. */
  const afterDiscard = ({ turn, made, calls, sure, possible }: Moment, kind: number): Passed => {
    const [earliest, latest] = riichi[turn]!
    const passes = byOthers(turn, kind)
    const mayBeLocked = made[turn]! > earliest || possible & bitOf(turn, MAY_BE_LOCKED)
    return {
      sure: (made[turn]! > latest ? sure : sure & ~allOf(turn)) | passes,
      possible: (mayBeLocked ? possible : possible & ~allOf(turn)) | passes | untimed(players[turn]!, turn, fed, calls),
    }
  }

  /** `isGone` says that the called tile is not in its river. Had it declared riichi, the next would lie sideways. */
  const afterCall = (moment: Moment, kind: number, isGone: boolean): Passed => {
    const { turn, made } = moment
    const { sure, possible } = afterDiscard(moment, kind)
    const call = byOthers(turn, A_CALL) | bitOf(turn, A_CALL)
    const locked = isGone && made[turn] === riichi[turn]![0] ? bitOf(turn, MAY_BE_LOCKED) : 0n
    return { sure: sure | call, possible: possible | call | locked }
  }

  const goOn = (moment: Moment): void => {
    const { turn, made, calls } = moment
    const river = rivers[turn]!
    const place = made[turn]!
    const kind = river[place] ?? NONE
    const isMarked = players[turn]!.called.includes(place)
    const further = kind === NONE ? made : made.with(turn, place + 1)
    const take = (index: number, tiles: readonly number[]): void => {
      const { seat, isKan } = fed[index]!
      const [passed, callsThen] = [afterCall(moment, fed[index]!.kind, tiles === made), calls | (1 << index)]
      if (seat === ending.seat && (isKan ? ending.drew : ending.called) && isOver(tiles, callsThen))
        finish(passed, turn)
      reach(seat, tiles, callsThen, passed)
    }

    const { claimed } = ending
    if (claimed?.from.includes(turn)) {
      // The claimed tile ends its river, or is not written there.
      const fits = river.at(-1) === claimed.kind ? kind !== NONE && isOver(further, calls) : isOver(made, calls)
      if (fits) finish(afterDiscard(moment, NONE), turn)
    }
    for (const [index, feed] of fed.entries()) {
      if (feed.from !== turn || calls & (1 << index)) continue
      if (feed.kind === kind && (isMarked || !feed.isMarked)) take(index, further)
      // On a real table, a called tile is gone from its river.
      if (!feed.isMarked) take(index, made)
    }
    if (isMarked)
      for (const caller of unlisted(turn, kind)) reach(caller, further, calls, afterCall(moment, kind, false))
    else if (kind !== NONE || river.length === 0) {
      const passed = afterDiscard(moment, kind)
      const next = (turn + 1) % players.length
      const fits = ending.drew ? next === ending.seat : !ending.called && !claimed
      if (fits && isOver(further, calls)) finish(passed, turn)
      reach(next, further, calls, passed)
    }
  }

  reach(
    0,
    rivers.map(() => 0),
    0,
    { sure: 0n, possible: 0n },
  )
  for (const moment of queue) {
    if (moments.size > MAX_MOMENTS) return undefined
    queue.delete(moment)
    goOn(moment)
  }
  return last.size > 0 ? orderOf(table, result, last) : undefined
}
