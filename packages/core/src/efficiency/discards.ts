import { distanceOf, goneOf, improvingOf } from '../analysis/distance.ts'
import { isFuritenAfter, lastingKinds } from '../analysis/furiten.ts'
import { withCopiesLeft } from '../analysis/shanten.ts'
import { HandError } from '../diagnostics.ts'
import { wrongCount } from '../hand/count-hand.ts'
import { faceOf, tileName } from '../notation/faces.ts'
import { type CountedPosition, requirePosition } from '../situation/position.ts'
import { allOtherHands } from '../situation/whole-table.ts'
import { type Counts, countOf, digitAt, plus } from '../tiles/counts.ts'
import { EAST, NONE, nameOf, suitOf } from '../tiles/kinds.ts'
import type { Discard, ImprovingTile } from '../types/analysis.ts'
import type { Hand, Tile } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'
import type { Progress } from './acceptance.ts'
import { isLocked, legalCuts } from './legal-cuts.ts'

/** The tile that is given up of a kind: a red five only when the concealed tiles have no plain one. */
export function discardName(kind: number, tiles: Counts, reds: number): Tile {
  const onlyRed = kind < EAST && kind % 9 === 4 && countOf(tiles, kind) === digitAt(reds, suitOf(kind))
  return onlyRed ? tileName(faceOf(suitOf(kind), 0)) : nameOf(kind)
}

export function copiesIn(improving: readonly ImprovingTile[]): number {
  return improving.reduce((copies, { left }) => copies + left, 0)
}

export function requireDiscarding(given: string | Hand, situation: Situation | undefined): CountedPosition {
  const position = requirePosition(given, situation, 2)
  const { hand, tile } = position
  if (tile !== NONE || hand.size % 3 !== 1) return position
  throw new HandError([wrongCount(hand.text, hand.size, 'A discard needs one more, or a draw')])
}

export function discardsIn(position: CountedPosition, measure: (kept: Counts, cut: number) => Progress): Discard[] {
  const { hand, setting, tile, held, seen, reds } = position
  const tiles = tile === NONE ? held : plus(held, tile, 1)
  const heldReds = hand.heldReds + reds - hand.reds
  const locked = isLocked(position)
  const [lasting, inHands] = [lastingKinds(position, locked), allOtherHands(setting)]
  const options = legalCuts(position, locked).map((kind) => {
    const kept = plus(tiles, kind, -1)
    const { shanten, improving: kinds } = measure(kept, kind)
    const improving = withCopiesLeft(kinds, seen, inHands)
    const furiten = shanten === 0 && isFuritenAfter(kind, kept, lasting)
    const name = locked && setting.draw !== NONE ? tileName(setting.draw) : discardName(kind, tiles, heldReds)
    return { tile: name, shanten, improving, left: copiesIn(improving), furiten }
  })
  return options.sort((a, b) => a.shanten - b.shanten || b.left - a.left)
}

/**
 * Each discard that the rules allow, with what it leaves: lowest shanten first, then most improving tiles left.
 * @throws {HandError}
 */
export function discards(given: string | Hand, situation?: Situation): Discard[] {
  const position = requireDiscarding(given, situation)
  const { hand, setting } = position
  const gone = goneOf(hand, setting.rules.players)
  return discardsIn(position, (kept) => ({
    shanten: distanceOf(kept, gone, hand.goal) - 1,
    improving: improvingOf(kept, gone, hand.goal),
  }))
}

/**
 * The rows of `discards` that keep the lowest shanten with the most improving tiles left.
 * @throws {HandError}
 */
export function widestDiscards(hand: string | Hand, situation?: Situation): Discard[] {
  return discards(hand, situation).filter(
    ({ shanten, left }, _, [first]) => shanten === first!.shanten && left === first!.left,
  )
}
