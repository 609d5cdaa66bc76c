// Builds the complete hands of some plans, group by group, and gives up on one as soon as it lacks too many tiles.
import { drawable } from '../analysis/suit-cache.ts'
import type { Progress } from '../efficiency/acceptance.ts'
import { type Counts, add, countOf, hasFifth, kindsIn, noCounts, present, total } from '../tiles/counts.ts'
import { RUN, TYPE } from '../tiles/groups.ts'
import type { Core, Part, Plan } from './plans.ts'

/** Whether the ready hand that `win` makes into these concealed `tiles`, read as `groups`, meets the goal. */
export type Judge = (groups: readonly number[], tiles: Counts, win: number) => boolean

const TOO_MANY = 99

/** A part, with the tiles that the hand lacks of it alone. Beside other parts it can only lack more. */
interface Priced extends Part {
  readonly lacks: number
}

/** Of one suit's `wanted` tiles, those that are not `held`. Neither has more than four of a rank. */
function lacking(wanted: number, held: number): number {
  let rest = wanted
  for (let have = held, both; (both = present(rest) & present(have)); have -= both) rest -= both
  return rest
}

function priced(parts: readonly Part[], held: Counts): Priced[] {
  return parts
    .map(({ group, suit, tiles }) => ({ group, suit, tiles, lacks: total(lacking(tiles, held[suit]!)) }))
    .sort((a, b) => a.lacks - b.lacks)
}

export class GoalSearch {
  private readonly held: Counts
  private readonly gone: Counts
  private readonly judge: Judge
  private readonly plans: { cores: readonly Core[]; sets: Priced[]; pairs: Priced[] }[]

  // The complete hand so far.
  private readonly groups: number[] = []
  private readonly tiles = noCounts()
  private readonly missing = noCounts()

  private plan!: GoalSearch['plans'][number]
  private shanten = 0
  private readonly improving = noCounts()
  private isFound = false
  /** The tiles that the hands around the present core may lack. */
  private wanted = noCounts()
  /** Set once all of those are known to improve the hand, which ends the search of a far hand early. */
  private isExhausted = false

  constructor(plans: readonly Plan[], held: Counts, gone: Counts, judge: Judge) {
    this.held = held
    this.gone = gone
    this.judge = judge
    this.plans = plans.map(({ cores, sets, pairs }) => ({
      cores,
      sets: priced(sets, held),
      pairs: priced(pairs, held),
    }))
  }

  /** The nearest ready hands that meet the goal, if they are no more than `most` tiles away. */
  nearest(most: number): Progress | undefined {
    for (this.shanten = 0; this.shanten <= most; this.shanten++) {
      for (this.plan of this.plans) {
        for (const core of this.plan.cores) this.lay(core, 0, this.shanten + 1)
      }
      if (this.isFound) return { shanten: this.shanten, improving: this.improving }
    }
    return undefined
  }

  /** Adds a part, and returns how many more tiles the hand then lacks. One that takes a fifth copy lacks too many. */
  private add({ group, suit, tiles }: Part): number {
    const before = total(this.missing[suit]!)
    this.groups.push(group)
    if (hasFifth(this.gone[suit]! + (this.tiles[suit]! += tiles))) return TOO_MANY
    return total((this.missing[suit] = lacking(this.tiles[suit]!, this.held[suit]!))) - before
  }

  private remove({ suit, tiles }: Part, missing: number): void {
    this.groups.pop()
    this.tiles[suit]! -= tiles
    this.missing[suit] = missing
  }

  /** Lays a core's parts from `index` on. `spare` is how many more tiles the complete hand may lack. */
  private lay(core: Core, index: number, spare: number): void {
    const part = core.parts[index]
    if (!part) return this.chooseRest(core, spare)
    const missing = this.missing[part.suit]!
    const left = spare - this.add(part)
    if (left >= 0) this.lay(core, index + 1, left)
    this.remove(part, missing)
  }

  private chooseRest(core: Core, spare: number): void {
    const { held, gone, missing, plan } = this
    const least = (parts: Priced[], count: number): number => count && count * (parts[0]?.lacks ?? TOO_MANY)
    const slack = spare - least(plan.sets, core.sets) - least(plan.pairs, core.pairs)
    if (slack < 0) return
    this.wanted = missing.map(present) as Counts
    for (const parts of [core.sets ? plan.sets : [], core.pairs ? plan.pairs : []]) {
      for (const { suit, tiles, lacks } of parts) {
        if (lacks > parts[0]!.lacks + slack) break
        this.wanted[suit]! |= present(tiles) & drawable(held[suit]!, gone[suit]!)
      }
    }
    this.isExhausted = this.isFound && this.adds(this.wanted) === 0
    this.choosePairs(core, core.pairs, 0, spare)
  }

  private choosePairs(core: Core, count: number, first: number, spare: number): void {
    if (count === 0) return this.chooseSets(core.sets, core.runs, 0, spare)
    const { pairs } = this.plan
    for (let index = first; index < pairs.length && !this.isExhausted; index++) {
      const pair = pairs[index]!
      if (count * pair.lacks > spare) return
      const missing = this.missing[pair.suit]!
      const left = spare - this.add(pair)
      if (left >= 0) this.choosePairs(core, count - 1, index + 1, left)
      this.remove(pair, missing)
    }
  }

  private chooseSets(count: number, runs: number, first: number, spare: number): void {
    if (count === 0) return this.tryWaits(spare)
    const { sets } = this.plan
    for (let index = first; index < sets.length && !this.isExhausted; index++) {
      const set = sets[index]!
      if (count * set.lacks > spare) return
      const runsLeft = runs - ((set.group & TYPE) === RUN ? 1 : 0)
      if (runsLeft < 0) continue
      const missing = this.missing[set.suit]!
      const left = spare - this.add(set)
      if (left >= 0) this.chooseSets(count - 1, runsLeft, index, left)
      this.remove(set, missing)
    }
  }

  /**
   * A ready hand is the complete one less its winning tile. With no tile to `spare` that must be a missing one. With
   * one to spare it is a held one, which the hand gives up for the sake of the wait, as for pinfu.
   */
  private tryWaits(spare: number): void {
    const { missing, tiles } = this
    if (spare > 1 || (this.isFound && this.adds(missing) === 0)) return
    for (const win of kindsIn(spare === 0 ? missing : tiles)) {
      if (spare === 1 && countOf(missing, win) > 0) continue
      const draws: Counts = [missing[0], missing[1], missing[2], missing[3]]
      // A ready hand improves with its wait, and any other with what it lacks of the ready hand.
      if (spare === 0 && this.shanten > 0) add(draws, win, -1)
      if ((!this.isFound || this.adds(draws)) && this.judge(this.groups, tiles, win)) this.found(draws)
    }
  }

  /** Not 0 if some of these tiles are not yet known to improve the hand. */
  private adds(tiles: Counts): number {
    const { improving } = this
    let more = 0
    for (let suit = 0; suit < 4; suit++) more |= present(tiles[suit]!) & ~improving[suit]!
    return more
  }

  private found(draws: Counts): void {
    for (let suit = 0; suit < 4; suit++) this.improving[suit]! |= present(draws[suit]!)
    this.isFound = true
    this.isExhausted = this.adds(this.wanted) === 0
  }
}
