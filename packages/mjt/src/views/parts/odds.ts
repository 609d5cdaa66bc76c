import {
  odds,
  oddsInSteps,
  type DiscardOdds,
  type Hand,
  type OddsOptions,
  type Situation,
  type Tile,
} from '@tilemark/core'
import { defineOptions, type Options } from '../../body/option.ts'
import { error } from '../../diagnostics.ts'
import type { Json } from '../../position/json.ts'
import { betweenTurns } from '../../position/situation.ts'
import type { Diagnostic } from '../../types.ts'
import { rowOf } from './only.ts'

export const DETOUR_OPTIONS = defineOptions('display', [
  {
    example: 'detours=0',
    kind: 'choice',
    values: ['0', '1', '2'],
    summary: 'For odds: the steps sideways or back that the player may take; 1 by default',
  },
])

type Detours = Required<OddsOptions>['detours']

export function detoursOf(options: Options): Detours {
  return (options.get('detours')?.value as Detours | undefined) ?? 1
}

/** From this shanten on, a search may be too large for a detour, and from the next too large altogether. */
const FAR = 3
/** With no draws left there is nothing to search, but the rows and the mistakes are the same. */
const LAST_TURN = 18
const MOST_KEPT = 1000

/** The latest searches. A table and the sentences about it ask the same question. */
const kept = new Map<string, readonly DiscardOdds[]>()

/** A question for the core's `odds`. It is searched only when its rows are read, so checking a page stays quick. */
export class OddsQuestion {
  /** The detours that the tag asks for. */
  readonly detours: number
  readonly #hand: Hand
  readonly #situation: Situation
  readonly #options: OddsOptions
  readonly #key: string
  #rows: readonly DiscardOdds[] | undefined

  constructor(hand: Hand, situation: Situation, wanted: Detours) {
    const inRiichi = situation.riichi || situation.doubleRiichi
    const detours = inRiichi ? 0 : wanted
    this.detours = detours
    this.#hand = hand
    this.#situation = situation
    this.#options = { ...betweenTurns(situation), detours }
    const melds = hand.melds.map(({ type, tiles }) => [type, tiles])
    const fields = Object.entries(this.#options).filter(([, value]) => value !== undefined)
    this.#key = JSON.stringify([hand.concealed.toSorted(), melds, fields.sort()])
  }

  get rows(): readonly DiscardOdds[] {
    return this.#known() ?? this.#keep(odds(this.#hand, this.#options))
  }

  /** Searches in short steps, so that `rows` has nothing left to do. It pauses first, unless they are known. */
  *prepare(): Generator<void> {
    if (this.#known()) return
    yield
    if (!this.#known()) this.#keep(yield* oddsInSteps(this.#hand, this.#options))
  }

  /**
   * Those of some discards that will have no row. It searches only where the bounds might decide that.
   * @throws {HandError} if there will be no rows at all.
   */
  lacking(tiles: readonly Tile[]): Tile[] {
    const outline = odds(this.#hand, { ...this.#options, turn: this.#options.turn && LAST_TURN })
    const lowest = Math.min(...outline.map(({ shanten }) => shanten))
    const goesBack = tiles.some((tile) => rowOf(outline, tile)?.shanten !== lowest)
    // More red fives make more hands of the same shapes.
    const far = (this.#situation.redFivesPerSuit ?? 1) > 1 ? FAR - 1 : FAR
    const rows = lowest >= far && goesBack ? this.rows : outline
    if (lowest > FAR) void new OddsQuestion(this.#hand, this.#situation, 0).rows
    return tiles.filter((tile) => !rowOf(rows, tile))
  }

  #known(): readonly DiscardOdds[] | undefined {
    return (this.#rows ??= kept.get(this.#key))
  }

  #keep(rows: readonly DiscardOdds[]): readonly DiscardOdds[] {
    if (kept.size >= MOST_KEPT) kept.delete(kept.keys().next().value!)
    kept.set(this.#key, rows)
    return (this.#rows = rows)
  }
}

/** An error at an option, if a discard that it names will have no row. */
export function checkRows(
  question: OddsQuestion,
  tiles: readonly Tile[],
  span: Diagnostic['span'] | undefined,
): Diagnostic[] {
  const lacking = question.lacking(tiles)
  if (lacking.length === 0) return []
  const why =
    question.detours === 0
      ? 'which detours=0 and riichi rule out. Allow one, or pick another discard'
      : 'and this hand is too far from tenpai to search with one. Pick a discard that keeps the shanten'
  return [error('needs-detour', `Cutting ${lacking.join(' or ')} raises the shanten. That is a detour, ${why}.`, span!)]
}

export function oddsFields(rows: readonly DiscardOdds[]): Json {
  return {
    odds: rows.map(({ tile, shanten, tenpai, win, points }) => ({ tile, shanten, tenpai, win, points })),
    detours: rows[0]!.detours,
  }
}
