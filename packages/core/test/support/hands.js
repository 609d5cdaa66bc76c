// Seeded hands for the property tests and the benchmark. A kind is 0 to 33: characters, circles, bamboo, honours.

export const KINDS = Array.from({ length: 34 }, (_, kind) => kind)
export const WINDS = ['E', 'S', 'W', 'N']

export const nameOf = (kind) => (kind % 9) + 1 + 'mpsz'[Math.floor(kind / 9)]
export const kindOf = (tile) => 'mpsz'.indexOf(tile[1]) * 9 + (Number(tile[0]) || 5) - 1
/** Joins tiles as people write them, with one suit letter for each stretch. */
export const write = (tiles) => tiles.join('').replace(/([mpsz])(?=\d['"]?\1)/g, '')

export function seeded(seed) {
  let state = seed
  const next = () => {
    state = (state + 0x9e3779b9) | 0
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad)
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32
  }
  const below = (limit) => Math.floor(next() * limit)
  return {
    below,
    chance: (share) => next() < share,
    pick: (items) => items[below(items.length)],
    shuffle: (items) =>
      items
        .map((item) => [next(), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item),
  }
}

/** Few kinds to draw from make flushes, four of a kind, yakuman and close readings common. */
export const NARROW_POOLS = [
  KINDS.slice(0, 9),
  KINDS.slice(10, 15),
  [...KINDS.slice(18, 27), 27, 28, 31],
  [19, 20, 21, 23, 25, 32],
  [0, 8, 9, 17, 18, 26],
  [0, 1, 2, 6, 7, 8, 9, 10, 11, 18, 19, 20, 27, 33],
  [4, ...KINDS.slice(27)],
  KINDS.slice(27),
]
const ORPHANS = KINDS.filter((kind) => kind >= 27 || kind % 9 === 0 || kind % 9 === 8)

/** Kinds dealt from a wall of the pool's tiles, sorted. */
export function deal(random, size, pool = KINDS) {
  const wall = random.shuffle(pool.flatMap((kind) => [kind, kind, kind, kind]))
  return wall.slice(0, size).sort((a, b) => a - b)
}

const copies = (kinds, kind) => kinds.filter((other) => other === kind).length

function randomSet(random, pool) {
  const kind = random.pick(pool)
  const startsRun = kind < 27 && kind % 9 < 7 && pool.includes(kind + 1) && pool.includes(kind + 2)
  if (startsRun && random.chance(0.93)) return [kind, kind + 1, kind + 2]
  if (pool === KINDS && random.chance(0.5)) return randomSet(random, pool)
  return Array(random.chance(pool === KINDS ? 0.05 : 0.2) ? 4 : 3).fill(kind)
}

/** The groups of a complete hand, as lists of kinds. */
export function completeGroups(random, pool) {
  if (pool !== KINDS && random.chance(0.02)) return [...ORPHANS, random.pick(ORPHANS)].map((kind) => [kind])
  if (pool.length > 6 && random.chance(0.04)) {
    const kinds = random.shuffle(pool).slice(0, 7)
    return kinds.map((kind) => [kind, kind])
  }
  for (;;) {
    const groups = [Array(2).fill(random.pick(pool)), ...Array.from({ length: 4 }, () => randomSet(random, pool))]
    const kinds = groups.flat()
    if (kinds.every((kind) => copies(kinds, kind) <= 4)) return groups
  }
}

export function writeMeld(random, kinds, open) {
  const tiles = kinds.map(nameOf)
  if (!open) return write(['0z', tiles[0], tiles[1], '0z'])
  const added = tiles.length === 4 && random.chance(0.5)
  const shown = random.shuffle(tiles.slice(added ? 1 : 0))
  const called = kinds[0] === kinds[1] ? random.below(shown.length) : 0
  return write(shown.with(called, shown[called][0] + (added ? '"' : "'") + shown[called][1]))
}

/** A four-player hand that is complete with its winning tile, with or without a yaku, in a possible situation. */
export function randomWin(random, pool = KINDS) {
  const groups = completeGroups(random, pool)
  const calls = random.chance(0.45)
  const melds = groups
    .map((kinds) => ({ kinds, open: calls && kinds.length > 2 && random.chance(0.5) }))
    .filter(({ kinds, open }) => open || kinds.length === 4)
  const concealed = groups.filter((kinds) => !melds.some((meld) => meld.kinds === kinds)).flat()
  const tiles = concealed.sort((a, b) => a - b).map(nameOf)
  for (const five of ['5m', '5p', '5s']) {
    if (tiles.includes(five) && random.chance(0.3)) tiles[tiles.indexOf(five)] = `0${five[1]}`
  }
  const [winning] = tiles.splice(random.below(tiles.length), 1)

  const [seat, from] = random.shuffle(WINDS)
  const tsumo = random.chance(0.42)
  const situation = { ...(tsumo ? { tsumo: winning } : { ron: winning, from }), seat, round: random.pick(['E', 'S']) }
  const kans = melds.filter(({ kinds }) => kinds.length === 4).length
  const riichi = melds.every(({ open }) => !open) && random.chance(0.7)
  const robbable = groups.flat().filter((kind) => nameOf(kind) === winning.replace('0', '5')).length === 1
  if (riichi) situation[random.chance(0.02) ? 'doubleRiichi' : 'riichi'] = true
  if (tsumo && kans && random.chance(0.2)) situation.rinshan = true
  else if (riichi && random.chance(0.2)) situation.ippatsu = true
  else if (random.chance(0.02))
    situation[tsumo ? 'haitei' : random.pick(['houtei', robbable ? 'chankan' : 'houtei'])] = true

  const seen = groups.flat()
  const indicators = () =>
    Array.from({ length: 1 + kans }, () => {
      seen.push(random.pick(KINDS.filter((kind) => copies(seen, kind) < 4)))
      return nameOf(seen.at(-1))
    })
  situation.doraIndicator = write(indicators())
  if (riichi) situation.uraIndicator = write(indicators())
  if (random.chance(0.4)) situation.honba = 1 + random.below(3)
  if (random.chance(0.6)) situation.sticks = 1 + random.below(2)
  const hand = [write(tiles), ...melds.map(({ kinds, open }) => writeMeld(random, kinds, open))].join(' ')
  return { hand, situation }
}
