// The names of shapes as authors write them, in any language.
import { SHANTEN_NAMES, SHAPE_NAMES, type ShantenName, type ShapeName } from '@tilemark/core'
import { LANGUAGES } from './index.ts'
import type { Phrases } from './phrases.ts'
import { keyOf } from './spellings/letters.ts'
import { anyOf } from './spellings/lexicon.ts'

/** "Wait" or "shape" after a name adds nothing. */
const SUFFIX = new RegExp(`(?<=.)${anyOf('shape')}$`, 'i')

const bareKey = (spelling: string): string => keyOf(spelling.replace(SUFFIX, ''))

let keys: { name: ShapeName; whole: string; bare: string }[] | undefined

function namesWith(form: 'whole' | 'bare', key: string): ShapeName[] {
  keys ??= SHAPE_NAMES.flatMap((name) =>
    Object.values(LANGUAGES)
      .flatMap((say) => say.shapeSpellings(name))
      .map((spelling) => ({ name, whole: keyOf(spelling), bare: bareKey(spelling) })),
  )
  return [...new Set(keys.filter((one) => one[form] === key).map(({ name }) => name))]
}

/** What a word can mean in `shape=`. "Pair" names a pair in a shape, and a wait for one in a hand. */
export function namesInClaim(text: string): (ShapeName | ShantenName)[] {
  const isSpelt = (name: ShantenName): boolean =>
    Object.values(LANGUAGES).some((say) =>
      [name, ...say.blocks.shantenNames[name]].map(bareKey).includes(bareKey(text)),
    )
  return [...namesWith('bare', bareKey(text)), ...SHANTEN_NAMES.filter(isSpelt)]
}

/** A shape's name in the language of a label that names another. */
export function nameLike(label: string, name: ShapeName): string {
  const isOfLabel = ({ shapeSpellings }: Phrases): boolean =>
    SHAPE_NAMES.flatMap(shapeSpellings).map(bareKey).includes(bareKey(label))
  const say = Object.values(LANGUAGES).find(isOfLabel) ?? LANGUAGES.en
  return (say.blocks.shortNames[name] ?? say.shapeName(name)).replace('\u00a0', ' ')
}

/** What a label means, if it is a name. It must be the whole of one: "open wait" is a name, and "open" is not. */
export function namesInLabel(text: string): ShapeName[] {
  const whole = namesWith('whole', keyOf(text))
  return whole.length === 0 && SUFFIX.test(text) ? namesWith('bare', bareKey(text)) : whole
}
