import type { ShapeName } from './analysis.ts'
import type { Tile } from './hand.ts'

/** One group of a split. */
export interface BlockGroup {
  /** In the order written. */
  readonly tiles: readonly Tile[]
  /** Its most specific name. Many larger groups have none. */
  readonly name?: ShapeName
  /** The most blocks that its tiles can be parted into: 0 for lone tiles, 1 for `233m` and 2 for `2356m`. */
  readonly capacity: number
}

/** A hand's concealed tiles in groups. */
export interface Blocks {
  readonly groups: readonly BlockGroup[]
  /** The melds, the face-down sets, and the groups that hold a set, a pair or two tiles of a run. */
  readonly blocks: number
  /** The kinds of which the groups have two or more. */
  readonly pairs: number
}

/** The kinds of hand that players name by the blocks that are still unfinished. */
export type ShantenName =
  'golden' | 'perfect-1-shanten' | 'sticky' | 'headless' | 'ryanmen-ryanmen' | 'plain' | 'perfect-2-shanten'
