// A split of ours: of those that show how near the hand is, the one that a player would most likely make.
import { WHOLE_HAND, distanceOf } from '../analysis/distance.ts'
import { completions } from '../analysis/waits.ts'
import { namesOf, placingsOf } from '../efficiency/shape-names.ts'
import { type Counts, countOf, kindsIn, sizeOf } from '../tiles/counts.ts'
import { isOrphan } from '../tiles/kinds.ts'
import type { ShapeName } from '../types/analysis.ts'
import { type Kinds, countsOf, takeOut } from './parts.ts'

interface Unit {
  readonly name: ShapeName
  readonly is: 'set' | 'pair' | 'shape' | 'lone'
  /** It decides between splits that are equally near, and roughly follows the tiles that the unit accepts. */
  readonly worth: number
}

const UNITS: readonly Unit[] = [
  { name: 'koutsu', is: 'set', worth: 100 },
  { name: 'shuntsu', is: 'set', worth: 100 },
  { name: 'ryanmen-toitsu', is: 'pair', worth: 11 },
  { name: 'kanchan-toitsu', is: 'pair', worth: 7 },
  { name: 'penchan-toitsu', is: 'pair', worth: 7 },
  { name: 'toitsu', is: 'pair', worth: 5 },
  { name: 'ryanmen', is: 'shape', worth: 8 },
  { name: 'ryankan', is: 'shape', worth: 7 },
  { name: 'kanchan', is: 'shape', worth: 4 },
  { name: 'penchan', is: 'shape', worth: 3 },
  { name: 'floater', is: 'lone', worth: 0 },
]

interface Split extends Readonly<Record<Unit['is'] | 'worth', number>> {
  readonly groups: readonly Kinds[]
}

const NO_GROUPS: Split = { groups: [], set: 0, pair: 0, shape: 0, lone: 0, worth: 0 }

/** Whether melds hold every copy of the tiles that would finish two tiles of a run. */
function isDead(part: Kinds, melded: Counts): boolean {
  return (
    part.length === 2 && sizeOf(melded) > 0 && completions(countsOf(part)).every((kind) => countOf(melded, kind) === 4)
  )
}

/** The worthiest split of some tiles for each number of sets, pairs and shapes. */
function splitsOf(tiles: Counts, melded: Counts, known: Map<string, Split[]>): Split[] {
  const [lowest] = kindsIn(tiles)
  if (lowest === undefined) return [NO_GROUPS]
  const found = known.get(String(tiles))
  if (found) return found
  const best = new Map<string, Split>()
  for (const { name, is, worth } of UNITS) {
    for (const part of placingsOf(name)) {
      if (part[0] !== lowest) continue
      const { rest, lacking } = takeOut(tiles, part)
      if (lacking > 0 || (is === 'shape' && isDead(part, melded))) continue
      for (const after of splitsOf(rest, melded, known)) {
        const split = { ...after, groups: [part, ...after.groups], [is]: after[is] + 1, worth: after.worth + worth }
        const key = String([split.set, split.pair, split.shape])
        if (split.worth > (best.get(key)?.worth ?? -1)) best.set(key, split)
      }
    }
  }
  known.set(String(tiles), [...best.values()])
  return [...best.values()]
}

/** The tiles that a split lacks of a goal, as players count: no more blocks help than the goal has room for. */
function distanceOfSplit({ set, pair, shape }: Split, goal: number): number {
  const [sets, needsPair] = [goal % 5, goal >= 5]
  const head = needsPair && pair > 0 ? 1 : 0
  const unfinished = Math.min(pair - head + shape, sets - set)
  return 2 * (sets - set) - unfinished + (needsPair ? 1 - head : 0)
}

/** Joins each lone tile to a set with which it has a name, as 3 and 456 are a `nobetan`. */
function withLoneTilesJoined(groups: readonly Kinds[]): Kinds[] {
  const joined = [...groups]
  const isSet = (group: Kinds): boolean => /^(?:shuntsu|koutsu)$/.test(namesOf(countsOf(group), 'part')[0] ?? '')
  for (const lone of groups.filter(({ length }) => length === 1)) {
    const at = joined.findIndex((group) => isSet(group) && namesOf(countsOf([...group, ...lone]), 'part').length > 0)
    if (at < 0) continue
    joined[at] = [...joined[at]!, ...lone].sort((one, other) => one - other)
    joined.splice(joined.indexOf(lone), 1)
  }
  return joined
}

const alone = (tiles: Counts): Kinds[] =>
  kindsIn(tiles).flatMap((kind) => Array<Kinds>(countOf(tiles, kind)).fill([kind]))

/** The splits toward seven pairs and thirteen orphans, each with the tiles that it lacks. */
function specialSplits(held: Counts): { groups: Kinds[]; distance: number }[] {
  const kinds = kindsIn(held)
  const paired = kinds.filter((kind) => countOf(held, kind) > 1)
  const orphans = [...kinds.filter(isOrphan), ...paired.filter(isOrphan).slice(0, 1)].sort((one, other) => one - other)
  const withRest = (groups: Kinds[]): Kinds[] => [...groups, ...alone(takeOut(held, groups.flat()).rest)]
  const pairs = withRest(paired.map((kind) => [kind, kind])).sort((one, other) => one[0]! - other[0]!)
  return [
    { groups: pairs, distance: 7 - paired.length + Math.max(0, 7 - kinds.length) },
    { groups: withRest([orphans]), distance: 14 - orphans.length },
  ]
}

export function ownSplit(held: Counts, melded: Counts, goal: number): Kinds[] {
  const [best] = splitsOf(held, melded, new Map()).sort(
    (one, other) => distanceOfSplit(one, goal) - distanceOfSplit(other, goal) || other.worth - one.worth,
  )
  const distance = distanceOf(held, melded, goal)
  const isNearest = goal !== WHOLE_HAND || distanceOfSplit(best!, goal) <= distance
  const special = isNearest ? undefined : specialSplits(held).find((split) => split.distance === distance)
  return special?.groups ?? withLoneTilesJoined(best!.groups)
}
