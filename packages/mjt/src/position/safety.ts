import { kindOf, safety, type SeatSafety, type Tile, type Wind } from '@tilemark/core'
import { IN_RIICHI } from './game-options.ts'
import type { Position } from './position.ts'
import { AGAINST, SEAT_NAMES } from './table-options.ts'
import { drawnTiles, opponentsOf, type Opponent } from './table.ts'

const NAME_A_THREAT = "Turn its riichi tile sideways, as in east-discards=19m4'p, or name a seat with against=E."

/** A closed kan has no sideways tile, and is no call. */
function hasCalled({ melds, hand }: Opponent): boolean {
  return [melds, hand].some((tiles) => drawnTiles(tiles).some(({ pose }) => pose !== 'upright'))
}

function seatsWhere(position: Position, holds: (opponent: Opponent) => boolean): readonly Wind[] {
  return (
    position.options.get(AGAINST) ??
    opponentsOf(position)
      .filter(holds)
      .map(({ seat }) => seat)
  )
}

/** The seats that a claim of safety is about: those in `against=`, or else in riichi. */
export function claimedSeats(position: Position): readonly Wind[] {
  return seatsWhere(position, ({ riichi }) => riichi)
}

/** The seats that an estimate counts: those in `against=`, or else in riichi or with calls on show. */
export function threateningSeats(position: Position): readonly Wind[] {
  return seatsWhere(position, (opponent) => opponent.riichi || hasCalled(opponent))
}

/** What to add, where a claim has nobody to be about. */
export function lacksClaimedSeat(position: Position): string | undefined {
  return claimedSeats(position).length > 0 ? undefined : `No other seat is in riichi. ${NAME_A_THREAT}`
}

/** What to add, where `in-riichi=` names a seat whose riichi no river shows. An estimate would pass it over. */
export function lacksRiichiTile(position: Position): string | undefined {
  const listed = position.options.get(IN_RIICHI)
  const unread = opponentsOf(position).find(({ seat, riichi }) => listed?.includes(seat) && !riichi)
  const river = unread && `${SEAT_NAMES[unread.seat]}-discards=19m4'p`
  return (
    river &&
    `An estimate reads a riichi from its river. Show that of ${unread.seat} with its riichi tile sideways, as in ${river}.`
  )
}

/** What to add, where there is nobody to be safe against. */
export function lacksThreat(position: Position): string | undefined {
  return threateningSeats(position).length > 0
    ? undefined
    : `No other seat is in riichi or has called. ${NAME_A_THREAT}`
}

/** The safety of some tiles, or else of those in the hand. */
export function safetyOf({ hand, situation }: Position, against: readonly Wind[], tiles?: string): SeatSafety[] {
  return safety(hand, situation, { against, tiles })
}

/** A tile's chance of dealing in to any of the seats. */
export interface Danger {
  readonly chance: number
  /** Whether no hand at all can win on it. Thirteen orphans is too rare to have a chance. */
  readonly isSafe: boolean
}

export function dangerIn(seats: readonly SeatSafety[], tile: Tile): Danger {
  const judged = seats.map(({ tiles }) => tiles.find((one) => one.tile === kindOf(tile))!)
  return {
    chance: judged.reduce((chance, { dealIn }) => chance + (1 - chance) * dealIn, 0),
    isSafe: judged.every(({ dealIn, kokushi }) => dealIn === 0 && !kokushi),
  }
}

/** The danger of cutting a tile from this position, if a seat threatens. */
export function dangerOf(position: Position, tile: Tile): Danger | undefined {
  const seats = threateningSeats(position)
  return seats.length > 0 ? dangerIn(safetyOf(position, seats, tile), tile) : undefined
}
