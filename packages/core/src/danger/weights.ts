// How likely each wait is, as a product of weights. Only their ratios mean anything.
import {
  AFTER_RED_FIVE,
  DISCARD_POWERS,
  DISCARD_WEIGHTS,
  DORA_WEIGHTS,
  HASTY_RIICHI,
  HONOUR_WEIGHTS,
  OPEN_WAITS,
  RIICHI_TILE_GROWTH,
  SHARE_DRAWN,
  SINGLE_AFTER_MIDDLE,
  WAIT_WEIGHTS,
} from '../odds/figures.ts'
import { EAST, isOrphan, isRedFace, kindOfFace, suitOf } from '../tiles/kinds.ts'
import type { DangerSign } from '../types/table.ts'
import type { Clues } from './clues.ts'
import { type PossibleWait, type WaitForm, fromEnd } from './waits.ts'

/** What a discard and a held tile would have made together. */
type Link = 'pair' | 'two-sided' | 'edge' | 'closed'

/** The concealed tiles that a wait takes, with the hand's pair. */
const ROOM = { 'three-sided': 7, 'two-sided': 4, closed: 4, edge: 4, pair: 4, single: 1 } as const

/** A three-sided wait is read as a two-sided one. */
function readAs(form: WaitForm): Exclude<WaitForm, 'three-sided'> {
  return form === 'three-sided' ? 'two-sided' : form
}

/** The chance of having drawn a wait's tiles. It is scaled so that one copy left counts as 1, and four as about 3. */
function waysOf({ form, held }: PossibleWait, { left, inPlay }: Clues): number {
  const drawn = (kind: number): number => SHARE_DRAWN * inPlay(kind)
  const some = (kind: number): number => 1 - (1 - drawn(kind)) ** left(kind)
  if (form !== 'pair') return held.reduce((product, kind) => (product * some(kind)) / SHARE_DRAWN, 1)
  const kind = held[0]!
  const justOne = left(kind) * drawn(kind) * (1 - drawn(kind)) ** (left(kind) - 1)
  return left(kind) < 2 ? 0 : (some(kind) - justOne) / SHARE_DRAWN ** 2
}

function formWeight({ form, held }: PossibleWait, { isValueHonour }: Clues): number {
  const kind = held[0]!
  if (kind < EAST) return WAIT_WEIGHTS[form][Math.min(fromEnd(kind), fromEnd(held.at(-1)!))]!
  return HONOUR_WEIGHTS[form === 'single' ? 'single' : isValueHonour(kind) ? 'valuePair' : 'guestPair']
}

/** Open hands and hasty riichi have more poor waits. */
function handWeight({ form, on }: PossibleWait, { inRiichi, chosen, calls }: Clues): number {
  const weight = calls > 0 ? OPEN_WAITS[form] : inRiichi && on.length === 1 ? HASTY_RIICHI ** (1 / chosen.length) : 1
  return form === 'pair' ? Math.sqrt(weight) : weight
}

/** The weight of a wait before any sign is read. A tile that may have passed is as likely to have as not. */
export function plainWeight(wait: PossibleWait, clues: Clues): number {
  const { genbutsu, unsure, melds } = clues
  if (ROOM[wait.form] > 13 - 3 * melds || wait.on.some((kind) => genbutsu.has(kind))) return 0
  const doubts = wait.on.filter((kind) => unsure.includes(kind)).length
  return (waysOf(wait, clues) * formWeight(wait, clues) * handWeight(wait, clues)) / 2 ** doubts
}

function linkOf(discard: number, { held }: PossibleWait): Link | undefined {
  const [low, high] = [held[0]!, held.at(-1)!]
  if (discard >= EAST || suitOf(discard) !== suitOf(low)) return undefined
  const nearest = Math.min(high, Math.max(low, discard))
  const gap = Math.abs(discard - nearest)
  if (gap === 1) return isOrphan(discard) || isOrphan(nearest) ? 'edge' : 'two-sided'
  return gap === 0 ? 'pair' : gap === 2 ? 'closed' : undefined
}

function discardWeight(face: number, wait: PossibleWait, when: keyof typeof DISCARD_WEIGHTS): number | undefined {
  const weights: Partial<Record<Link, number>> = DISCARD_WEIGHTS[when][readAs(wait.form)]
  const link = linkOf(kindOfFace(face), wait)
  return link && weights[link]
}

/** Discards near one wait partly tell the same thing, so n of them count as the root of n. */
function byDiscards(wait: PossibleWait, { chosen, inRiichi }: Clues): number {
  const { later, terminal } = DISCARD_POWERS
  let [near, byNear, byMiddles] = [0, 1, 1]
  for (const [place, face] of (inRiichi ? chosen.slice(0, -1) : chosen).entries()) {
    const [kind, power] = [kindOfFace(face), later ** place]
    if (wait.form === 'single' && kind < EAST && fromEnd(kind) > 1) byMiddles *= SINGLE_AFTER_MIDDLE ** power
    const weight = discardWeight(face, wait, 'early')
    if (weight === undefined) continue
    byNear *= weight ** (isOrphan(kind) ? power * terminal : power)
    near++
  }
  return byMiddles * byNear ** (1 / Math.sqrt(near || 1))
}

function byRiichiTile(wait: PossibleWait, { chosen, inRiichi }: Clues): number {
  const weight = inRiichi ? discardWeight(chosen.at(-1)!, wait, 'riichi') : undefined
  const { perTurn, turn } = RIICHI_TILE_GROWTH
  return weight === undefined ? 1 : weight * perTurn ** (chosen.length - turn)
}

function byDora({ form, held, on }: PossibleWait, { dora }: Clues): number {
  const { holds, awaits } = DORA_WEIGHTS
  const has = (kinds: readonly number[]): boolean => kinds.some((kind) => dora.includes(kind))
  return has(held) ? holds[readAs(form)] : has(on) ? awaits[readAs(form)] : 1
}

/** A seat that cut a red five would have cut a plain one first. A red five that is still out counts as a dora. */
function byRedFive({ form, held }: PossibleWait, { chosen, left, redsLeft }: Clues): number {
  const five = held.find((kind) => kind < EAST && kind % 9 === 4)
  if (five === undefined || left(five) === 0) return 1
  if (chosen.some((face) => isRedFace(face) && kindOfFace(face) === five)) return AFTER_RED_FIVE
  const chance = Math.min(1, ((form === 'pair' ? 2 : 1) * redsLeft(five)) / left(five))
  return 1 + chance * (DORA_WEIGHTS.holds[readAs(form)] - 1)
}

export const SIGNS: Readonly<Record<DangerSign, (wait: PossibleWait, clues: Clues) => number>> = {
  dora: byDora,
  discards: byDiscards,
  'riichi-tile': byRiichiTile,
  'red-five': byRedFive,
}
