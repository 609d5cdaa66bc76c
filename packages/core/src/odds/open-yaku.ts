// A sieve for calls. It never refuses a hand that could finish open with a yaku, and the search decides the rest.
//
// Each suit notes what it must cut or take for each yaku, in fields of a few integers. One sum then adds up the suits,
// and one subtraction compares every field.
import { pairFu } from '../scoring/fu.ts'
import type { CountedPosition } from '../situation/position.ts'
import { DIGIT, DIGIT_BITS, LOWEST_RUN, TERMINALS, digitAt, paired, present, total } from '../tiles/counts.ts'
import { EAST } from '../tiles/kinds.ts'
import { RUN_STARTS } from './call-code.ts'
import { withoutReds } from './red-rank.ts'
import { HONOURS, SIEVE_NOTES, type Suits } from './suits.ts'

/** Six bits each, for the tiles that tanyao forbids, an outside hand, and a flush in each suit. Never 0 once noted. */
const TO_CUT = SIEVE_NOTES
const CUT_BITS = 6
const EACH_CUT = 0o0101010101
const NOTED = 1 << 30
/** A forbidden tile in a meld counts as this many, and no suit counts for more. */
const MOST = 7

/** Four bits each, for the tiles that three colours lack from each rank. */
const FOR_COLOURS = SIEVE_NOTES + 1
/** The same for each suit's straight, and for a value triplet. Above those, the kinds held thrice and twice. */
const FOR_ONE_SUIT = SIEVE_NOTES + 2
const TAKE_BITS = 4
const EACH_COLOURS = 0x1111111
const EACH_SUIT = 0x1111
const TRIPLETS_AT = 16
const PAIRS_AT = 20

const ENDS = DIGIT * TERMINALS
/** The whole digits of the ranks 4 to 6. */
const MIDDLE = 0o000777000
const ALL = 0o777777777

/** Whether any field is at most a limit. `each` has a 1 in every field, and `top` is the value of a field's top bit. */
function anyAtMost(fields: number, limit: number, each: number, top: number): boolean {
  return (((top + Math.min(limit, MOST)) * each - fields) & (top * each)) !== 0
}

export class OpenYaku {
  private readonly suits: Suits
  private readonly position: CountedPosition

  constructor(position: CountedPosition, suits: Suits) {
    this.suits = suits
    this.position = position
  }

  private lackingInOneSuit(index: number, tiles: number): number {
    if (index !== HONOURS) return 9 - total(present(tiles))
    let most = 0
    for (let rank = 0; rank < 7; rank++) {
      if (pairFu(EAST + rank, this.position.setting)) most = Math.max(most, digitAt(tiles, rank))
    }
    return Math.max(0, 3 - most)
  }

  private makeNotes(index: number, suit: number): void {
    const { suits, position } = this
    const concealed = withoutReds(suits.tilesOf(suit))
    const melded = withoutReds(suits.calledOf(suit)) + position.hand.melded[index]!
    const toCut = (ranks: number): number => (melded & ranks ? MOST : Math.min(MOST, total(concealed & ranks)))
    const isNumbered = index !== HONOURS
    let cuts = position.setting.rules.openTanyao ? toCut(isNumbered ? ENDS : ALL) : MOST
    if (isNumbered) cuts += toCut(MIDDLE) << CUT_BITS
    for (let flush = 0; flush < 3 && isNumbered; flush++) {
      if (flush !== index) cuts += toCut(ALL) << (CUT_BITS * (2 + flush))
    }
    suits.setCell(suit, TO_CUT, cuts | NOTED)

    const tiles = concealed + melded
    let colours = 0
    for (let rank = 0; rank < RUN_STARTS && isNumbered; rank++) {
      colours += (3 - total((present(tiles) >> (DIGIT_BITS * rank)) & LOWEST_RUN)) << (TAKE_BITS * rank)
    }
    suits.setCell(suit, FOR_COLOURS, colours)
    const tallies = (total(paired(tiles - present(tiles))) << TRIPLETS_AT) + (total(paired(tiles)) << PAIRS_AT)
    suits.setCell(suit, FOR_ONE_SUIT, (this.lackingInOneSuit(index, tiles) << (TAKE_BITS * index)) + tallies)
  }

  /** Whether the search's hand might have a yaku after it takes so many more tiles, one or more, and cuts so many. */
  isInSight(takes: number, cuts: number): boolean {
    const { suits } = this
    let toCut = 0
    for (let index = 0; index < 4; index++) {
      const suit = suits.hand[index]!
      if (suits.cell(suit, TO_CUT) === 0) this.makeNotes(index, suit)
      toCut += suits.cell(suit, TO_CUT) - NOTED
    }
    if (anyAtMost(toCut, cuts, EACH_CUT, 32)) return true
    const inOneSuit = suits.sumOf(FOR_ONE_SUIT)
    const [triplets, pairs] = [(inOneSuit >> TRIPLETS_AT) & 15, inOneSuit >> PAIRS_AT]
    return (
      anyAtMost(inOneSuit & 0xffff, takes, EACH_SUIT, 8) ||
      anyAtMost(suits.sumOf(FOR_COLOURS), takes, EACH_COLOURS, 8) ||
      Math.max(0, 3 - triplets) + Math.max(0, 3 - pairs) <= takes
    )
  }
}
