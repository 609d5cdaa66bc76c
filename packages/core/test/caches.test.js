import { shanten, ukeire } from '@tilemark/core'
import { expect, test } from 'vitest'
import { nameOf, seeded, write } from './support/hands.js'
import { slowShanten } from './support/slow.js'

test('answers stay right while the caches fill up and start afresh', () => {
  const random = seeded(7)
  const watched = '34567m2388p1s455z'
  const improving = ukeire(watched)
  // Flushes with melds in their own suit: far more different suits than the cache holds.
  for (let round = 0; round < 45_000; round++) {
    const wall = Array.from({ length: 36 }, (_, tile) => tile >> 2)
    const low = random.below(7)
    const meld = random.chance(0.7) ? [low, low + 1, low + 2] : []
    for (const kind of meld) wall.splice(wall.indexOf(kind), 1)
    const kinds = Array.from({ length: 14 - meld.length }, () => wall.splice(random.below(wall.length), 1)[0])
    const found = shanten(`${write(kinds.map(nameOf))} ${meld.map(nameOf).join('').replace('m', "'m")}`)
    if (round % 750 > 0) continue
    expect(found).toBe(slowShanten(kinds, meld))
    expect(ukeire(watched)).toEqual(improving)
  }
})
