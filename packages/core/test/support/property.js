import fc from 'fast-check'
import { seeded } from './hands.js'

/** Checks a property of whatever it draws from a seeded source. */
export function forAll(numRuns, check) {
  const property = fc.property(fc.noBias(fc.noShrink(fc.integer())), (seed) => void check(seeded(seed)))
  fc.assert(property, { numRuns })
}
