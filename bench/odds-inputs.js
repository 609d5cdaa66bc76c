// Hands for odds, as `{ hand, situation, shanten }`.
import { shanten } from '@tilemark/core'
import { readFileSync } from 'node:fs'
import { KINDS, WINDS, nameOf, seeded, write } from '../packages/core/test/support/hands.js'
import { winOf } from './inputs.js'

const WALL = KINDS.flatMap((kind) =>
  [0, 1, 2, 3].map((copy) => (kind < 27 && kind % 9 === 4 && copy === 0 ? `0${nameOf(kind)[1]}` : nameOf(kind))),
)

/** A dealt hand, played with any discard that keeps its shanten until it has the one wanted. */
function playedTo(wanted, random) {
  const wall = random.shuffle(WALL)
  let tiles = wall.splice(0, 14)
  const shantenOf = (some) => shanten(write(some))
  while (shantenOf(tiles) > wanted && wall.length > 1) {
    const cuts = tiles.map((_, index) => tiles.toSpliced(index, 1))
    tiles = [...random.pick(cuts.filter((kept) => shantenOf(kept) === shantenOf(tiles))), wall.pop()]
  }
  if (shantenOf(tiles) !== wanted) return playedTo(wanted, random)
  const situation = { seat: random.pick(WINDS), doraIndicator: wall.pop(), turn: 2 + random.below(13) }
  return { hand: write(tiles), situation, shanten: wanted }
}

export function seededHands(wanted, count) {
  const random = seeded(4 + wanted)
  return Array.from({ length: count }, () => playedTo(wanted, random))
}

/** The hands in a file with a JSON object on each line: `{ "example": BODY }`. */
export function handsInFile(path) {
  const lines = readFileSync(path, 'utf8').split('\n').filter(Boolean)
  return lines.map((line) => winOf(JSON.parse(line).example)).map((read) => ({ ...read, shanten: shanten(read.hand) }))
}
