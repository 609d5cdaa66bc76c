// Inside the core a group is an integer: its lowest kind in six bits, its type in the next three, and then OPEN.
import type { Group } from '../types/hand.ts'
import { nameOf } from './kinds.ts'

const TYPE_AT = 6
export const KIND = (1 << TYPE_AT) - 1
export const TYPE = 7 << TYPE_AT
export const RUN = 0 << TYPE_AT
export const TRIPLET = 1 << TYPE_AT
export const QUAD = 2 << TYPE_AT
export const PAIR = 3 << TYPE_AT
export const SINGLE = 4 << TYPE_AT
export const OPEN = 8 << TYPE_AT

const TYPES = ['run', 'triplet', 'quad', 'pair', 'single'] as const
const SIZES = [3, 3, 4, 2, 1]

const described = /* @__PURE__ */ new Array<Group>(2 * OPEN)

export function isQuad(group: number): boolean {
  return (group & TYPE) === QUAD
}

function describe(group: number): Group {
  const type = (group & TYPE) >> TYPE_AT
  const tiles = Array.from({ length: SIZES[type]! }, (_, index) => nameOf((group & KIND) + (type ? 0 : index)))
  return Object.freeze({ type: TYPES[type]!, tiles: Object.freeze(tiles), open: group >= OPEN })
}

/** There are only a few hundred groups, so all results share one frozen object for each. */
export function groupOf(group: number): Group {
  return (described[group] ??= describe(group))
}
