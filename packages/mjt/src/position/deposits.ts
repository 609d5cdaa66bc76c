// The riichi sticks that were put down in a tag's own hand.
import { WINDS, type Tile, type Wind } from '@tilemark/core'
import type { Options } from '../body/option.ts'
import { IN_RIICHI } from './game-options.ts'
import type { Position } from './position.ts'
import { DOUBLE_RIICHI, FROM, RIICHI, RON, SEAT } from './situation-options.ts'
import { SEATS } from './table-options.ts'
import { VALUE } from './value.ts'

export const STICK = 1000

/** Whether the tag itself, before any step, has the player in riichi. */
function statesRiichi(options: Options): boolean {
  const isListed = options.get(VALUE)?.list?.some(({ yaku, han }) => yaku.endsWith('riichi') && han !== 0)
  return Boolean(isListed || options.get(RIICHI) || options.get(DOUBLE_RIICHI))
}

/** From East on. `winningTile` is for a `ron` that doesn't name its tile. */
export function depositsIn(options: Options, winningTile?: Tile): Wind[] {
  const ron = winningTile ?? options.get(RON)
  return WINDS.filter((seat) => {
    if (options.get(IN_RIICHI)?.includes(seat)) return true
    if (seat === (options.get(SEAT) ?? 'S')) return statesRiichi(options)
    const river = options.get(SEATS[seat].discards) ?? []
    const at = river.findIndex(({ pose }) => pose === 'sideways')
    // A riichi whose own discard deals in pays no stick.
    const isWonOn = options.has(RON, VALUE) && (typeof ron !== 'string' || river[at]?.face === ron)
    return at >= 0 && !(seat === options.get(FROM) && at === river.length - 1 && isWonOn)
  })
}

/** The same after the player's steps, which may declare riichi. */
export function depositsOf({ options, situation, newTile }: Position): Wind[] {
  const { seat = 'S', riichi, doubleRiichi } = situation
  const stated = depositsIn(options, newTile)
  return WINDS.filter((wind) => stated.includes(wind) || (wind === seat && (riichi || doubleRiichi)))
}

/** The scores with a change of `points` for each of `seats`. */
export function changedFor(seats: readonly Wind[], points: number, scores: readonly number[]): number[] {
  return scores.map((score, seat) => score + (seats.includes(WINDS[seat]!) ? points : 0))
}
