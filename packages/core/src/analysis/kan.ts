import { HandError, error } from '../diagnostics.ts'
import { type CountedPosition, requirePosition } from '../situation/position.ts'
import { inRiichi } from '../situation/setting.ts'
import { countOf, kindsIn, plus } from '../tiles/counts.ts'
import { OPEN, TRIPLET, isQuad } from '../tiles/groups.ts'
import { NONE, isOrphan, kindOfFace, nameOf } from '../tiles/kinds.ts'
import type { KanRefusal, KanVerdict } from '../types/analysis.ts'
import type { Hand } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'
import { testKanInRiichi } from './kan-in-riichi.ts'

/** The first reason against a kan that lies in the state of the table. */
function tableRefusal({ hand, setting }: CountedPosition, called: boolean): KanRefusal | undefined {
  if (setting.wall === 0 || setting.haitei || setting.houtei) return 'last-tile'
  if (Math.max(setting.kans, hand.melds.filter(isQuad).length) >= 4) return 'fifth-kan'
  if (setting.afterCall && !called) return 'after-call'
  return inRiichi(setting) && called ? 'in-riichi' : undefined
}

function judge(position: CountedPosition, kind: number): KanVerdict {
  const { hand, setting, tile, held, seen } = position
  const { rules } = setting
  const called = setting.from !== NONE
  const added = !called && hand.melds.includes(kind | TRIPLET | OPEN)
  const type = called ? 'open-kan' : added ? 'added-kan' : 'closed-kan'
  const robbedBy = added ? 'anyone' : !called && rules.kokushiRobsKan && isOrphan(kind) ? 'kokushi' : 'nobody'

  // With no draw stated, the kan's own tile is the one that arrived, if it can be.
  const written = tile === NONE && hand.size % 3 === 2
  const arrived = tile === NONE ? written || countOf(seen, kind) < 4 : tile === kind
  const copies = countOf(held, kind) + (arrived && !written ? 1 : 0)
  const refusal = copies < (added ? 1 : 4) || (called && !arrived) ? 'no-tiles' : tableRefusal(position, called)
  const locked = !refusal && inRiichi(setting)
  const evidence = !locked
    ? refusal && { reason: refusal }
    : arrived
      ? testKanInRiichi(position, written ? plus(held, kind, -1) : held, kind)
      : { reason: 'not-drawn-tile' as const }
  const legal = !evidence?.reason
  const consequence = locked && !legal ? { consequence: rules.illegalKan } : undefined
  return { tile: nameOf(kind), type, legal, ...evidence, ...consequence, robbedBy }
}

/**
 * Whether the situation's `kan` may be declared, and why not.
 * @throws {HandError}
 */
export function judgeKan(hand: string | Hand, situation: Situation): KanVerdict {
  const position = requirePosition(hand, situation)
  const { kan } = position.setting
  if (kan === NONE) throw new HandError([error('no-kan', 'kan', 'Name the tile of the kan.')])
  return judge(position, kindOfFace(kan))
}

/**
 * Every kan that a hand has the tiles for, legal or not. A waiting hand with no `draw` is taken to draw each kan's
 * tile, or with `from` to call it.
 * @throws {HandError}
 */
export function possibleKans(hand: string | Hand, situation?: Situation): KanVerdict[] {
  const position = requirePosition(hand, situation)
  return kindsIn(position.seen)
    .map((kind) => judge(position, kind))
    .filter(({ reason }) => reason !== 'no-tiles')
}
