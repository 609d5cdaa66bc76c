// Several ways to go on from one hand, side by side.
import { furiten } from '../analysis/furiten.ts'
import { acceptance } from '../efficiency/acceptance.ts'
import { tableMeld } from '../game/stated-table.ts'
import { kindOfTile } from '../game/tiles.ts'
import { describeHand } from '../hand/parse-hand.ts'
import { parseTiles } from '../notation/parse-tiles.ts'
import { writeTiles } from '../notation/write-tiles.ts'
import { badValue, isList, isObject } from '../rules/check.ts'
import { range } from '../scoring/range.ts'
import { requirePosition } from '../situation/position.ts'
import { countOf } from '../tiles/counts.ts'
import { WINDS } from '../tiles/winds.ts'
import type { CallMove } from '../types/game.ts'
import type { Hand, Tile } from '../types/hand.ts'
import type { ChoiceCall, ChoiceDiagnostic, ChoiceOutcome, Choices, Play, PlayState, Step } from '../types/play.ts'
import type { Situation, Wind } from '../types/situation.ts'
import { beforeTheEnd, play } from './play.ts'

function refusal(code: string, message: string, choice: number): ChoiceDiagnostic {
  return { severity: 'error', code, message, choice }
}

function mustDiscard({ hand, situation }: PlayState): boolean {
  return situation.draw !== undefined || requirePosition(hand, situation).hand.size % 3 === 2
}

/** Why the steps are no whole choice, if they aren't. */
function faultsOf({ end, diagnostics }: Play, steps: readonly Step[], choice: number): ChoiceDiagnostic[] {
  if (!end) return diagnostics.map((found) => ({ ...found, choice }))
  if (!mustDiscard(end)) return []
  const last = steps.at(-1)?.type
  const message = !last
    ? "The hand has a tile to discard, so it can't pass. Name the discard, as in cut 7m."
    : last === 'riichi'
      ? 'Name the tile that goes with the riichi, as in riichi 7m.'
      : `This ${last} leaves a tile to discard. Add the discard after it, as in ${last} ${steps.at(-1)!.tiles}, cut 7m.`
  return [refusal('unfinished-choice', message, choice)]
}

/** The call that leads from one state to the next, if one does. */
function callBetween(before: PlayState, after: PlayState, step: number): ChoiceCall[] {
  const earlier = requirePosition(before.hand, before.situation)
  const { hand, setting, seen } = requirePosition(after.hand, after.situation)
  const meld = describeHand(hand).melds[earlier.hand.melds.length]
  if (!meld || meld.type === 'closed-kan') return []
  const { tile, from } = tableMeld(meld, setting.seat, setting.rules.players) as CallMove & { readonly tile: Tile }
  const kind = kindOfTile(tile)
  return [{ step, tile, from: WINDS[from]!, inRiver: countOf(seen, kind) === countOf(earlier.seen, kind) }]
}

function callsOf({ start, states }: Play, steps: readonly Step[]): ChoiceCall[] {
  return steps.flatMap(({ type }, index) =>
    ['chi', 'pon', 'kan'].includes(type) ? callBetween(states[index - 1] ?? start!, states[index]!, index) : [],
  )
}

/** The same steps with the first one's called tile on each side of its meld, if that is a pon or a kan. */
function otherSides([first, ...rest]: readonly Step[]): Step[][] {
  const tiles = first?.type === 'pon' || first?.type === 'kan' ? parseTiles(first.tiles ?? '').tiles : []
  const called = tiles.find(({ pose }) => pose === 'sideways')
  if (!called) return []
  const own = tiles.filter((tile) => tile !== called)
  return [0, 1, own.length].map((place) => [{ ...first!, tiles: writeTiles(own.toSpliced(place, 0, called)) }, ...rest])
}

/** Authors often turn a pon's first tile whoever fed it, so `from`, or a river that ends in it, counts for more. */
function asFed(
  steps: readonly Step[],
  from: Wind | undefined,
  played: (steps: readonly Step[]) => Play,
): readonly Step[] {
  const sides = otherSides(steps)
  const fits = (laid: readonly Step[]): boolean => {
    const first = played(laid.slice(0, 1))
    const [call] = first.end ? callsOf(first, laid.slice(0, 1)) : []
    return from ? call?.from === from : call?.inRiver === true
  }
  return (sides.length > 0 && [steps, ...sides].find(fits)) || steps
}

