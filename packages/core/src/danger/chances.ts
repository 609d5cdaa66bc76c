// Each kind's chance of being a wait of one opponent.
import { TENPAI_BY_CALLS } from '../odds/figures.ts'
import { KINDS } from '../tiles/kinds.ts'
import type { DangerSign, TileSafety } from '../types/table.ts'
import type { Clues } from './clues.ts'
import { type PossibleWait, possibleWaits } from './waits.ts'
import { SIGNS, plainWeight } from './weights.ts'

/** A sign is worth a mention if it makes a tile this many times as dangerous, or as safe. */
const NOTABLE = 1.25

/** The chance that the seat is in tenpai. */
export function readyOf({ inRiichi, melds, calls, turns }: Clues): number {
  const byTurn = TENPAI_BY_CALLS[calls]
  return inRiichi || melds === 4 || !byTurn ? 1 : byTurn[Math.min(turns, byTurn.length - 1)]!
}

interface Weighed {
  readonly wait: PossibleWait
  readonly weight: number
  /** Each sign's part in that weight. */
  readonly bySign: readonly number[]
}

function weighWaits(clues: Clues): Weighed[] {
  const signs = Object.values(SIGNS)
  const weighed: Weighed[] = []
  for (const wait of possibleWaits()) {
    const plain = plainWeight(wait, clues)
    if (plain === 0) continue
    const bySign = signs.map((weigh) => weigh(wait, clues))
    weighed.push({ wait, bySign, weight: bySign.reduce((product, part) => product * part, plain) })
  }
  return weighed
}

/** By kind, the share of all the weight that waits on it. `unread` is the place of a sign to leave out. */
function sharesOf(weighed: readonly Weighed[], unread?: number): number[] {
  const weights = new Array<number>(KINDS).fill(0)
  const pairs = new Array<number>(KINDS).fill(0)
  let total = 0
  for (const { wait, weight: full, bySign } of weighed) {
    const weight = unread === undefined ? full : full / bySign[unread]!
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
  return weights.map((weight) => weight && Math.min(1, weight / total))
}

/** By kind, the chance that the seat wins on it now, and the signs that move that chance notably. */
export function dangerOf(clues: Clues): Pick<TileSafety, 'dealIn' | 'signs'>[] {
  const weighed = weighWaits(clues)
  const ready = readyOf(clues)
  const unread = (Object.keys(SIGNS) as DangerSign[]).map((sign, place) => ({ sign, shares: sharesOf(weighed, place) }))
  return sharesOf(weighed).map((share, kind) => ({
    dealIn: ready * share,
    signs: unread
      .map(({ sign, shares }) => ({ sign, factor: share > 0 ? share / shares[kind]! : 1 }))
      .filter(({ factor }) => factor >= NOTABLE || factor <= 1 / NOTABLE),
  }))
}
