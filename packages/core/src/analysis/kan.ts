import { HandError, error } from '../diagnostics.ts'
import * as Field from '../situation/fields.ts'
import { type Position, requirePosition } from '../situation/position.ts'
import { countOf, kindsIn, plus } from '../tiles/counts.ts'
import { OPEN, QUAD, TRIPLET } from '../tiles/groups.ts'
import { NONE, isOrphan, kindOf, nameOf } from '../tiles/kinds.ts'
import type { KanRefusal, KanVerdict } from '../types/analysis.ts'
import type { Hand } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'
import { testKanInRiichi } from './kan-in-riichi.ts'

/** The first reason against a kan that lies in the state of the table. */
function tableRefusal({ hand, setting }: Position, called: boolean): KanRefusal | undefined {
  const { stated } = setting
  if (setting.wall === 0 || stated & (Field.HAITEI | Field.HOUTEI)) return 'last-tile'
  if (Math.max(setting.kans, hand.melds.filter((meld) => meld & QUAD).length) >= 4) return 'fifth-kan'
  if (stated & Field.AFTER_CALL && !called) return 'after-call'
  return stated & Field.ANY_RIICHI && called ? 'in-riichi' : undefined
}

function judge(position: Position, kind: number): KanVerdict {
  const { hand, setting, tile, held, seen } = position
  const { stated, rules } = setting
  const called = (stated & Field.FROM) !== 0
  const added = !called && hand.melds.includes(kind | TRIPLET | OPEN)
  const type = called ? 'open-kan' : added ? 'added-kan' : 'closed-kan'
  const robbedBy = added ? 'anyone' : !called && rules.kokushiRobsKan && isOrphan(kind) ? 'kokushi' : 'nobody'

  // With no draw stated, the kan's own tile is the one that arrived, if it can be.
  const written = tile === NONE && hand.size % 3 === 2
  const arrived = tile === NONE ? written || countOf(seen, kind) < 4 : tile === kind
  const copies = countOf(held, kind) + (arrived && !written ? 1 : 0)
  const refusal = copies < (added ? 1 : 4) || (called && !arrived) ? 'no-tiles' : tableRefusal(position, called)
  const inRiichi = !refusal && stated & Field.ANY_RIICHI
  const evidence = !inRiichi
    ? refusal && { reason: refusal }
    : arrived
      ? testKanInRiichi(position, written ? plus(held, kind, -1) : held, kind)
      : { reason: 'not-drawn-tile' as const }
  const legal = !evidence?.reason
  const consequence = inRiichi && !legal ? { consequence: rules.illegalKan } : undefined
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
  return judge(position, kindOf(kan))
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
