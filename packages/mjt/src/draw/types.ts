import type { WrittenTile } from '@tilemark/core'

/** Each is named as the option that sets it. */
export type Mark = 'mark' | 'dim' | 'tsumogiri' | 'called'

/** A labelled brace under some tiles, counted from 0 across all groups. `end` is excluded. */
export interface Brace {
  readonly label: string
  readonly start: number
  readonly end: number
}

export type DrawnTile = Pick<WrittenTile, 'face' | 'pose'> & {
  /** A narrow gap before it. */
  readonly gap?: boolean | undefined
  readonly marks?: readonly Mark[] | undefined
}

export interface DrawOptions {
  /** What a screen reader says. */
  readonly label: string
  /** The title of its file. */
  readonly title?: string | undefined
  /** The height of an upright tile, as a CSS length that is already validated. */
  readonly height?: string | undefined
  /** The width of an upright tile, such as `40px`. It comes before `height`. */
  readonly width?: string | undefined
  readonly numerals?: boolean | undefined
  readonly braces?: readonly Brace[] | undefined
  /** Set for a list, which may wrap after any few tiles where a hand would shrink. */
  readonly wraps?: boolean | undefined
}
