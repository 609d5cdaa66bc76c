// What shanten and ukeire need to know of one suit, in a hash table of fixed size. Nothing is computed ahead, and
// nothing about a whole hand is kept.
import { EACH_HONOUR, EACH_RANK, TERMINALS, paired, present, total } from '../tiles/counts.ts'
import { MAX_PROFILES, forgetProfiles, numberOf, numbers } from './profiles.ts'
import { suitDistances } from './suit-distance.ts'

// A suit's summary is one integer: its profile, and then four tallies of four bits each. Adding the summaries of four
// suits adds up each tally.
export const PAIRS_AT = 11
export const PROFILE = (1 << PAIRS_AT) - 1
export const KINDS_AT = 15
export const ORPHANS_AT = 19
export const ORPHAN_PAIRS_AT = 23
const TALLY = 15

/** Added to a suit's `gone`, it makes the suit the honours. */
export const HONOUR_SUIT = 1 << 27

// A slot is four integers: the held tiles, the gone tiles, the summary, and whether its draws are known.
const SUMMARY = 2
const HAS_DRAWS = 3
const SLOT_BITS = 15
const SLOTS = 1 << SLOT_BITS
// Large odd multipliers, which spread the suits over the slots.
const MIX_GONE = 0x2c1b3c6d
const MIX_ALL = 0x9e3779b1
const MAX_SUITS = 20_000
/** More profiles than one question can add. */
const SPARE_PROFILES = 16

/** A function, since a bundler keeps an unused `new` that has arithmetic in its argument. */
function newTable(): Int32Array {
  return new Int32Array(4 * SLOTS)
}

const table = /* @__PURE__ */ newTable()
/** Four more for each slot. They lie apart, so that shanten alone touches half the memory. */
const draws = /* @__PURE__ */ newTable()
let suits = 0

/** Starts afresh if the caches are full. Call it before a question, since it ends all slots and profiles. */
export function makeRoom(): void {
  if (suits < MAX_SUITS && numbers.size < MAX_PROFILES - SPARE_PROFILES) return
  table.fill(0)
  draws.fill(0)
  suits = 0
  forgetProfiles()
}

function learnSuit(slot: number, held: number, gone: number): number {
  const honours = gone >= HONOUR_SUIT
  const orphans = honours ? EACH_HONOUR : TERMINALS
  suits++
  table[slot] = held
  table[slot + 1] = gone
  table[slot + SUMMARY] =
    numberOf(suitDistances(held, gone, honours)) |
    (total(paired(held)) << PAIRS_AT) |
    (total(present(held)) << KINDS_AT) |
    (total(present(held) & orphans) << ORPHANS_AT) |
    (total(paired(held) & orphans) << ORPHAN_PAIRS_AT)
  return slot
}

/** The slot of a suit's concealed tiles, of which the copies in `gone` can't be drawn. */
export function slotOf(held: number, gone: number): number {
  let slot = (Math.imul(held + Math.imul(gone, MIX_GONE), MIX_ALL) >>> (32 - SLOT_BITS)) * 4
  for (; table[slot + SUMMARY]; slot = (slot + 4) & (4 * SLOTS - 1)) {
    if (table[slot] === held && table[slot + 1] === gone) return slot
  }
  return learnSuit(slot, held, gone)
}

export function summaryOf(slot: number): number {
  return table[slot + SUMMARY]!
}

/** The tally that lies `at` a place of a summary. */
export function tally(summary: number, at: number): number {
  return (summary >> at) & TALLY
}

/** The ranks of which a copy can still be drawn. */
export function drawable(held: number, gone: number): number {
  return (gone >= HONOUR_SUIT ? EACH_HONOUR : EACH_RANK) & ~((held + gone) >> 2)
}

function learnDraws(slot: number): void {
  const held = table[slot]!
  const gone = table[slot + 1]!
  const now = suitDistances(held, gone, gone >= HONOUR_SUIT)
  for (let rest = drawable(held, gone); rest; rest &= rest - 1) {
    const tile = rest & -rest
    const then = suitDistances(held + tile, gone, gone >= HONOUR_SUIT)
    // A mask of ranks uses every third bit, so up to three goals share an integer.
    for (let goal = 0; goal < 10; goal++) {
      if (then[goal]! < now[goal]!) draws[slot + (goal & 3)]! |= tile << (goal >> 2)
    }
  }
  table[slot + HAS_DRAWS] = 1
}

/** The ranks that bring a suit nearer to a goal. */
export function drawsOf(slot: number, goal: number): number {
  if (!table[slot + HAS_DRAWS]) learnDraws(slot)
  return (draws[slot + (goal & 3)]! >> (goal >> 2)) & EACH_RANK
}
