import type { WrittenTile } from '@tilemark/core'

export type DrawnTile = Pick<WrittenTile, 'face' | 'pose'> & {
  /** A narrow gap before it. */
  readonly gap?: boolean | undefined
}

export interface DrawOptions {
  /** What a screen reader says. */
  readonly label: string
  /** A short text, which keeps the hand in a heading's slug and in search. */
  readonly title?: string | undefined
  /** The height of an upright tile, as a CSS length that is already validated. */
  readonly height?: string | undefined
  /** The width of an upright tile, such as `40px`. It comes before `height`. */
  readonly width?: string | undefined
  readonly numerals?: boolean | undefined
}
