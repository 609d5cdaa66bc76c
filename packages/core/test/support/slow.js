// Slow, obvious twins of the fast paths. They work on plain lists of kinds and share no code with the source.
import { KINDS } from './hands.js'

const copies = (kinds, kind) => kinds.filter((other) => other === kind).length
const countsOf = (kinds) => KINDS.map((kind) => copies(kinds, kind))
const isOrphan = (kind) => kind >= 27 || kind % 9 === 0 || kind % 9 === 8

/** Every way to fill one suit with up to four sets and a pair, as the copies that it needs of each rank. */
function listGoals(ranks, withRuns) {
  const each = Array.from({ length: ranks }, (_, rank) => rank)
  const sets = [...each.map((r) => [r, r, r]), ...(withRuns ? each.slice(0, 7).map((r) => [r, r + 1, r + 2]) : [])]
  const goals = []
  const extend = (tiles, first) => {
    for (const pair of [[], ...each.map((rank) => [rank, rank])]) {
      const needs = each.map((rank) => copies([...tiles, ...pair], rank))
      if (Math.max(...needs) <= 4) goals.push({ sets: tiles.length / 3, pairs: pair.length / 2, needs })
    }
    if (tiles.length < 12) sets.forEach((set, index) => index >= first && extend([...tiles, ...set], index))
  }
  extend([], 0)
  return goals
}

let goalsBySuit

/** The least that each suit lacks for each number of sets and pairs. */
function cheapestGoals(held, available, suit) {
  goalsBySuit ??= [...Array(3).fill(listGoals(9, true)), listGoals(7, false)]
  const cheapest = new Map()
  for (const { sets, pairs, needs } of goalsBySuit[suit]) {
    let missing = 0
    for (let rank = 0; rank < needs.length; rank++) {
      const kind = suit * 9 + rank
      missing += needs[rank] > available[kind] ? Infinity : Math.max(0, needs[rank] - held[kind])
    }
    const key = 2 * sets + pairs
    if (missing < (cheapest.get(key)?.missing ?? Infinity)) cheapest.set(key, { sets, pairs, missing })
  }
  return [...cheapest.values()]
}

/** The fewest tiles that any complete hand is away, less one. `gone` lists the copies that cannot be drawn. */
export function slowShanten(kinds, gone = []) {
  const held = countsOf(kinds)
  const available = countsOf(gone).map((count) => 4 - count)
  const wanted = Math.floor(kinds.length / 3)
  let partial = [{ sets: 0, pairs: 0, missing: 0 }]
  for (let suit = 0; suit < 4; suit++) {
    const goals = cheapestGoals(held, available, suit)
    partial = partial
      .flatMap((a) =>
        goals.map((b) => ({ sets: a.sets + b.sets, pairs: a.pairs + b.pairs, missing: a.missing + b.missing })),
      )
      .filter(({ sets, pairs }) => sets <= wanted && pairs <= 1)
  }
  const distances = partial.filter(({ sets, pairs }) => sets === wanted && pairs === 1).map(({ missing }) => missing)
  if (kinds.length >= 13) {
    const add = (a, b) => a + b
    const lacking = held.map((count) => Math.max(0, 2 - count)).sort()
    distances.push(lacking.slice(0, 7).reduce(add))
    const orphans = KINDS.filter(isOrphan)
    for (const pair of orphans) {
      distances.push(orphans.map((kind) => Math.max(0, (kind === pair ? 2 : 1) - held[kind])).reduce(add))
    }
  }
  return Math.min(...distances) - 1
}

export function without(kinds, taken) {
  const rest = [...kinds]
  for (const kind of taken) {
    if (!rest.includes(kind)) return undefined
    rest.splice(rest.indexOf(kind), 1)
  }
  return rest
}

/** Every split of some tiles into sets and one pair, or into seven pairs. A split may be listed more than once. */
function slowReadings(kinds) {
  const split = (rest, needsPair) => {
    if (rest.length === 0) return needsPair ? [] : [[]]
    const low = Math.min(...rest)
    const groups = [[low, low, low]]
    if (needsPair) groups.push([low, low])
    if (low < 27 && low % 9 < 7) groups.push([low, low + 1, low + 2])
    return groups.flatMap((group) => {
      const left = without(rest, group)
      return left ? split(left, needsPair && group.length === 3).map((others) => [group, ...others]) : []
    })
  }
  const distinct = [...new Set(kinds)]
  const sevenPairs = distinct.length === 7 && distinct.every((kind) => copies(kinds, kind) === 2)
  return [...split(kinds, true), ...(sevenPairs ? [distinct.map((kind) => [kind, kind])] : [])]
}

