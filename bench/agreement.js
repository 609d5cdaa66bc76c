import { isDeepStrictEqual } from 'node:util'

/** The inputs on which two sides answer differently. */
export function disagreements(inputs, ours, theirs) {
  return inputs.filter((input, index) => !isDeepStrictEqual(ours(input, index), theirs(input, index)))
}

/** There is no point in timing wrong answers. */
export function requireAgreement(what, differing) {
  if (differing.length === 0) return
  throw new Error(`${what} differs on ${differing.length} hands, such as ${JSON.stringify(differing[0])}`)
}

/** What to add to the name of a peer that is timed though it is not always right. */
export function differs(differing, inputs) {
  return differing.length > 0 ? `, differs on ${differing.length} of ${inputs.length.toLocaleString('en')}` : ''
}