/** The tiles that some calls bring on show. */
function newTiles(calls: readonly ChoiceCall[]): Tile[] {
  return calls.filter(({ inRiver }) => !inRiver).map(({ tile }) => tile)
}

/** Some tiles, less one copy for each of the others. */
function beyond(tiles: readonly Tile[], others: readonly Tile[]): readonly Tile[] {
  return others.reduce((rest, tile) => (rest.includes(tile) ? rest.toSpliced(rest.indexOf(tile), 1) : rest), tiles)
}

function lastCut({ start, states, end }: Play, steps: readonly Step[]): ChoiceOutcome['cut'] {
  const index = steps.findLastIndex(({ type, tiles }) => type === 'cut' || (type === 'riichi' && tiles))
  if (index < 0) return undefined
  // A `riichi` just before the cut is a part of it.
  const before = states[index - (steps[index - 1]?.type === 'riichi' ? 2 : 1)] ?? start!
  const sideways = (state: PlayState): boolean => state.situation.discards?.includes("'") ?? false
  return { tile: states[index]!.tile!, riichi: sideways(end!) && !sideways(before), before }
}

function outcomeOf(played: Play, steps: readonly Step[], calls: readonly ChoiceCall[]): ChoiceOutcome {
  const end = played.end!
  const { hand, situation } = end
  const details = { cut: lastCut(played, steps), furiten: furiten(hand, situation), range: range(hand, situation) }
  const known = Object.entries(details).filter(([, value]) => value !== undefined)
  return { steps, end, calls, ...acceptance(hand, situation), ...Object.fromEntries(known) }
}

function repeated(plays: readonly Play[]): ChoiceDiagnostic[] {
  const ends = plays.map(({ end }) => JSON.stringify([end!.hand, end!.river, !end!.situation.riichi]))
  return ends.flatMap((end, choice) => {
    const first = ends.indexOf(end)
    const message = `This choice comes to the same as choice ${first + 1}. Change it, or leave it out.`
    return first < choice ? [refusal('repeated-choice', message, choice)] : []
  })
}

/**
 * What each of several choices leaves. A choice is a list of steps as for `play`, and an empty one passes. A tile that
 * one of them calls is on show in all. Never throws.
 */
export function choices(hand: string | Hand, list: readonly (readonly Step[])[], situation: Situation = {}): Choices {
  if (!isList(list)) return { outcomes: [], diagnostics: [badValue('choices', list, 'a list of lists of steps')] }
  if (!isObject(situation)) return { outcomes: [], diagnostics: [badValue('situation', situation, 'an object')] }
  const posed = beforeTheEnd(situation)
  const faultsIn = (plays: readonly Play[]): ChoiceDiagnostic[] =>
    plays.flatMap((played, choice) => faultsOf(played, list[choice]!, choice))

  const played = (steps: readonly Step[]): Play => play(hand, steps, posed)
  const laid = list.map((steps) => (isList(steps) ? asFed(steps, situation.from, played) : steps))
  const alone = laid.map(played)
  const ofHand = alone.find(({ start }, choice) => !start && isList(list[choice]))?.diagnostics
  const faults = ofHand ?? faultsIn(alone)
  if (faults.length > 0) return { outcomes: [], diagnostics: faults }

  const calls = alone.map((one, choice) => callsOf(one, laid[choice]!))
  const called = calls.map(newTiles).reduce((all, own) => [...all, ...beyond(own, all)], [])
  const plays = alone.map((one, choice) => {
    const others = beyond(called, newTiles(calls[choice]!))
    if (others.length === 0) return one
    return play(hand, laid[choice]!, { ...posed, seen: [posed.seen ?? '', ...others].join(' ').trim() })
  })
  const together = faultsIn(plays)
  const refusals = together.length > 0 ? together : repeated(plays)
  if (refusals.length > 0) return { outcomes: [], diagnostics: refusals }
  return { outcomes: plays.map((one, choice) => outcomeOf(one, laid[choice]!, calls[choice]!)), diagnostics: [] }
}
