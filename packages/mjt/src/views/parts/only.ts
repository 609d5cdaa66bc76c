import { discards, kindOf, type Situation, type Tile } from '@tilemark/core'
import { defineOption } from '../../body/option.ts'
import { readTiles } from '../../body/values.ts'
import { error } from '../../diagnostics.ts'
import type { Position } from '../../position/position.ts'
import { beforeDiscard } from '../../position/situation.ts'
import type { Diagnostic } from '../../types.ts'

export const ONLY = defineOption({
  example: 'only=9s5z',
  group: 'display',
  kind: 'tiles',
  summary: 'Just the rows of these discards, in this order',
  read: readTiles,
})

/** An error if `only=` lists a tile that the hand lacks, or that the rules bar in this `situation`. */
export function checkOnly(position: Position, situation: Situation = beforeDiscard(position)): Diagnostic[] {
  const only = position.options.given(ONLY)
  if (!only) return []
  const { value: listed, span } = only
  const held = position.discarding!.concealed
  const missing = listed.filter((tile) => !held.includes(tile) && !held.map(kindOf).includes(tile))
  if (missing.length > 0) {
    const message = `The hand has no ${missing.join(' or ')} to discard. List only tiles that it holds.`
    return [error('no-such-tile', message, span)]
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
  const picked = position.options.get(ONLY)?.flatMap((tile) => rowOf(rows, tile) ?? [])
  return picked && [...new Set(picked)]
}
