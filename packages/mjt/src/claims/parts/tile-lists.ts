import type { Tile } from '@tilemark/core'
import { tileString } from '../../layout.ts'
import type { Position } from '../../position/position.ts'
import type { Finding } from '../claim.ts'
import { sameKinds } from './kinds.ts'

const FULL_HAND = 13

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
