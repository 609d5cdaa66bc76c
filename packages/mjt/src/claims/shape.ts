import {
  SHANTEN_NAMES,
  shantenNames,
  shape as shapeOf,
  SHAPE_NAMES,
  waitNames,
  writeTiles,
  type ShantenName,
  type ShapeName,
} from '@tilemark/core'
import type { Reader } from '../body/option.ts'
import { quote, unknownWord } from '../diagnostics.ts'
import { namesInClaim } from '../languages/shape-words.ts'
import { whyNotWaiting } from '../position/acceptance.ts'
import type { Position } from '../position/position.ts'
import { betweenTurns } from '../position/situation.ts'
import { defineClaim } from './claim.ts'

type Name = ShapeName | ShantenName

const LARGEST_SHAPE = 12
const NAMES = [...SHAPE_NAMES, ...SHANTEN_NAMES]

const readNames: Reader<Name[]> = (value, _option, problems) => {
  const names = namesInClaim(value.text)
  if (names.length > 0) return names
  const advice = 'Write one name, such as ryanmen, ryankan, nobetan or perfect 1-shanten.'
  problems.push(unknownWord('unreadable-claim', `There is no shape ${quote(value.text)}.`, value, NAMES, advice))
  return undefined
}

function namesOf({ shape, waiting, situation }: Position): readonly Name[] {
  if (shape) return shape.names
  const { concealed, size } = waiting!
  // A few tiles may be meant as a shape just as well as a short hand.
  const asPart = size === concealed.length && size <= LARGEST_SHAPE ? shapeOf(writeTiles(concealed)).names : []
  const quiet = betweenTurns(situation)
  return [...new Set([...waitNames(waiting!, quiet), ...shantenNames(waiting!, quiet), ...asPart])]
}

export const shapeClaim = defineClaim({
  example: 'shape=shanpon',
  summary: "Claims the name of a shape, of a tenpai hand's wait, or of a kind of 1-shanten",
  values: NAMES,
  read: readNames,
  takesShape: () => true,
  followsAnswer: true,
  uses: () => [],
  check: (claimed, position) => {
    const lacks = whyNotWaiting(position)
    if (lacks) return { lacks }
    const names = namesOf(position)
    const nameless = position.shape
      ? 'this shape has no name'
      : 'the hand has no wait and no kind of shanten with a name'
    const truth = names.length > 0 ? `it is called ${names.join(' or ')}` : nameless
    return { holds: claimed.some((name) => names.includes(name)), truth, correction: names[0] }
  },
})
