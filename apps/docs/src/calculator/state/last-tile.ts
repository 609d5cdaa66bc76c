// Which tile is the winning one. A tile wins only when the user taps it to complete the hand, or chooses it.
import { isTile, kindOf, type Tile } from '@tilemark/core'
import { isComplete, isFull, isShort, isWin, looseTiles, type Held, type WinBy } from './hand.ts'

/** Whether the hand has its 14 tiles, but nothing says that the last one entered was the winning tile. */
export const isUndecided = (held: Held): boolean => isFull(held) && !isWin(held) && !(held.last && isComplete(held))

/** The hand with a tile or a meld less. A tile that was in the slot only for being the 14th rejoins the others. */
export function takeOut(held: Held, part: 'concealed' | 'melds', index: number): Held {
  const rest = { ...held, [part]: held[part].toSpliced(index, 1) }
  return isUndecided(held) ? { concealed: looseTiles(rest), melds: rest.melds } : rest
}

/** Whether two tiles touch on the pad, so that a finger may hit one for the other. */
function areNeighbours(one: Tile, other: Tile): boolean {
  const distance = Math.abs(parseInt(kindOf(one)) - parseInt(kindOf(other)))
  return distance <= (one[1] === other[1] ? 1 : 0)
}

/** Whether `tile` may be meant in place of what was taken out. If that was a tile tapped twice, it needs no replacing. */
function mayReplace(takenOut: readonly string[], tile: Tile, { concealed }: Held): boolean {
  return (
    takenOut.length > 1 || takenOut.some((out) => !isTile(out) || !concealed.includes(out) || areNeighbours(out, tile))
  )
}

/** The hand after a tap that goes to the empty slot. A tile that may be only a correction leaves the choice to the user. */
export function withLastTile(held: Held, tile: Tile, winBy: WinBy, takenOut: readonly string[]): Held {
  const won: Held = { ...held, last: { tile, by: winBy } }
  // Whoever fills the slot before the other tiles are in has won on that tile.
  if (isShort(held)) return won
  if (!isComplete(won)) return { ...held, last: { tile, by: 'draw' } }
  return mayReplace(takenOut, tile, held) ? { concealed: looseTiles(won), melds: held.melds } : won
}

/** Moves one of the 14 tiles to the slot, and the slot's tile among the others. It is a draw if the hand doesn't win. */
export function chooseWinner(held: Held, tile: Tile, winBy: WinBy): Held {
  const loose = looseTiles(held)
  const by = isWin(held) || isComplete(held) ? winBy : 'draw'
  return { ...held, concealed: loose.toSpliced(loose.lastIndexOf(tile), 1), last: { tile, by } }
}
