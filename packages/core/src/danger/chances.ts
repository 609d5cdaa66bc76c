// Each kind's chance of being a wait of one opponent.
import { TENPAI_BY_CALLS } from '../odds/figures.ts'
import { KINDS } from '../tiles/kinds.ts'
import type { DangerSign, TileSafety } from '../types/table.ts'
import type { Clues } from './clues.ts'
import { possibleWaits } from './waits.ts'
import { SIGNS, plainWeight } from './weights.ts'

/** A sign is worth a mention if it makes a tile this many times as dangerous, or as safe. */
const NOTABLE = 1.25

/** The chance that the seat is in tenpai. */
export function readyOf({ inRiichi, melds, calls, turns }: Clues): number {
  const byTurn = TENPAI_BY_CALLS[calls]
  return inRiichi || melds === 4 || !byTurn ? 1 : byTurn[Math.min(turns, byTurn.length - 1)]!
}

/** By kind, the chance that the seat wins on it now. `unread` leaves one sign out, which shows what that sign does. */
export function dealInOf(clues: Clues, unread?: DangerSign): number[] {
  const signs = Object.entries(SIGNS).flatMap(([sign, weigh]) => (sign === unread ? [] : [weigh]))
  const weights = new Array<number>(KINDS).fill(0)
  const pairs = new Array<number>(KINDS).fill(0)
  let total = 0
  for (const wait of possibleWaits()) {
    const plain = plainWeight(wait, clues)
    const weight = plain && signs.reduce((product, weigh) => product * weigh(wait, clues), plain)
    if (wait.form === 'pair') pairs[wait.on[0]!] = weight
    else {
      total += weight
      for (const kind of wait.on) weights[kind]! += weight
    }
  }
  const allPairs = pairs.reduce((sum, weight) => sum + weight)
  pairs.forEach((weight, kind) => {
    const withAnother = weight * (allPairs - weight)
    weights[kind]! += withAnother
    total += withAnother / 2
  })
  const ready = readyOf(clues)
  return weights.map((weight) => weight && ready * (weight / total))
}

/** By kind, the signs that move its chance notably. */
export function signsOf(clues: Clues, dealIn: readonly number[]): TileSafety['signs'][] {
  const unread = (Object.keys(SIGNS) as DangerSign[]).map((sign) => ({ sign, chances: dealInOf(clues, sign) }))
  return dealIn.map((chance, kind) =>
    unread
      .map(({ sign, chances }) => ({ sign, factor: chance > 0 ? chance / chances[kind]! : 1 }))
      .filter(({ factor }) => factor >= NOTABLE || factor <= 1 / NOTABLE),
  )
}
