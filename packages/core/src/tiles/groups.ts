// Inside the core a group is an integer: its lowest kind, plus its type, plus OPEN.
import type { Group } from '../types/hand.ts'
import { nameOf } from './kinds.ts'

export const KIND = 63
export const TYPE = 0x1c0
export const RUN = 0
export const TRIPLET = 0x40
export const QUAD = 0x80
export const PAIR = 0xc0
export const SINGLE = 0x100
export const OPEN = 0x200

const TYPES = ['run', 'triplet', 'quad', 'pair', 'single'] as const
const SIZES = [3, 3, 4, 2, 1]

const described: Group[] = /* @__PURE__ */ new Array(2 * OPEN)

function describe(group: number): Group {
  const type = (group & TYPE) >> 6
  const tiles = Array.from({ length: SIZES[type]! }, (_, index) => nameOf((group & KIND) + (type ? 0 : index)))
  return Object.freeze({ type: TYPES[type]!, tiles: Object.freeze(tiles), open: group >= OPEN })
}

/** There are only a few hundred groups, so all results share one frozen object for each. */
export function groupOf(group: number): Group {
  return (described[group] ??= describe(group))
}
