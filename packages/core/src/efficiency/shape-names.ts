import { type Counts, countOf, kindsIn, plus, sizeOf } from '../tiles/counts.ts'
import { EAST, suitOf } from '../tiles/kinds.ts'
import type { ShapeName } from '../types/analysis.ts'

/** A shape is named as a part of a hand, or as the wait of a tenpai one. */
type Use = 'part' | 'wait'

interface Row {
  readonly name: ShapeName
  readonly fits: (tiles: Counts) => boolean
  /** If it names only parts, or only waits. */
  readonly only?: Use
}

/** The digits of tiles that are all of one numbered suit. */
function digitsOf(tiles: Counts): number[] | undefined {
  const kinds = kindsIn(tiles)
  if (kinds.some((kind) => kind >= EAST || suitOf(kind) !== suitOf(kinds[0]!))) return undefined
  return kinds.flatMap((kind) => Array<number>(countOf(tiles, kind)).fill((kind % 9) + 1))
}

/** A pattern anywhere from its `lowest` place to its `highest`, or its mirror image: 223 to 778 also fits 344. */
function between(lowest: string, highest = lowest): Row['fits'] {
  const isPlaced = (digits: readonly number[]): boolean => {
    const shift = digits[0]! - Number(lowest[0])
    const inRange = shift >= 0 && digits[0]! <= Number(highest[0])
    return inRange && digits.map((digit) => digit - shift).join('') === lowest
  }
  return (tiles) => {
    const digits = digitsOf(tiles)
    return !!digits && (isPlaced(digits) || isPlaced(digits.map((digit) => 10 - digit).reverse()))
  }
}

/** So many kinds of any suit, with so many copies of each. */
function alike(kinds: number, copies: number): Row['fits'] {
  return (tiles) => sizeOf(tiles) === kinds * copies && kindsIn(tiles).every((kind) => countOf(tiles, kind) === copies)
}

function withOrWithoutPair(fits: Row['fits']): Row['fits'] {
  return (tiles) =>
    fits(tiles) || kindsIn(tiles).some((kind) => countOf(tiles, kind) > 1 && fits(plus(tiles, kind, -2)))
}

/** Of two rows that can fit the same tiles, the more specific comes first. */
function listRows(): Row[] {
  return [
    { name: 'happoubijin', fits: between('2223456777', '3334567888') },
    { name: 'tatsumaki', fits: between('2223444', '6667888') },
    { name: 'sanmentan', fits: between('1234567', '3456789') },
    { name: 'entotsu', fits: withOrWithoutPair(between('23444', '78999')) },
    { name: 'iipeikou', fits: between('112233', '778899'), only: 'part' },
    { name: 'hanare-ryankan', fits: between('134568', '245679'), only: 'part' },
    { name: 'ryanmen-kanchan', fits: between('233457', '455679'), only: 'part' },
    { name: 'nobetan', fits: between('1234', '6789') },
    { name: 'nakabukure', fits: between('1223', '7889') },
    { name: 'aryanmen', fits: between('1123', '6678') },
    { name: 'ikken-tobi', fits: between('1345', '5789'), only: 'part' },
    { name: 'nidouke', fits: between('1245', '5689'), only: 'part' },
    { name: 'ryantan', fits: between('2223', '7778') },
    { name: 'kantan', fits: between('1113', '7779') },
    { name: 'pentan', fits: between('1112') },
    { name: 'pentan', fits: between('1222') },
    { name: 'sanmenchan', fits: between('23456', '45678') },
    { name: 'narabi-toitsu', fits: between('1122', '8899'), only: 'part' },
    { name: 'tobi-toitsu', fits: between('1133', '7799'), only: 'part' },
    { name: 'shanpon', fits: alike(2, 2) },
    { name: 'ryankan', fits: between('135', '579'), only: 'part' },
    { name: 'ryanmen-toitsu', fits: between('223', '778'), only: 'part' },
    { name: 'kanchan-toitsu', fits: between('113', '779'), only: 'part' },
    { name: 'penchan-toitsu', fits: between('112'), only: 'part' },
    { name: 'penchan-toitsu', fits: between('122'), only: 'part' },
    { name: 'shuntsu', fits: between('123', '789'), only: 'part' },
    { name: 'koutsu', fits: alike(1, 3), only: 'part' },
    { name: 'ryanmen', fits: between('23', '78') },
    { name: 'kanchan', fits: between('13', '79') },
    { name: 'penchan', fits: between('12') },
    { name: 'toitsu', fits: alike(1, 2), only: 'part' },
    { name: 'floater', fits: alike(1, 1), only: 'part' },
    { name: 'tanki', fits: alike(1, 1), only: 'wait' },
  ]
}

const ROWS = /* @__PURE__ */ listRows()

function listNames(): ShapeName[] {
  return [...new Set(ROWS.map(({ name }) => name)), 'kokushi', 'kokushi-13']
}

/** Every name that `shape` and `waitNames` give, the more specific first. */
export const SHAPE_NAMES: readonly ShapeName[] = /* @__PURE__ */ listNames()

export function namesOf(tiles: Counts, use: Use): ShapeName[] {
  return ROWS.filter(({ fits, only = use }) => only === use && fits(tiles)).map(({ name }) => name)
}
