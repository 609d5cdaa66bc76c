import type { Group, Tile } from '@tilemark/core'
import type { DrawnTile } from '../draw/index.ts'
import { upright } from '../layout.ts'

// What a view says, apart from how it looks. The page and the terminal are both made from this.

export type Tone = 'strong' | 'muted' | 'good' | 'bad'

export interface Tiles {
  readonly groups: readonly (readonly DrawnTile[])[]
  /** In rows of six. */
  readonly river?: boolean
}

export type Inline = string | { readonly tone: Tone; readonly text: string } | Tiles

export type Line = readonly Inline[]

/** A table cell: its lines stand under each other. */
export type Cell = readonly Line[]

export interface Table {
  readonly kind: 'table'
  readonly head: readonly string[]
  readonly rows: readonly (readonly Cell[])[]
  readonly total?: readonly Cell[]
  /** Whether the last column holds numbers. */
  readonly endsInNumbers?: boolean
}

export type Block =
  | { readonly kind: 'headline' | 'text' | 'note'; readonly line: Line }
  /** Short items that wrap whole. */
  | { readonly kind: 'facts'; readonly items: readonly Line[] }
  | { readonly kind: 'columns'; readonly columns: readonly (readonly Block[])[] }
  | Table

/** A result in its two forms. */
export interface Telling {
  /** For the middle of a sentence. */
  readonly brief: Line
  readonly blocks: readonly Block[]
}

export function toned(tone: Tone, text: string): Inline {
  return { tone, text }
}

export function tiles(faces: readonly Tile[]): Tiles {
  return { groups: [upright(faces)] }
}

/** A drawing for each suit, so that a long list can wrap. */
export function tilesBySuit(faces: readonly Tile[]): Line {
  const suits = [...new Set(faces.map((face) => face[1]))]
  return joined(
    suits.map((suit) => [tiles(faces.filter((face) => face[1] === suit))]),
    ' ',
  )
}

/** A hand split into its sets. */
export function sets(groups: readonly Group[]): Tiles {
  const orphans = groups.some(({ type }) => type === 'single')
  return orphans
    ? tiles(groups.flatMap((group) => group.tiles))
    : { groups: groups.map((group) => upright(group.tiles)) }
}

export function joined(lines: readonly Line[], separator: string): Line {
  return lines.flatMap((line, index) => (index === 0 ? line : [separator, ...line]))
}

export function cell(...line: Inline[]): Cell {
  return [line]
}
