import type { Wind } from '@tilemark/core'
import { fold } from '@tilemark/shared'
import { Lexicon } from '../languages/spellings/lexicon.ts'

/** Winds, numbers, and the words that go with them. */
export const TABLE_WORDS = /* @__PURE__ */ new Lexicon(({ winds, numbers, table }) => [winds, numbers, table])
const YES_OR_NO = /* @__PURE__ */ new Lexicon(({ yesOrNo }) => [yesOrNo])
const EMPTY_LISTS = /* @__PURE__ */ new Lexicon(({ yaku, shanten }) => [yaku, shanten])

export function readWind(text: string): Wind | undefined {
  const words = TABLE_WORDS.read(text) ?? ''
  if (words === 'dealer') return 'E'
  return /^([ESWN])(?: wind)?(?: seat| round)?$/.exec(words)?.[1] as Wind | undefined
}

/** A whole number, alone or with its `unit`, as in `2本場` or `7th turn`. */
export function readCount(text: string, unit: string): number | undefined {
  const [, count, written = unit] = /^(\d{1,6})(?: th)?(?: (\w+))?$/.exec(TABLE_WORDS.read(text) ?? '') ?? []
  return count !== undefined && written === unit ? Number(count) : undefined
}

export function readYesOrNo(text: string): boolean | undefined {
  const word = YES_OR_NO.find(text)
  return word === undefined ? undefined : word === 'yes'
}

/** Whether a claim says that its list of tiles or yaku is empty. */
export function isNone(text: string): boolean {
  return ['none', 'no', 'noten'].includes(EMPTY_LISTS.find(text) ?? '')
}

const LENGTH =
  /^(\d{1,4}(?:\.\d{1,6})?|\.\d{1,6})(?:px|pt|pc|cm|mm|q|in|r?(?:em|ex|ch|cap|ic|lh)|(?:[sld]?v|cq)(?:w|h|i|b|min|max))$/

/** A positive number with a CSS unit. Nothing else may reach a `style` attribute. */
export function readLength(text: string): string | undefined {
  const length = LENGTH.exec(fold(text).replace(/(?<=\d) (?=[a-z])/, ''))
  return length && Number(length[1]) > 0 ? length[0] : undefined
}
