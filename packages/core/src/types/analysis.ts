import type { Group, Tile, WaitShape } from './hand.ts'
import type { Range, YakuId } from './score.ts'

export interface ImprovingTile {
  readonly tile: Tile
  /** Four, less the copies that the player can see. */
  readonly left: number
  /** Where the situation shows every hand: those of `left` that are in none of them. */
  readonly inWall?: number
}

export interface Wait extends ImprovingTile {
  /** Every shape that this tile completes, over all readings. */
  readonly shapes: readonly WaitShape[]
}

export interface Discard {
  readonly tile: Tile
  readonly shanten: number
  readonly improving: readonly ImprovingTile[]
  /** The sum of `improving`'s copies left. */
  readonly left: number
  /** Whether it leaves the hand tenpai with a wait among the player's discards, this one included. */
  readonly furiten: boolean
}

export interface Acceptance {
  /** The tiles that bring it nearer, in order, those with no copy left included. */
  readonly improving: readonly ImprovingTile[]
  /** How many of them have a copy left. */
  readonly kinds: number
  /** The sum of their copies left. */
  readonly tiles: number
}

export interface HandAcceptance extends Acceptance {
  readonly shanten: number
}

/** A discard, with the acceptance after it. */
export interface UpgradeDiscard extends Acceptance {
  readonly tile: Tile
  /** Whether it leaves a tenpai hand furiten. */
  readonly furiten: boolean
}

/** A draw that brings a hand no nearer, but widens it. */
export interface Upgrade extends ImprovingTile {
  /** Each discard that then leaves more `tiles` than before, widest first. */
  readonly discards: readonly UpgradeDiscard[]
}

/** A draw that improves or upgrades a hand at 1-shanten or in tenpai. */
export interface Draw extends ImprovingTile {
  /** A good wait has five or more copies outside the hand itself. `wider` stays at 1-shanten. */
  readonly leadsTo: 'win' | 'good-wait' | 'poor-wait' | 'wider'
  /** The discard after it: one that leaves a good wait, then no furiten, then most tiles, then most points. */
  readonly discard?: UpgradeDiscard
  /** What the hand then pays, if it is ready, whole and face up. */
  readonly range?: Range
}

// prettier-ignore
export type ShapeName =
  | 'floater' | 'tanki' | 'toitsu' | 'ryanmen' | 'kanchan' | 'penchan' | 'shuntsu' | 'koutsu'
  | 'ryankan' | 'ryanmen-toitsu' | 'kanchan-toitsu' | 'penchan-toitsu'
  | 'nobetan' | 'nakabukure' | 'aryanmen' | 'ikken-tobi' | 'nidouke' | 'ryantan' | 'kantan' | 'pentan'
  | 'narabi-toitsu' | 'tobi-toitsu' | 'shanpon' | 'entotsu' | 'sanmentan' | 'sanmenchan'
  | 'hanare-ryankan' | 'ryanmen-kanchan' | 'iipeikou' | 'tatsumaki' | 'happoubijin' | 'kokushi' | 'kokushi-13'

/** A part of a hand. */
export interface Shape extends Acceptance {
  /** The most specific first. Many shapes have none. */
  readonly names: readonly ShapeName[]
  /** The fewest tiles that it needs to hold one more finished set. At 3 it is finished. */
  readonly distance: number
  readonly upgrades: readonly Upgrade[]
  /** The kinds of which it can lose a tile, and keep its distance and its improving tiles. */
  readonly spare: readonly Tile[]
}

export type KanRefusal =
  | 'no-tiles'
  | 'last-tile'
  | 'fifth-kan'
  | 'after-call'
  | 'in-riichi'
  | 'not-drawn-tile'
  | 'changes-waits'
  | 'changes-reading'
  | 'loses-yaku'

export interface KanVerdict {
  readonly tile: Tile
  readonly type: 'closed-kan' | 'open-kan' | 'added-kan'
  readonly legal: boolean
  /** The first that applies, in the order of `KanRefusal`. */
  readonly reason?: KanRefusal
  /** For a closed kan in riichi. */
  readonly waitsBefore?: readonly Tile[]
  readonly waitsAfter?: readonly Tile[]
  /** A way to win that the kan would end; for `changes-waits`, on a lost wait. */
  readonly lostReading?: { readonly tile: Tile; readonly groups: readonly Group[] }
  readonly lostYaku?: { readonly tile: Tile; readonly yaku: readonly YakuId[] }
  /**
   * For an illegal kan in riichi. `not-offered`: the game never shows the button. `chombo-if-shown`: a chombo if the
   * offender wins or the hand is shown at a draw, and nothing if another player wins.
   */
  readonly consequence?: 'not-offered' | 'chombo-if-shown' | 'chombo-when-found'
  /** Who may win on the kan's tile. */
  readonly robbedBy: 'anyone' | 'kokushi' | 'nobody'
}
