import { distanceOf, goneOf } from '../analysis/distance.ts'
import { HandError, error } from '../diagnostics.ts'
import { countPart } from '../hand/count-part.ts'
import { firstStated } from '../situation/fields.ts'
import { type CountedPosition, positionOf } from '../situation/position.ts'
import { readSituation } from '../situation/read.ts'
import type { Counts } from '../tiles/counts.ts'
import { nameOf } from '../tiles/kinds.ts'
import type { Shape } from '../types/analysis.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { Situation } from '../types/situation.ts'
import { acceptanceOf, plainMeasure, upgradesOf } from './acceptance.ts'
import { namesOf } from './shape-names.ts'
import { spareWhileWaiting } from './spare.ts'

/** The distance of a set of which no tile is held. */
const FINISHED = 3
const MAX_SETS = 4

export function requirePart(text: string, situation: Situation | undefined): CountedPosition {
  const diagnostics: Diagnostic[] = []
  const setting = readSituation(situation, diagnostics)
  const part = countPart(text, diagnostics)
  const field = firstStated(setting, ['ron', 'tsumo', 'kan', 'draw'])
  if (field) diagnostics.push(error('conflict', field, `A shape takes no ${field}. Write all of its tiles together.`))
  const position = part && diagnostics.length === 0 && positionOf(part, setting, diagnostics)
  if (!position) throw new HandError(diagnostics)
  return position
}

function finishedSets(held: Counts, gone: Counts): number {
  let sets = 0
  while (sets < MAX_SETS && distanceOf(held, gone, sets + 1) === 0) sets++
  return sets
}

/**
 * Reads 1 to 12 tiles as a part of a hand, which aims at one more finished set than it can hold now.
 * @throws {HandError}
 */
export function shape(tiles: string, situation?: Situation): Shape {
  const { hand, setting, held, seen } = requirePart(tiles, situation)
  const gone = goneOf(hand, setting.rules.players)
  const sets = finishedSets(held, gone)
  const names = namesOf(held, 'part')
  const distance = sets === MAX_SETS ? FINISHED : distanceOf(held, gone, sets + 1)
  if (distance >= FINISHED)
    return { names, distance: FINISHED, improving: [], kinds: 0, tiles: 0, upgrades: [], spare: [] }
  const aim = { held, reds: hand.heldReds, gone, seen, goal: sets + 1 }
  const upgrades = distance === 1 ? upgradesOf(aim, { allows: (kept) => finishedSets(kept, gone) === sets }) : []
  const spare = spareWhileWaiting(held, plainMeasure(aim)).map(nameOf)
  return { names, distance, ...acceptanceOf(aim), upgrades, spare }
}
