import { discards, kindOf, type Situation, type Tile } from '@tilemark/core'
import { defineOptions } from '../../body/option.ts'
import { readTileList } from '../../body/values.ts'
import { error } from '../../diagnostics.ts'
import type { Position } from '../../position/position.ts'
import { beforeDiscard } from '../../position/situation.ts'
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
  return (options.get('only')?.value as readonly Tile[] | undefined)?.map((tile) => tile.replace("'", '') as Tile)
}

/** An error if `only=` lists a tile that the hand lacks, or that the rules bar in this `situation`. */
export function checkOnly(position: Position, situation: Situation = beforeDiscard(position)): Diagnostic[] {
  const listed = listedOnly(position)
  if (!listed) return []
  const { span } = position.options.get('only')!
  const held = position.discarding!.concealed
  const missing = listed.filter((tile) => !held.includes(tile) && !held.map(kindOf).includes(tile))
  if (missing.length > 0) {
    return [
      error('no-such-tile', `The hand has no ${missing.join(' or ')} to discard. List only tiles that it holds.`, span),
    ]
  }
  const rows = discards(position.discarding!, situation)
  const barred = listed.filter((tile) => !rowOf(rows, tile))
  if (barred.length === 0) return []
  const why = situation.afterCall
    ? 'straight after this call (kuikae). Leave it out, or write kuikae=yes'
    : `in riichi, where only ${rows.map(({ tile }) => tile).join(' or ')} can. Leave it out, or the riichi`
  return [error('impossible-step', `${barred.join(' and ')} can't be cut ${why}.`, span)]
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
