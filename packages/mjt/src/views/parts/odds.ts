import {
  HandError,
  type DiscardOdds,
  type Hand,
  type OddsOptions,
  type Situation,
  type Span,
  type Tile,
} from '@tilemark/core'
import { defineOption } from '../../body/option.ts'
import { oneOf } from '../../body/values.ts'
import { error } from '../../diagnostics.ts'
import type { ResultJson } from '../../json.ts'
import { beforeOdds } from '../../position/situation.ts'
import { OddsSearch } from '../../search/search.ts'
import type { Diagnostic } from '../../types.ts'
import type { SlowQuestion } from '../view.ts'
import { rowOf } from './only.ts'

type Detours = Required<OddsOptions>['detours']

export const DETOURS = defineOption({
  example: 'detours=0',
  group: 'display',
  ...oneOf<Detours>([0, 1, 2]),
  summary: 'For odds: the steps sideways or back that the player may take; 1 by default',
})

/** From this shanten on, a search may be too large for a detour, and from the next too large altogether. */
const FAR = 3

/** The discards that an option names, each of which needs a row. */
interface Named {
  readonly tiles: readonly Tile[]
  readonly span: Span | undefined
}

/** A tag's question for the core's `odds`. It is searched only when its rows are read, so checking a page stays quick. */
export class OddsQuestion implements SlowQuestion {
  /** The detours that the tag asks for. */
  readonly detours: Detours
  readonly search: OddsSearch
  /** The same question with no detour, which is all that it takes to know of a refusal. */
  readonly #direct: () => OddsSearch
  readonly #named: Named
  readonly #far: number

  constructor(hand: Hand, situation: Situation, wanted: Detours | undefined, named: Named) {
    const searchWith = (detours: Detours): OddsSearch => OddsSearch.of(hand, { ...beforeOdds(situation), detours })
    this.detours = situation.riichi || situation.doubleRiichi ? 0 : (wanted ?? 1)
    this.search = searchWith(this.detours)
    let direct: OddsSearch | undefined
    this.#direct = () => (direct ??= searchWith(0))
    this.#named = named
    // More red fives make more hands of the same shapes.
    this.#far = (situation.redFivesPerSuit ?? 1) > 1 ? FAR - 1 : FAR
  }

  get rows(): readonly DiscardOdds[] {
    return this.search.outcome.rows
  }

  /**
   * The errors that take no search.
   * @throws {HandError} if there will be no rows at all.
   */
  check(): Diagnostic[] {
    const { rows, refusal } = this.search.outline
    // The outline may be that of a tag which spells the hand otherwise.
    if (refusal) throw new HandError([{ ...refusal, span: undefined }])
    return this.#lacking(rows)
  }

  *checkBySearching(): Generator<void, Diagnostic[] | 'refused'> {
    const outline = this.search.outline.rows
    const lowest = Math.min(...outline.map(({ shanten }) => shanten))
    if (lowest > FAR && (yield* this.#direct().run()).refusal) return 'refused'
    const goesBack = this.#named.tiles.some((tile) => rowOf(outline, tile)?.shanten !== lowest)
    return lowest >= this.#far && goesBack ? this.#lacking((yield* this.search.run()).rows) : []
  }

  #lacking(rows: readonly DiscardOdds[]): Diagnostic[] {
    const lacking = this.#named.tiles.filter((tile) => !rowOf(rows, tile))
    if (lacking.length === 0) return []
    const why =
      this.detours === 0
        ? 'which detours=0 and riichi rule out. Allow one, or pick another discard'
        : 'and this hand is too far from tenpai to search with one. Pick a discard that keeps the shanten'
    const message = `Cutting ${lacking.join(' or ')} raises the shanten. That is a detour, ${why}.`
    return [error('needs-detour', message, this.#named.span!)]
  }
}

export function oddsFields(rows: readonly DiscardOdds[]): ResultJson {
  return {
    odds: rows.map(({ tile, shanten, tenpai, win, points }) => ({ tile, shanten, tenpai, win, points })),
    detours: rows[0]!.detours,
  }
}
