import { parseHand, score, type Hand, type PlayState, type Situation, type Tile } from '@tilemark/core'
import { groupsOf, layOut, withoutLastTile, withTile, writeGroups, type Layout } from '../layout.ts'
import { waitsInDoubt } from './furiten.ts'
import { kansOf } from './kans.ts'
import type { HandPosition } from './position.ts'

export type HeldTiles = Pick<HandPosition, 'hand' | 'layout' | 'newTile' | 'waiting' | 'discarding'>

/** The hand before and after its new tile, however the author wrote that tile. */
export function holdTiles(hand: Hand, situation: Situation): HeldTiles {
  const layout = layOut(hand)
  const handOf = (changed: Layout): Hand => parseHand(writeGroups(groupsOf(changed)))
  const named = (situation.ron ?? situation.tsumo ?? situation.draw ?? situation.kan) as Tile | true | undefined
  if (named === true) {
    const before = withoutLastTile(layout)
    return { hand, layout: before.layout, newTile: before.tile, waiting: handOf(before.layout), discarding: hand }
  }
  if (hand.size % 3 === 2) return { hand, layout, discarding: hand }
  const discarding = situation.draw && !situation.kan ? handOf(withTile(layout, situation.draw as Tile)) : undefined
  return { hand, layout, newTile: named, waiting: hand, discarding }
}

export function heldIn({ hand, situation }: PlayState): HeldTiles {
  return holdTiles(parseHand(hand, situation), situation)
}

/** The position in one state of a play that starts from, or leads to, another position. */
export function positionIn(state: PlayState, { options, tiles, situation: { rules } }: HandPosition): HandPosition {
  return { options, tiles, situation: { ...state.situation, rules }, ...heldIn(state) }
}

/** Adds the outcome of the win or the kan that the situation states. */
export function withOutcome(position: HandPosition): HandPosition {
  const { hand, situation } = position
  return {
    ...position,
    score: situation.ron || situation.tsumo ? score(hand, situation) : undefined,
    maybeFuriten: waitsInDoubt(position),
    kans: situation.kan ? kansOf(position) : undefined,
  }
}
