import type { Diagnostic, Span } from './diagnostic.ts'

/** One tile in the notation: `5m`, `0p` (a red five), `7z`. */
export type Tile = string

/** One place in a tile string, as it is drawn. */
export interface WrittenTile {
  /** A tile, or `0z`, `8z`, `9z` or `0x` to `9x`. */
  readonly face: string
  /** `stacked` is two tiles. */
  readonly pose: 'upright' | 'sideways' | 'stacked'
  /** What the author wrote before it. Only a gap (`-`) is drawn. */
  readonly before: 'nothing' | 'space' | 'gap'
  /** Its digit and mark, or its own character. */
  readonly span: Span
}

/** A picture: any tiles, in the order written, never judged. */
export interface Picture {
  readonly tiles: readonly WrittenTile[]
  readonly diagnostics: readonly Diagnostic[]
}

export interface Meld {
  readonly type: 'chi' | 'pon' | 'open-kan' | 'added-kan' | 'closed-kan'
  /** Its three or four tiles, those lying face down included. */
  readonly tiles: readonly Tile[]
  /** From the start of its first written tile's span to the end of its last one's. */
  readonly span: Span
}

/** A validated hand. Only `parseHand` makes one. */
export interface Hand {
  /** The concealed tiles that are face up, in the order written. */
  readonly concealed: readonly Tile[]
  readonly melds: readonly Meld[]
  /** How many face-down tiles stand for finished sets, and perhaps the pair. */
  readonly hidden: number
  /** Its tiles with three for each meld: 13 or 14, or fewer for a short hand. */
  readonly size: number
}

/** A part of a complete hand. `single` occurs only in thirteen orphans. */
export interface Group {
  readonly type: 'run' | 'triplet' | 'quad' | 'pair' | 'single'
  /** Ascending, with no red fives. */
  readonly tiles: readonly Tile[]
  /** Called, or a triplet finished by ron. */
  readonly open: boolean
}

export type WaitShape = 'ryanmen' | 'kanchan' | 'penchan' | 'shanpon' | 'tanki' | 'kokushi' | 'kokushi-13'
