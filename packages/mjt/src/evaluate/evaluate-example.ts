import {
  checkHand,
  HandError,
  parseHand,
  parseTiles,
  type Diagnostic as CoreDiagnostic,
  type Hand,
  type Situation,
  type WrittenTile,
} from '@tilemark/core'
import { SCORE_VALUES, type View } from '../body/options.ts'
import { checkClaim } from '../claims/check.ts'
import { error, isError } from '../diagnostics.ts'
import { groupsOf, layOut, withoutLastTile, withTile, writeGroups, type Layout } from '../layout.ts'
import type { Diagnostic, Settings } from '../types.ts'
import { isPicture, locate, situationsOf, viewOf, type Example } from './example.ts'
import { judge, riichiWithoutWait } from './judge.ts'
import type { JudgedHand, Judgement, Position, Result, UnstatedWind } from './types.ts'
import { assumedWinds } from './winds.ts'

export interface Outcome {
  readonly result?: Result
  readonly diagnostics: readonly Diagnostic[]
}

const DEFAULT_WINDS = { seat: 'seat=S', round: 'round=E' }

type Table = Pick<JudgedHand, 'layout' | 'newTile'> & Omit<Position, 'situation'>

/** The hand before and after its new tile, however the author wrote that tile. */
function setTable(hand: Hand, tiles: readonly WrittenTile[], situation: Situation): Table {
  const layout = layOut(tiles, hand)
  const handOf = (changed: Layout): Hand => parseHand(writeGroups(groupsOf(changed)))
  const named = situation.ron ?? situation.tsumo ?? situation.draw ?? situation.kan
  if (named === true) {
    const before = withoutLastTile(layout)
    return { hand, layout: before.layout, newTile: before.tile, waiting: handOf(before.layout), discarding: hand }
  }
  if (hand.size % 3 === 2) return { hand, layout, discarding: hand }
  const discarding = situation.draw && !situation.kan ? handOf(withTile(layout, situation.draw)) : undefined
  return { hand, layout, newTile: named, waiting: hand, discarding }
}

/** Why the view can't be made of this hand, if it can't. */
function misfit(view: View, table: Table, situation: Situation): string | undefined {
  if ((view === 'score' || SCORE_VALUES.includes(view)) && !situation.ron && !situation.tsumo) {
    return `show=${view} needs a winning tile. Add ron= or tsumo=, such as ron=2s.`
  }
  if (view === 'verdict' && !situation.kan) return 'show=verdict needs a kan. Name it, as in kan=5p.'
  if ((view === 'waits' || view === 'wait-tiles') && !table.waiting) {
    return `This hand has ${table.hand.size} tiles, so it must discard before it waits. Take one out, or write show=discards.`
  }
  if (view === 'discards' && !table.discarding) {
    return `This hand has ${table.hand.size} tiles, so it has none to discard. Add a tile or draw=, or write show=waits.`
  }
  return undefined
}

function windWarning(assumed: readonly UnstatedWind[], example: Example): Diagnostic {
  const defaults = assumed.map((wind) => DEFAULT_WINDS[wind]).join(' | ')
  const message = `The result depends on the ${assumed.join(' and the ')} wind, which nobody stated. Add "${defaults}", as assumed here, or what you mean.`
  return { severity: 'warning', code: 'assumed-wind', message, span: example.tilesSpan }
}

/** Joins each ruleset's diagnostics. One that only some of the rulesets give is prefixed with their names. */
function merge(situations: readonly Position['situation'][], found: readonly Diagnostic[][]): Diagnostic[] {
  const byText = new Map<string, { diagnostic: Diagnostic; names: Set<string> }>()
  found.forEach((diagnostics, index) => {
    for (const diagnostic of diagnostics) {
      const key = `${diagnostic.span.start} ${diagnostic.message}`
      if (!byText.has(key)) byText.set(key, { diagnostic, names: new Set() })
      byText.get(key)!.names.add(situations[index]!.rules)
    }
  })
  return Array.from(byText.values(), ({ diagnostic, names }) => {
    if (names.size === situations.length) return diagnostic
    // A fix for one ruleset would be wrong for the others.
    const { fix: _fix, ...rest } = diagnostic
    return { ...rest, message: `Under ${[...names].join(', ')}: ${diagnostic.message}` }
  })
}

function evaluateHand(example: Example, tiles: readonly WrittenTile[], settings: Settings): Outcome {
  const view = viewOf(example)
  const situations = situationsOf(example, settings)
  const located = (found: readonly CoreDiagnostic[]): Diagnostic[] => found.map((one) => locate(one, example))
  const faults = situations.map((situation) => located(checkHand(example.tiles, situation)))
  const early = merge(situations, faults)
  if (early.some(isError)) return { diagnostics: early }

  const table = setTable(parseHand(example.tiles, situations[0]), tiles, situations[0]!)
  const problem = misfit(view, table, situations[0]!)
  if (problem) return { diagnostics: [...early, error('view-misfit', problem, example.options.get('show')!.span)] }

  const { layout, newTile, ...hands } = table
  const judgements = situations.map((situation) => judge({ ...hands, situation }, view)) as [Judgement, ...Judgement[]]
  const diagnostics = merge(
    situations,
    judgements.map((judgement, index) => [
      ...faults[index]!,
      ...located(riichiWithoutWait(judgement)),
      ...example.claims.flatMap((claim) => checkClaim(claim, judgement)),
    ]),
  )

  const assumed = [...new Set(judgements.flatMap((judgement) => assumedWinds(judgement, view)))]
  if (assumed.length > 0) diagnostics.push(windWarning(assumed, example))
  return { result: { view, tiles, judged: { layout, newTile, judgements, assumed } }, diagnostics }
}

/** Reads an example's tiles, as a picture or as a hand, and checks its claims. */
export function evaluateExample(example: Example, settings: Settings): Outcome {
  const picture = parseTiles(example.tiles)
  const diagnostics = picture.diagnostics.map((found) => locate(found, example))
  if (diagnostics.some(isError)) return { diagnostics }
  if (isPicture(example)) return { result: { view: viewOf(example), tiles: picture.tiles }, diagnostics }
  try {
    return evaluateHand(example, picture.tiles, settings)
  } catch (thrown) {
    // A view may ask the core a question that this hand can't answer, such as its kans on a discard with 14 tiles.
    if (thrown instanceof HandError) return { diagnostics: thrown.diagnostics.map((found) => locate(found, example)) }
    throw thrown
  }
}
