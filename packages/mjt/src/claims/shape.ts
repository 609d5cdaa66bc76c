import { shape as shapeOf, SHAPE_NAMES, waitNames, writeTiles, type ShapeName } from '@tilemark/core'
import type { Reader } from '../body/option.ts'
import { quote, unknownWord } from '../diagnostics.ts'
import { LANGUAGES } from '../languages/index.ts'
import { keyOf } from '../languages/spellings/letters.ts'
import { anyOf } from '../languages/spellings/lexicon.ts'
import { whyNotWaiting } from '../position/acceptance.ts'
import type { Position } from '../position/position.ts'
import { betweenTurns } from '../position/situation.ts'
import { defineClaim } from './claim.ts'

const LARGEST_SHAPE = 12
/** "Wait" or "shape" after a name adds nothing. */
const SUFFIX = new RegExp(`(?<=.)${anyOf('shape')}$`, 'i')

const nameKey = (spelling: string): string => keyOf(spelling.replace(SUFFIX, ''))

/** "Pair" names a pair in a shape, and a wait for one in a hand, so a spelling may have two meanings. */
const readNames: Reader<ShapeName[]> = (value, _option, problems) => {
  const spellingsOf = (name: ShapeName): string[] => Object.values(LANGUAGES).flatMap((say) => say.shapeSpellings(name))
  const names = SHAPE_NAMES.filter((name) => spellingsOf(name).map(nameKey).includes(nameKey(value.text)))
  if (names.length > 0) return names
  const advice = 'Write one name, such as ryanmen, kanchan, ryankan or nobetan.'
  problems.push(unknownWord('unreadable-claim', `There is no shape ${quote(value.text)}.`, value, SHAPE_NAMES, advice))
  return undefined
}

function namesOf({ shape, waiting, situation }: Position): readonly ShapeName[] {
  if (shape) return shape.names
  const { concealed, size } = waiting!
  // A few tiles may be meant as a shape just as well as a short hand.
  const asPart = size === concealed.length && size <= LARGEST_SHAPE ? shapeOf(writeTiles(concealed)).names : []
  return [...new Set([...waitNames(waiting!, betweenTurns(situation)), ...asPart])]
}

export const shapeClaim = defineClaim({
  example: 'shape=shanpon',
  summary: "Claims the name of a shape, or of a tenpai hand's wait",
  values: SHAPE_NAMES,
  read: readNames,
  takesShape: () => true,
  uses: () => [],
  check: (claimed, position) => {
    const lacks = whyNotWaiting(position)
    if (lacks) return { lacks }
    const names = namesOf(position)
    const nameless = position.shape ? 'this shape has no name' : 'the hand has no wait with a name'
    const truth = names.length > 0 ? `it is called ${names.join(' or ')}` : nameless
    return { holds: claimed.some((name) => names.includes(name)), truth, correction: names[0] }
  },
})
