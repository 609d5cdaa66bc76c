import type { Tile } from './hand.ts'

export type Wind = 'E' | 'S' | 'W' | 'N'

export type RulesetName =
  | 'tenhou'
  | 'mahjong-soul'
  | 'ema-2016'
  | 'ema-2025'
  | 'wrc-2025'
  | 'm-league'
  | 'jpml-a'
  | 'tenhou-sanma'
  | 'mahjong-soul-sanma'

/** The rule variants. No field shares its name with a field of the situation. */
export interface Ruleset {
  readonly players: 3 | 4
  readonly redFives: boolean
  readonly openTanyao: boolean
  readonly doubleWindFu: 2 | 4
  readonly kanInRiichi: 'waits' | 'readings' | 'readings-and-yaku'
}

/** A preset, and any of its fields to override. */
export interface RuleOptions extends Partial<Ruleset> {
  /** @default 'tenhou' */
  readonly rules?: RulesetName
}

/** The notation's options, in camel case. Lists of tiles are tile strings: `'4m9p'`. */
export interface Situation extends RuleOptions {
  /** The winning tile, or `true` for the last concealed tile written. */
  readonly ron?: Tile | true
  readonly tsumo?: Tile | true
  /** @default 'S' */
  readonly seat?: Wind
  /** @default 'E' */
  readonly round?: Wind
  /** The same as `seat: 'E'`. */
  readonly dealer?: boolean
  /** Who discarded the winning tile, or the tile called for a kan. */
  readonly from?: Wind
  /** The liable player. */
  readonly pao?: Wind
  readonly riichi?: boolean
  readonly doubleRiichi?: boolean
  readonly ippatsu?: boolean
  readonly rinshan?: boolean
  readonly chankan?: boolean
  readonly haitei?: boolean
  readonly houtei?: boolean
  readonly tenhou?: boolean
  readonly chiihou?: boolean
  readonly renhou?: boolean
  /** The bonus tiles themselves. */
  readonly dora?: string
  readonly ura?: string
  readonly doraIndicator?: string
  readonly uraIndicator?: string
  readonly honba?: number
  /** Riichi deposits on the table. */
  readonly sticks?: number
  /** Norths set aside. */
  readonly kita?: number
  /** The player's own discards. */
  readonly discards?: string
  /** Tiles let go since the last turn, or since riichi. */
  readonly passed?: string
  /** The tile of a kan to judge. */
  readonly kan?: Tile
  /** The tile just drawn; by default the kan's. */
  readonly draw?: Tile
  /** Live tiles left. */
  readonly wall?: number
  /** Kans on the table so far. */
  readonly kans?: number
  readonly afterCall?: boolean
}
