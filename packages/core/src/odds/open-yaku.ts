// A sieve for calls. It never refuses a hand that could finish open with a yaku, and the search decides the rest.
import { pairFu } from '../scoring/fu.ts'
import type { CountedPosition } from '../situation/position.ts'
import {
  type Counts,
  LOWEST_RUN,
  TERMINALS,
  DIGIT,
  DIGIT_BITS,
  oneAt,
  paired,
  present,
  total,
} from '../tiles/counts.ts'
import { EAST } from '../tiles/kinds.ts'
import { RUN_STARTS } from './call-code.ts'
import { withoutReds } from './red-rank.ts'
import { HONOURS, type Suits } from './suits.ts'

const ENDS = DIGIT * TERMINALS
/** The whole digits of the ranks 4 to 6. */
const MIDDLE = 0o000777000

const tripled = (counts: number): number => paired(counts - present(counts))

export class OpenYaku {
  private readonly suits: Suits
  private readonly position: CountedPosition
  /** The whole digits of the honours whose triplet is a yaku. */
  private readonly valued: number = 0
  private readonly concealed: Counts = [0, 0, 0, 0]
  private readonly melded: Counts = [0, 0, 0, 0]

  constructor(position: CountedPosition, suits: Suits) {
    this.suits = suits
    this.position = position
    for (let rank = 0; rank < 7; rank++) if (pairFu(EAST + rank, position.setting)) this.valued += DIGIT * oneAt(rank)
  }

  /** Whether the search's hand might have a yaku after it takes so many more tiles, and cuts so many. */
  isInSight(takes: number, cuts: number): boolean {
    const { suits, concealed, melded } = this
    for (let index = 0; index < 4; index++) {
      const suit = suits.hand[index]!
      concealed[index] = withoutReds(suits.tilesOf(suit))
      melded[index] = withoutReds(suits.calledOf(suit)) + this.position.hand.melded[index]!
    }
    return this.mayCutDownTo(cuts) || this.mayCollect(takes)
  }

  /** The yaku that forbid tiles: tanyao, a flush and an outside hand. */
  private mayCutDownTo(cuts: number): boolean {
    const [m, p, s, z] = this.concealed
    const { melded } = this
    const numbers = melded[0] | melded[1] | melded[2]
    const orphans = total(m & ENDS) + total(p & ENDS) + total(s & ENDS) + total(z)
    if (orphans <= cuts && !((numbers & ENDS) | melded[HONOURS]) && this.position.setting.rules.openTanyao) return true
    if (!(numbers & MIDDLE) && total(m & MIDDLE) + total(p & MIDDLE) + total(s & MIDDLE) <= cuts) return true
    return (
      (!(melded[1] | melded[2]) && total(p) + total(s) <= cuts) ||
      (!(melded[0] | melded[2]) && total(m) + total(s) <= cuts) ||
      (!(melded[0] | melded[1]) && total(m) + total(p) <= cuts)
    )
  }

  /** The yaku that need tiles: a value triplet, those of three triplets, a straight and three colours. */
  private mayCollect(takes: number): boolean {
    const { concealed, melded } = this
    const [m, p, s] = [concealed[0] + melded[0], concealed[1] + melded[1], concealed[2] + melded[2]]
    const z = concealed[HONOURS] + melded[HONOURS]
    const valued = z & this.valued
    if ((tripled(valued) ? 0 : paired(valued) ? 1 : valued ? 2 : 3) <= takes) return true

    const triplets = total(tripled(m) + tripled(p) + tripled(s) + tripled(z))
    const pairs = total(paired(m) + paired(p) + paired(s) + paired(z))
    if (Math.max(0, 3 - triplets) + Math.max(0, 3 - pairs) <= takes) return true

    if (9 - Math.max(total(present(m)), total(present(p)), total(present(s))) <= takes) return true
    const colours = present(m) + present(p) + present(s)
    for (let rank = 0; rank < RUN_STARTS; rank++) {
      if (9 - total((colours >> (DIGIT_BITS * rank)) & (DIGIT * LOWEST_RUN)) <= takes) return true
    }
    return false
  }
}
