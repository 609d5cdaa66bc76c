import { HandError, type DiscardOdds, type Plan, type Span, type Tile, type Wind } from '@tilemark/core'
import { error } from '../../diagnostics.ts'
import type { OddsJson, ResultJson } from '../../json.ts'
import { IN_RIICHI } from '../../position/game-options.ts'
import { ALONE, DETOURS, type Detours } from '../../position/odds-options.ts'
import type { HandPosition } from '../../position/position.ts'
import { lacksRiichiTile, threateningSeats } from '../../position/safety.ts'
import { beforeOdds } from '../../position/situation.ts'
import { AGAINST } from '../../position/table-options.ts'
import { OddsSearch } from '../../search/search.ts'
import type { Diagnostic } from '../../types.ts'
import type { SlowQuestion } from '../view.ts'
import { rowOf } from './only.ts'

/** Past this shanten, a search may be too large altogether. */
const FAR = 3

/** A row that the tag needs: that of a tile, or the one of 13 tiles. With no `plan`, the one with the most points. */
export interface Wanted {
  readonly tile?: Tile | undefined
  readonly plan?: Plan | undefined
}

/** The same, with the words that ask for it. */
interface Named extends Wanted {
  readonly span: Span
}

/** A row with the figures of another of its plans, if it has that plan. */
function underPlan(row: DiscardOdds, plan: Plan): DiscardOdds | undefined {
  const figures = row.plans.find((one) => one.plan === plan)
  return figures && { ...row, ...figures, riichi: plan === 'riichi' }
}

/** A fold with no tile begins with the discard that suits it best. */
export function findRow(rows: readonly DiscardOdds[], { tile, plan }: Wanted): DiscardOdds | undefined {
  const named = tile ? [rowOf(rows, tile) ?? []].flat() : rows
  return plan ? named.flatMap((row) => underPlan(row, plan) ?? []).sort((a, b) => b.points - a.points)[0] : named[0]
}

/** A tag's question for the core's `odds`. It is searched only when its rows are read, so checking a page stays quick. */
export class OddsQuestion implements SlowQuestion {
  readonly position: HandPosition
  /** The detours that the tag asks for. */
  readonly detours: Detours
  readonly isAlone: boolean
  readonly search: OddsSearch
  /** The same question with no detour, which is all that it takes to know of a refusal. */
  readonly #direct: () => OddsSearch
  readonly #wanted: readonly Named[]
  /** More red fives make more hands of the same shapes. */
  readonly #hasManyReds: boolean

  /** `after` is the seat that has just discarded, for 13 tiles. */
  constructor(position: HandPosition, wanted: readonly Named[], after?: Wind) {
    const { discarding, waiting, situation, options } = position
    this.position = position
    this.isAlone = options.get(ALONE) ?? false
    const table = this.isAlone ? { alone: true } : { against: options.get(AGAINST), after }
    const searchWith = (detours: Detours): OddsSearch =>
      OddsSearch.of(discarding ?? waiting!, { ...beforeOdds(situation), ...table, detours })
    this.detours = situation.riichi || situation.doubleRiichi ? 0 : (options.get(DETOURS) ?? 1)
    this.search = searchWith(this.detours)
    let direct: OddsSearch | undefined
    this.#direct = () => (direct ??= searchWith(0))
    this.#wanted = wanted
    this.#hasManyReds = (situation.redFivesPerSuit ?? 1) > 1
  }

  get rows(): readonly DiscardOdds[] {
    return this.search.outcome.rows
  }

  get threats(): readonly Wind[] {
    return this.isAlone ? [] : threateningSeats(this.position)
  }

  /**
   * The errors that take no search.
   * @throws {HandError} if there will be no rows at all.
   */
  check(): Diagnostic[] {
    const { rows, refusal } = this.search.outline
    // The outline may be that of a tag which spells the hand otherwise.
    if (refusal) throw new HandError([{ ...refusal, span: undefined }])
    const advice = this.isAlone ? undefined : lacksRiichiTile(this.position)
    if (advice) throw new HandError([{ severity: 'error', code: 'conflict', message: advice, field: IN_RIICHI.name }])
    // An outline has no draws left, and so no riichi to declare.
    return this.#wanted.filter(({ plan }) => plan !== 'riichi').flatMap((wanted) => this.#lacking(rows, wanted))
  }

  *checkBySearching(): Generator<void, Diagnostic[] | 'refused'> {
    const outline = this.search.outline.rows
    const lowest = Math.min(...outline.map(({ shanten }) => shanten))
    if (lowest > FAR && (yield* this.#direct().run()).refusal) return 'refused'
    // Calls make more hands too, so that a nearer hand may lose its detour.
    const mayLoseDetour = lowest >= FAR - Number(this.#hasManyReds) - Number(!this.isAlone)
    const isInDoubt = (wanted: Wanted): boolean => {
      const row = findRow(outline, wanted)
      return !row || (mayLoseDetour && wanted.plan !== 'fold' && row.shanten !== lowest)
    }
    if (!this.#wanted.some(isInDoubt)) return []
    const { rows } = yield* this.search.run()
    return this.#wanted.flatMap((wanted) => this.#lacking(rows, wanted))
  }

  #lacking(rows: readonly DiscardOdds[], wanted: Named): Diagnostic[] {
    if (findRow(rows, wanted)) return []
    const { tile, plan, span } = wanted
    if (plan === 'riichi') return [error('conflict', 'The player has no draw or no stick left for a riichi.', span)]
    const why =
      this.detours === 0
        ? 'which detours=0 and riichi rule out. Allow one, or pick another discard'
        : 'and this hand is too far from tenpai to search with one. Pick a discard that keeps the shanten'
    return [error('needs-detour', `Cutting ${tile} raises the shanten. That is a detour, ${why}.`, span)]
  }
}

export function rowFields({ tile, shanten, plan, riichi, tenpai, win, dealIn, points }: DiscardOdds): OddsJson {
  return { ...(tile && { tile }), shanten, plan, riichi, tenpai, win, dealIn, points }
}

export function oddsFields(rows: readonly DiscardOdds[]): ResultJson {
  return { odds: rows.map(rowFields), detours: rows[0]!.detours }
}
