import { discards, kindOf, type Situation, type Tile } from '@tilemark/core'
import { defineOption } from '../../body/option.ts'
import { readTiles } from '../../body/values.ts'
import { error } from '../../diagnostics.ts'
import { playChoices, type Choice } from '../../position/choices.ts'
import type { HandPosition, Position } from '../../position/position.ts'
import { beforeDiscard } from '../../position/situation.ts'
import type { Diagnostic } from '../../types.ts'

export const ONLY = defineOption({
  example: 'only=9s5z',
  group: 'display',
  kind: 'tiles',
  summary: 'Just the rows of these discards, in this order. It is short for choices=cut 9s / cut 5z',
  read: readTiles,
  ends: ['choices'],
})

/** The choices that `only=` is short for. */
export function onlyChoices({ options, discarding }: Position): Choice[] | undefined {
  const only = options.given(ONLY)
  // A five stands for the red one where the hand has no other.
  const held = (tile: Tile): Tile =>
    discarding?.concealed.find((own) => own === tile) ??
    discarding?.concealed.find((own) => kindOf(own) === tile) ??
    tile
  return (
    only &&
    [...new Set(only.value.map(held))].map((tiles) => ({
      steps: [{ type: 'cut', tiles }],
      dama: false,
      span: only.span,
    }))
  )
}

/** An error if `only=` lists a tile that the hand lacks, or that the rules bar in this `situation`. */
export function checkOnly(position: HandPosition, situation: Situation = beforeDiscard(position)): Diagnostic[] {
  const listed = onlyChoices(position)
  if (!listed) return []
  const rows = discards(position.discarding!, situation)
  const tileOf = ({ steps }: Choice): Tile => steps[0]!.tiles as Tile
  const isHeld = (choice: Choice): boolean => position.discarding!.concealed.includes(tileOf(choice))
  // A hand in riichi without tenpai has rows, though it can't play them.
  const unlisted = listed.filter((choice) => !isHeld(choice) || !rowOf(rows, tileOf(choice)))
  const { errors } = playChoices(position, unlisted, situation)
  return errors.map((found, index) => (isHeld(unlisted[index]!) ? found : { ...found, code: 'no-such-tile' }))
}

/** An error for `only=` on a hand that has no discard to make. */
export function noDiscardFor({ options }: Position): Diagnostic[] {
  const span = options.given(ONLY)?.span
  return span
    ? [error('view-misfit', 'only is about discards, and this hand has none to make. Leave it out.', span)]
    : []
}

/** A discard's own row or, for a five that has none, that of the other five. */
export function rowOf<Row extends { readonly tile?: Tile }>(rows: readonly Row[], tile: Tile): Row | undefined {
  return rows.find((row) => row.tile === tile) ?? rows.find((row) => row.tile && kindOf(row.tile) === kindOf(tile))
}

/** The rows that `only=` asks for, in its order. Nothing if the tag has no `only=`. */
export function onlyRows<Row extends { readonly tile?: Tile }>(
  rows: readonly Row[],
  position: Position,
): Row[] | undefined {
  const picked = position.options.get(ONLY)?.flatMap((tile) => rowOf(rows, tile) ?? [])
  return picked && [...new Set(picked)]
}
