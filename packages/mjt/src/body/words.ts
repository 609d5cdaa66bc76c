import type { Wind } from '@tilemark/core'
import { fold, squash } from '@tilemark/shared'

export { camelCase, fold, kebabCase, squash } from '@tilemark/shared'

export const WINDS: readonly Wind[] = ['E', 'S', 'W', 'N']

const WIND_SPELLINGS = [
  ['e', 'east', '1z', '東', '🀀', 'ton'],
  ['s', 'south', '2z', '南', '🀁', 'nan'],
  ['w', 'west', '3z', '西', '🀂', 'shaa'],
  ['n', 'north', '4z', '北', '🀃', 'pei'],
]

export function readWind(text: string): Wind | undefined {
  const word = squash(text).replace(/[家場]$/, '')
  return WINDS[WIND_SPELLINGS.findIndex((spellings) => spellings.includes(word))]
}

export function readYesOrNo(text: string): boolean | undefined {
  const word = fold(text)
  if (['yes', 'true', 'on', 'あり'].includes(word)) return true
  return ['no', 'false', 'off', 'なし'].includes(word) ? false : undefined
}

const LENGTH =
  /^(\d{1,4}(?:\.\d{1,6})?|\.\d{1,6})(?:px|pt|pc|cm|mm|q|in|r?(?:em|ex|ch|cap|ic|lh)|(?:[sld]?v|cq)(?:w|h|i|b|min|max))$/

/** A positive number with a CSS unit. Nothing else may reach a `style` attribute. */
export function readLength(text: string): string | undefined {
  const length = LENGTH.exec(fold(text).replace(/(?<=\d) (?=[a-z])/, ''))
  return length && Number(length[1]) > 0 ? length[0] : undefined
}
