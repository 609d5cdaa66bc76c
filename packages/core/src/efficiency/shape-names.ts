import { type Counts, countOf, kindsIn, plus, sizeOf } from '../tiles/counts.ts'
import { EAST, KINDS, suitOf } from '../tiles/kinds.ts'
import type { ShapeName } from '../types/analysis.ts'

/** A shape is named as a part of a hand, or as the wait of a tenpai one. */
type Use = 'part' | 'wait'

interface Row {
  readonly name: ShapeName
  /** Its digits at their lowest place and at their highest. Mirror images fit too: 223 to 778 also fits 344. */
  readonly between?: readonly [lowest: string, highest?: string]
  /** In place of `between`: so many kinds of any suit, with so many copies of each. */
  readonly alike?: readonly [kinds: number, copies: number]
  /** Whether a pair of any kind may lie beside it. */
  readonly orWithPair?: true
  /** If it names only parts, or only waits. */
  readonly only?: Use
}

/** The digits of tiles that are all of one numbered suit. */
function digitsOf(tiles: Counts): number[] | undefined {
  const kinds = kindsIn(tiles)
  if (kinds.some((kind) => kind >= EAST || suitOf(kind) !== suitOf(kinds[0]!))) return undefined
  return kinds.flatMap((kind) => Array<number>(countOf(tiles, kind)).fill((kind % 9) + 1))
}

function isBetween(tiles: Counts, lowest: string, highest = lowest): boolean {
  const isPlaced = (digits: readonly number[]): boolean => {
    const shift = digits[0]! - Number(lowest[0])
    const inRange = shift >= 0 && digits[0]! <= Number(highest[0])
    return inRange && digits.map((digit) => digit - shift).join('') === lowest
  }
  const digits = digitsOf(tiles)
  return !!digits && (isPlaced(digits) || isPlaced(digits.map((digit) => 10 - digit).reverse()))
}

function areAlike(tiles: Counts, kinds: number, copies: number): boolean {
  return sizeOf(tiles) === kinds * copies && kindsIn(tiles).every((kind) => countOf(tiles, kind) === copies)
}

function fits({ between, alike, orWithPair }: Row, tiles: Counts): boolean {
  if (!between) return areAlike(tiles, ...alike!)
  const pairs = orWithPair ? kindsIn(tiles).filter((kind) => countOf(tiles, kind) > 1) : []
  return [tiles, ...pairs.map((kind) => plus(tiles, kind, -2))].some((part) => isBetween(part, ...between))
}

/** Of two rows that can fit the same tiles, the more specific comes first. */
const ROWS: readonly Row[] = [
  { name: 'happoubijin', between: ['2223456777', '3334567888'] },
  { name: 'tatsumaki', between: ['2223444', '6667888'] },
  { name: 'sanmentan', between: ['1234567', '3456789'] },
  { name: 'entotsu', between: ['23444', '78999'], orWithPair: true },
  { name: 'iipeikou', between: ['112233', '778899'], only: 'part' },
  { name: 'hanare-ryankan', between: ['134568', '245679'], only: 'part' },
  { name: 'ryanmen-kanchan', between: ['233457', '455679'], only: 'part' },
  { name: 'nobetan', between: ['1234', '6789'] },
  { name: 'nakabukure', between: ['1223', '7889'] },
  { name: 'aryanmen', between: ['1123', '6678'] },
  { name: 'ikken-tobi', between: ['1345', '5789'], only: 'part' },
  { name: 'nidouke', between: ['1245', '5689'], only: 'part' },
  { name: 'ryantan', between: ['2223', '7778'] },
  { name: 'kantan', between: ['1113', '7779'] },
  { name: 'pentan', between: ['1112'] },
  { name: 'pentan', between: ['1222'] },
  { name: 'sanmenchan', between: ['23456', '45678'] },
  { name: 'narabi-toitsu', between: ['1122', '8899'], only: 'part' },
  { name: 'tobi-toitsu', between: ['1133', '7799'], only: 'part' },
  { name: 'shanpon', alike: [2, 2] },
  { name: 'ryankan', between: ['135', '579'], only: 'part' },
  { name: 'ryanmen-toitsu', between: ['223', '778'], only: 'part' },
  { name: 'kanchan-toitsu', between: ['113', '779'], only: 'part' },
  { name: 'penchan-toitsu', between: ['112'], only: 'part' },
  { name: 'penchan-toitsu', between: ['122'], only: 'part' },
  { name: 'shuntsu', between: ['123', '789'], only: 'part' },
  { name: 'koutsu', alike: [1, 3], only: 'part' },
  { name: 'ryanmen', between: ['23', '78'] },
  { name: 'kanchan', between: ['13', '79'] },
  { name: 'penchan', between: ['12'] },
  { name: 'toitsu', alike: [1, 2], only: 'part' },
  { name: 'floater', alike: [1, 1], only: 'part' },
  { name: 'tanki', alike: [1, 1], only: 'wait' },
]

function listNames(): ShapeName[] {
  return [...new Set(ROWS.map(({ name }) => name)), 'kokushi', 'kokushi-13']
}

/** Every name that `shape` and `waitNames` give, the more specific first. */
export const SHAPE_NAMES: readonly ShapeName[] = /* @__PURE__ */ listNames()

export function namesOf(tiles: Counts, use: Use): ShapeName[] {
  return ROWS.filter((row) => (row.only ?? use) === use && fits(row, tiles)).map(({ name }) => name)
}

function placingsOfRow({ between, alike }: Row): number[][] {
  if (!between) return Array.from({ length: KINDS }, (_, kind) => Array<number>(alike![1]).fill(kind))
  const [lowest, highest = lowest] = between
  const shifts = Array.from({ length: Number(highest[0]) - Number(lowest[0]) + 1 }, (_, shift) => shift)
  const ranks = shifts.map((shift) => Array.from(lowest, (digit) => Number(digit) - 1 + shift))
  const mirrored = ranks.map((one) => one.map((rank) => 8 - rank).reverse())
  const distinct = new Map([...ranks, ...mirrored].map((one) => [String(one), one]))
  return [0, 9, 18].flatMap((first) => Array.from(distinct.values(), (one) => one.map((rank) => first + rank)))
}

const placings = /* @__PURE__ */ new Map<ShapeName, readonly (readonly number[])[]>()

/** Every list of kinds, ascending, that has a name. A `shanpon` has those of one of its pairs. */
export function placingsOf(name: ShapeName): readonly (readonly number[])[] {
  if (!placings.has(name)) placings.set(name, ROWS.filter((row) => row.name === name).flatMap(placingsOfRow))
  return placings.get(name)!
}
