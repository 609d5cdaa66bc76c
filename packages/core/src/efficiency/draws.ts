// What each useful draw makes of a hand at 1-shanten or in tenpai.
import { isFuritenAfter, lastingKinds } from '../analysis/furiten.ts'
import { HandError, error } from '../diagnostics.ts'
import { kindOfTile } from '../game/tiles.ts'
import { lastingSetting, rangeIn } from '../scoring/range.ts'
import type { CountedPosition } from '../situation/position.ts'
import { type Counts, kindsIn, oneAt, plus } from '../tiles/counts.ts'
import { NONE, plainFace, suitOf } from '../tiles/kinds.ts'
import { isRed } from '../tiles/tiles.ts'
import type { Draw, ImprovingTile, UpgradeDiscard } from '../types/analysis.ts'
import type { Hand } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'
import { type Measure, acceptanceOf, aimOf, plainMeasure, requireNoDraw, upgradesIn } from './acceptance.ts'
import { discardName } from './discards.ts'
import { hasGoodWait } from './good-wait.ts'

const ORDER: readonly Draw['leadsTo'][] = ['win', 'good-wait', 'poor-wait', 'wider']

/** The better of two first: a good wait, no furiten, more tiles, and more points by ron. */
function byMerit(a: Draw, b: Draw): number {
  const merits = ({ leadsTo, discard, range }: Draw): number[] => [
    -ORDER.indexOf(leadsTo),
    discard?.furiten ? 0 : 1,
    discard?.tiles ?? 0,
    ...(range?.ron ?? [0, 0]),
  ]
  const [ofA, ofB] = [merits(a), merits(b)]
  return ofB.map((merit, index) => merit - ofA[index]!).find(Boolean) ?? 0
}

export function drawsIn(position: CountedPosition, measure: Measure = plainMeasure(aimOf(position))): Draw[] {
  const aim = { ...aimOf(position), inHands: undefined }
  const now = measure(aim.held, 1, NONE)
  if (!now) throw new HandError([error('too-far', 'hand', 'Draws are listed for a hand at 1-shanten or in tenpai.')])
  const lasting = lastingKinds(position, false)

  /** A draw and a discard that leave the hand ready. */
  const ready = ({ tile, left }: ImprovingTile, discard: UpgradeDiscard): Draw => {
    const [drawn, cut] = [kindOfTile(tile), kindOfTile(discard.tile)]
    const held = plus(plus(aim.held, drawn, 1), cut, -1)
    const reds = position.hand.reds - position.hand.heldReds + aim.reds - (isRed(discard.tile) ? oneAt(suitOf(cut)) : 0)
    const setting = { ...lastingSetting(position.setting), discards: [...lasting, cut].map(plainFace) }
    const range = rangeIn({ ...position, setting, held, reds, tile: NONE, seen: plus(aim.seen, drawn, 1) })
    return {
      tile,
      left,
      leadsTo: hasGoodWait(held, position) ? 'good-wait' : 'poor-wait',
      discard,
      ...(range && { range }),
    }
  }
  const readyDiscards = (tiles: Counts, seen: Counts): UpgradeDiscard[] =>
    kindsIn(aim.held).flatMap((cut) => {
      const kept = plus(tiles, cut, -1)
      const after = measure(kept, 0, cut)
      if (!after) return []
      const furiten = isFuritenAfter(cut, kept, lasting)
      return { tile: discardName(cut, tiles, aim.reds), ...acceptanceOf({ ...aim, seen }, after.improving), furiten }
    })
  const best = (draw: ImprovingTile, discards: readonly UpgradeDiscard[]): Draw[] =>
    discards
      .map((discard) => ready(draw, discard))
      .sort(byMerit)
      .slice(0, 1)

  const nearer = acceptanceOf(aim, now.improving)
    .improving.filter(({ left }) => left > 0)
    .flatMap((draw): Draw[] => {
      if (now.shanten === 0) return [{ ...draw, leadsTo: 'win' }]
      const drawn = kindOfTile(draw.tile)
      return best(draw, readyDiscards(plus(aim.held, drawn, 1), plus(aim.seen, drawn, 1)))
    })
  const wider = upgradesIn(position, measure).flatMap(({ discards, ...draw }): Draw[] =>
    now.shanten === 0 ? best(draw, discards) : [{ ...draw, leadsTo: 'wider', discard: discards[0]! }],
  )
  return [...nearer, ...wider].sort(byMerit)
}

/**
 * Each draw that improves or upgrades a hand at 1-shanten or in tenpai, with what follows it. Wins come first, then
 * good waits, poor waits and wider hands, each with the most tiles first.
 * @throws {HandError}
 */
export function draws(hand: string | Hand, situation?: Situation): Draw[] {
  return drawsIn(requireNoDraw(hand, situation))
}
