// What the core keeps between calls, after far more different suits than its cache holds. Needs --expose-gc.
import { discards, ukeire } from '@tilemark/core'
import { KINDS, NARROW_POOLS, deal, nameOf, randomWin, seeded, write } from '../../packages/core/test/support/hands.js'

function used() {
  globalThis.gc()
  globalThis.gc()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

const random = seeded(3)
const before = used()
const kept = [0, 1].map(() => {
  for (let hand = 0; hand < 15_000; hand++) {
    const pool = random.pick([KINDS, KINDS.slice(0, 18), NARROW_POOLS[0], NARROW_POOLS[2]])
    discards(write(deal(random, 14, pool).map(nameOf)))
    ukeire(randomWin(random, pool).hand)
  }
  return used() - before
})
console.log(JSON.stringify(kept))
