import type { Tile } from '@tilemark/core'
import { defineOptions } from '../../body/option.ts'
import { readTileList } from '../../body/values.ts'
import { error } from '../../diagnostics.ts'
import { kindOf } from '../../layout.ts'
import type { Position } from '../../position/position.ts'
import type { Diagnostic } from '../../types.ts'

export const ONLY_OPTIONS = defineOptions('display', [
  {
    example: 'only=9s5z',
    kind: 'tiles',
    read: readTileList,
    summary: 'Just the rows of these discards, in this order',
  },
])

export function listedOnly({ options }: Position): readonly Tile[] | undefined {
  return (options.get('only')?.value as readonly Tile[] | undefined)?.map((tile) => tile.replace("'", ''))
}

export function checkOnly(position: Position): Diagnostic[] {
  const held = position.discarding!.concealed
  const missing = listedOnly(position)?.filter((tile) => !held.includes(tile) && !held.map(kindOf).includes(tile)) ?? []
  const message = `The hand has no ${missing.join(' or ')} to discard. List only tiles that it holds.`
  return missing.length > 0 ? [error('no-such-tile', message, position.options.get('only')!.span)] : []
}

/** A discard's own row or, for a five that has none, that of the other five. */
export function rowOf<Row extends { readonly tile: Tile }>(rows: readonly Row[], tile: Tile): Row | undefined {
  return rows.find((row) => row.tile === tile) ?? rows.find((row) => kindOf(row.tile) === kindOf(tile))
}

/** The rows that `only=` asks for, in its order. Nothing if the tag has no `only=`. */
export function onlyRows<Row extends { readonly tile: Tile }>(
  rows: readonly Row[],
  position: Position,
): Row[] | undefined {
  const picked = listedOnly(position)?.flatMap((tile) => rowOf(rows, tile) ?? [])
  return picked && [...new Set(picked)]
}
