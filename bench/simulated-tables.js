// Seeded tables at which one seat is in riichi. Four simple players cut for the widest hand and never call. The first
// in tenpai declares riichi, and the others then cut its safe tiles unless they are near tenpai themselves.
import { discards, doraTiles, kindOf, writeTiles } from '@tilemark/core'
import { KINDS, WINDS, nameOf, seeded } from '../packages/core/test/support/hands.js'

const SEAT_NAMES = ['east', 'south', 'west', 'north']
const DEAD_WALL = 14

/** How much a player likes to keep a tile, as a share of the hand's width. */
function liking(tile, dora) {
  const rank = Number(kindOf(tile)[0])
  const forShape = tile[1] === 'z' ? 0 : Math.min(rank, 10 - rank, 3) * 0.02
  return forShape + (tile === dora || tile[0] === '0' ? 0.25 : 0)
}

function chooseDiscard(hand, seen, dora, safe, random) {
  const rows = discards(writeTiles(hand), { seen: writeTiles(seen) })
  const safeRows = rows.filter(({ tile }) => safe.has(kindOf(tile)))
  const open = rows[0].shanten > 0 && safeRows.length > 0 && random.chance(0.85) ? safeRows : rows
  const worth = ({ tile, left }) => (left + 1) * (1 - liking(tile, dora) + random.below(100) / 1000)
  return open
    .filter(({ shanten }) => shanten === open[0].shanten)
    .map((row) => [worth(row), row])
    .sort(([a], [b]) => b - a)[0][1]
}

/** Each moment of one hand at which a player must discard against the riichi. */
function* momentsOf(random) {
  const tiles = KINDS.flatMap((kind) => [0, 1, 2, 3].map((copy) => [nameOf(kind), copy]))
  const wall = random.shuffle(tiles.map(([tile, copy]) => (copy === 0 && /5[mps]/.test(tile) ? '0' + tile[1] : tile)))
  const [doraIndicator] = wall.splice(0, DEAD_WALL)
  const [dora] = doraTiles({ doraIndicator }).dora
  const hands = WINDS.map(() => wall.splice(0, 13))
  const rivers = WINDS.map(() => [])
  const safe = new Set()
  let riichi
  for (let step = 0; wall.length > 0; step++) {
    const seat = step % 4
    const hand = hands[seat]
    hand.push(wall.pop())
    const isLocked = seat === riichi?.seat
    if (riichi && !isLocked) {
      const turn = rivers[seat].length + 1
      yield { hand: [...hand], seat, turn, doraIndicator, rivers: rivers.map((river) => [...river]), riichi, step }
    }
    const row = isLocked ? undefined : chooseDiscard(hand, [doraIndicator, ...rivers.flat()], dora, safe, random)
    const tile = row?.tile ?? hand.at(-1)
    if (riichi?.waits.includes(kindOf(tile))) return
    rivers[seat].push(...hand.splice(hand.lastIndexOf(tile), 1))
    if (riichi) safe.add(kindOf(tile))
    else if (row.shanten === 0 && row.left > 1) {
      const waits = row.improving.map((wait) => wait.tile)
      if (rivers[seat].some((discard) => waits.includes(kindOf(discard)))) continue
      riichi = { seat, place: rivers[seat].length - 1, waits, step }
      for (const discard of rivers[seat]) safe.add(kindOf(discard))
    }
  }
}

export function* simulatedMoments(seed, hands) {
  const random = seeded(seed)
  for (let played = 0; played < hands; played++) yield* momentsOf(random)
}

/** A moment as a situation, with the rivers of these seats. */
export function situationOf({ seat, turn, doraIndicator, rivers, riichi }, seats) {
  const written = (owner) =>
    rivers[owner]
      .map((tile, place) => (owner === riichi.seat && place === riichi.place ? `${tile[0]}'${tile[1]}` : tile))
      .join('')
  const field = (owner) => (owner === seat ? 'discards' : `${SEAT_NAMES[owner]}Discards`)
  const shown = seats.filter((owner) => rivers[owner].length > 0).map((owner) => [field(owner), written(owner)])
  return { seat: WINDS[seat], turn, doraIndicator, ...Object.fromEntries(shown) }
}
