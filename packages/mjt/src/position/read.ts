import {
  checkHand,
  checkSituation,
  HandError,
  inferSituation,
  parseHand,
  play,
  shape,
  type Diagnostic as CoreDiagnostic,
} from '@tilemark/core'
import { error, isError } from '../diagnostics.ts'
import type { Diagnostic } from '../types.ts'
import { locate, type Example } from './example.ts'
import { heldIn, holdTiles } from './hand.ts'
import { meldsAlone } from './melds.ts'
import type { Position } from './position.ts'
import { CUT, PLAY, stepsOf } from './steps.ts'
import { misplacedRiverMarks, showsOtherSeats } from './table.ts'
import { settleValue, VALUE } from './value.ts'

/** What a tag's tiles are taken for. */
export type TileRole = 'picture' | 'shape' | 'melds' | 'hand' | 'nothing'

export interface ReadPosition {
  /** Absent after an error. */
  readonly position?: Position
  readonly diagnostics: readonly Diagnostic[]
}

type PositionReader = (stated: Position, example: Example) => ReadPosition

function unlessError(found: readonly CoreDiagnostic[], example: Example, read: () => Position): ReadPosition {
  const diagnostics = found.map((one) => locate(one, example))
  return diagnostics.some(isError) ? { diagnostics } : { position: read(), diagnostics }
}

const afterSteps: PositionReader = (stated, example) => {
  const steps = stepsOf(example.options)
  const { start, states, end, diagnostics } = play(example.tiles, steps, stated.situation)
  if (!start || !end) {
    return {
      diagnostics: diagnostics.map((found) =>
        found.step === undefined ? locate(found, example) : error(found.code, found.message, steps[found.step]!.span),
      ),
    }
  }
  // The hand is no longer the one written, so a fault in it can't point into the tile string.
  return unlessError(checkHand(end.hand, end.situation), { ...example, inherited: true }, () => ({
    ...stated,
    ...heldIn(end),
    situation: { ...end.situation, rules: stated.situation.rules },
    played: { start, steps: steps.map(({ type }, index) => ({ type, after: states[index]! })) },
  }))
}

const asHand: PositionReader = (stated, example) => {
  if (example.options.has(PLAY, CUT)) return afterSteps(stated, example)
  const { situation } = stated
  return unlessError(checkHand(example.tiles, situation), example, () => ({
    ...stated,
    ...holdTiles(parseHand(example.tiles, situation), situation),
  }))
}

const asValue: PositionReader = (stated, example) => {
  const option = example.options.given(VALUE)
  if (!option) return unlessError(checkSituation(stated.situation), example, () => stated)
  const placed = (found: CoreDiagnostic): Diagnostic => locate(found, { ...example, tilesSpan: option.span })
  try {
    const value = settleValue(option.value, stated)
    return { position: { ...stated, value }, diagnostics: value.diagnostics.map(placed) }
  } catch (thrown) {
    if (thrown instanceof HandError) return { diagnostics: thrown.diagnostics.map(placed) }
    throw thrown
  }
}

const asMelds: PositionReader = (stated, example) => {
  const melded = meldsAlone(stated.tiles)!
  return unlessError(checkHand(melded, stated.situation), { ...example, inherited: true }, () => ({
    ...stated,
    melded,
  }))
}

const READERS: Readonly<Record<TileRole, PositionReader>> = {
  picture: (position) => ({ position, diagnostics: [] }),
  shape: (stated, { tiles }) => ({ position: { ...stated, shape: shape(tiles, stated.situation) }, diagnostics: [] }),
  melds: asMelds,
  hand: asHand,
  nothing: asValue,
}

function misplacedOption({ options }: Example, role: TileRole): Diagnostic | undefined {
  const value = role !== 'nothing' && options.given(VALUE)
  if (value) {
    const message = 'value= stands in place of a hand. Leave out the tiles, or claim it with expect=.'
    return error('conflict', message, value.span)
  }
  const steps = role !== 'hand' && (options.given(PLAY) ?? options.given(CUT))
  return steps ? error('conflict', 'Steps need a whole hand. Begin the tag with one.', steps.span) : undefined
}

/** The position with the order of its discards and its sticks worked out, once for all the questions about it. */
function inferred(position: Position): Position {
  const { hand, situation } = position
  if (!situation.scores && !showsOtherSeats(position.options)) return position
  return { ...position, situation: { ...inferSituation(hand, situation), rules: situation.rules } }
}

/** Works out what is on the table from what the tag states. Throws the core's `HandError` for a shape that can't be. */
export function readPosition(stated: Position, example: Example, role: TileRole): ReadPosition {
  const misplaced = misplacedOption(example, role)
  const problems = misplaced ? [misplaced] : misplacedRiverMarks(example.options)
  if (problems.length > 0) return { diagnostics: problems }
  const read = READERS[role](stated, example)
  return read.position && (role === 'hand' || role === 'nothing')
    ? { ...read, position: inferred(read.position) }
    : read
}
