import { kindOf, type Tile } from '@tilemark/core'
import type { Reader } from '../../body/option.ts'
import { pieceOf } from '../../body/outline.ts'
import { readTiles } from '../../body/values.ts'
import { isNone } from '../../body/words.ts'
import { anyOf } from '../../languages/spellings/lexicon.ts'
import { tileString } from '../../layout.ts'
import type { Position } from '../../position/position.ts'
import { unreadable, type Finding } from '../claim.ts'

const FULL_HAND = 13

/** A list of tiles, or `none`. A red five counts as a five. */
export const readKinds: Reader<Tile[]> = (value, option, problems) =>
  isNone(value.text) ? [] : readTiles(value, option, problems)?.map(kindOf)

/** The kinds that a claim lists: all that there are, or after "including" only some. */
export interface Listed {
  readonly kinds: readonly Tile[]
  readonly isPart: boolean
}

/** `including 36m` or `36mを含む`. */
const INCLUDING = new RegExp(`^${anyOf('including')}|${anyOf('including')}$`, 'i')

export const readListed: Reader<Listed> = (value, option, problems) => {
  const isPart = INCLUDING.test(value.text)
  // The word becomes spaces, so each tile keeps its place.
  const tiles = pieceOf(
    value.text.replace(INCLUDING, (word) => ' '.repeat(word.length)),
    value.span.start,
  )
  if (isPart && (tiles.text === '' || isNone(tiles.text))) {
    return unreadable(value.text, 'Name the tiles, as in including 36m.', value, option, problems)
  }
  const kinds = readKinds(tiles, option, problems)
  return kinds && { kinds, isPart }
}

export function sameKinds(claimed: readonly Tile[], actual: readonly { readonly tile: Tile }[]): boolean {
  const kinds = new Set(actual.map(({ tile }) => kindOf(tile)))
  return new Set(claimed).size === kinds.size && claimed.every((tile) => kinds.has(tile))
}

/** Four tiles such as 3456s are a short hand and a shape too, with other improving tiles. */
export function readAs(position: Position | undefined): string {
  const isShort = position?.hand && position.hand.size < FULL_HAND && position.hand.melds.length === 0
  return isShort ? ', as a short hand (add the flag partial to read it as a shape)' : ''
}

/** A claim that is a whole list of tiles. */
export function aboutList(
  claimed: readonly Tile[],
  actual: readonly { readonly tile: Tile }[],
  subject: string,
  position?: Position,
): Finding {
  const correction = tileString(actual) || 'none'
  return { holds: sameKinds(claimed, actual), truth: `${subject} ${correction}${readAs(position)}`, correction }
}

/** The same for a list that may be only a part. */
export function aboutListed(
  { kinds, isPart }: Listed,
  actual: readonly { readonly tile: Tile }[],
  subject: string,
  position: Position,
): Finding {
  const finding = aboutList(kinds, actual, subject, position)
  return isPart
    ? { ...finding, holds: kinds.every((kind) => actual.some(({ tile }) => kindOf(tile) === kind)) }
    : finding
}