/** Why a closed kan of the drawn `kind` is refused in riichi, by the words of the rule. */
export function slowKanRefusal(kinds, kind, { kanInRiichi, fifthCopyInKan }) {
  const waitsOf = (concealed, owned) =>
    KINDS.filter((wait) => (fifthCopyInKan || copies(owned, wait) < 4) && slowReadings([...concealed, wait]).length > 0)
  const before = waitsOf(kinds, kinds)
  const after = waitsOf(without(kinds, [kind, kind, kind]), [...kinds, kind])
  if (String(before) !== String(after)) return 'changes-waits'
  const hasTriplet = (reading) => reading.some((group) => copies(group, kind) === 3)
  const keepsReadings = before.every((wait) => slowReadings([...kinds, wait]).every(hasTriplet))
  return kanInRiichi === 'waits' || keepsReadings ? undefined : 'changes-reading'
}

const lackingFor = (goal, kinds) =>
  goal.filter((kind, index) => copies(goal.slice(0, index + 1), kind) > copies(kinds, kind)).length

const SETS = KINDS.flatMap((kind) => [
  [kind, kind, kind],
  ...(kind < 27 && kind % 9 < 7 ? [[kind, kind + 1, kind + 2]] : []),
])

/** The fewest tiles that some tiles lack to hold so many sets, with no fifth copy. */
export function slowShapeDistance(kinds, sets) {
  const near = SETS.filter((set) => set.some((kind) => kinds.includes(kind)))
  const least = (goal, first, more) => {
    const lacking = lackingFor(goal, kinds)
    if (goal.some((kind) => copies(goal, kind) > 4) || lacking > 3) return Infinity
    const tried =
      more > 0 ? near.slice(first).map((set, index) => least([...goal, ...set], first + index, more - 1)) : []
    return Math.min(lacking + 3 * more, ...tried)
  }
  return least([], 0, sets)
}

/** The fewest tiles that some tiles lack for one set and a pair, where those are within three. */
export function slowSetAndPair(kinds) {
  const goals = SETS.filter((set) => set.some((kind) => kinds.includes(kind))).flatMap((set) =>
    kinds.filter((pair) => copies(set, pair) < 3).map((pair) => [...set, pair, pair]),
  )
  return Math.min(...goals.map((goal) => lackingFor(goal, kinds)))
}

/** The most finished sets that some tiles hold. */
export function slowSets(kinds) {
  const rests = SETS.map((set) => without(kinds, set)).filter(Boolean)
  return Math.max(0, ...rests.map((rest) => 1 + slowSets(rest)))
}

/** The copies left of the tiles that lower a distance. `seen` has the held tiles too. */
export function slowAcceptance(kinds, seen, distance, pool = KINDS) {
  const now = distance(kinds)
  const improving = pool.filter((kind) => copies(seen, kind) < 4 && distance([...kinds, kind]) < now)
  return improving.reduce((sum, kind) => sum + 4 - copies(seen, kind), 0)
}

/** Each upgrade with the acceptance after each of its discards, widest first. */
export function slowUpgrades(kinds, others, distance, pool = KINDS) {
  const seen = [...kinds, ...others]
  const [now, before] = [distance(kinds), slowAcceptance(kinds, seen, distance, pool)]
  return pool.flatMap((drawn) => {
    if (copies(seen, drawn) === 4 || distance([...kinds, drawn]) < now) return []
    const widths = [...new Set(kinds)]
      .filter((cut) => cut !== drawn)
      .map((cut) => [...without(kinds, [cut]), drawn])
      .filter((kept) => distance(kept) === now)
      .map((kept) => slowAcceptance(kept, [...seen, drawn], distance, pool))
      .filter((tiles) => tiles > before)
    return widths.length > 0 ? [[drawn, widths.sort((a, b) => b - a)]] : []
  })
}
