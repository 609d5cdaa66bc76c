import { Lexicon } from '../../languages/spellings/lexicon.ts'

const EMPTY_LISTS = /* @__PURE__ */ new Lexicon(({ yaku, shanten }) => [yaku, shanten])

/** Whether a list claims to be empty. */
export function isNone(text: string): boolean {
  return ['none', 'no', 'noten'].includes(EMPTY_LISTS.find(text) ?? '')
}
