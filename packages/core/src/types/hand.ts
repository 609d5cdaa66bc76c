import type { Diagnostic, Span } from './diagnostic.ts'

type Digit = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9

/** One tile in the notation: `5m`, `0p` (a red five), `7z`. */
export type Tile = `${Digit}${'m' | 'p' | 's'}` | `${1 | 2 | 3 | 4 | 5 | 6 | 7}z`

/** What one place in a tile string shows: a tile, a back (`0z`), a blank (`8z`), a question mark (`9z`) or a sign. */
export type Face = Tile | `${0 | 8 | 9}z` | `${Digit}x`

/** A face as it lies on the table. */
export interface PosedTile<Shown extends string = Face> {
  readonly face: Shown
  /** `stacked` is two tiles. */
  readonly pose: 'upright' | 'sideways' | 'stacked'
  /** Whether a gap (`-`) sets it apart from the tile before it. */
  readonly gap?: boolean | undefined
}

/** One place in a tile string, as it is drawn. */
export interface WrittenTile extends Omit<PosedTile, 'gap'> {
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
  /** Its three or four places as they lie. */
  readonly laid: readonly PosedTile[]
  /** From the start of its first written tile's span to the end of its last one's. */
  readonly span: Span
}

/** A validated hand. Only `parseHand` makes one, and an unchanged copy of it is as good. */
export interface Hand {
  /** The tile string that it was read from. Spans point into it. */
  readonly text: string
  /** The concealed tiles that are face up, in the order written. */
  readonly concealed: readonly Tile[]
  /** The concealed tiles as they lie, those that are face down included. */
  readonly laid: readonly PosedTile[]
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
