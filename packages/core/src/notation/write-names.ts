import { HandError } from '../diagnostics.ts'
import { badValue, isList } from '../rules/check.ts'

/** In characters. The notation refuses a longer name. */
const LONGEST_NAME = 40

/** What no page format acts on is kept, and the rest is written as in a URL. Blogs act on `a.com` and `--`. */
function escaped(name: string): string {
  const signs = new RegExp(String.raw`[^\p{L}\p{M}\p{N}\p{So} ,()!?+・.-]|\.(?! |$)|-(?=-)`, 'gu')
  const asByte = (sign: string): string => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`
  return name.replace(signs, (sign) => (sign <= '~' ? asByte(sign) : encodeURIComponent(sign)))
}

function written(name: string): string {
  const isPlain = escaped(name) === name && !/[,+]|^[ESWN]$/i.test(name.normalize('NFKC'))
  return isPlain ? name : `"${escaped(name)}"`
}

/**
 * Any players' names as the value of `names=`. An empty name, or a second of the same, gets its number in the list, and
 * a long one is cut.
 * @throws {HandError}
 */
export function writeNames(names: readonly string[]): string {
  if (!isList(names) || !Array.from(names).every((name) => typeof name === 'string')) {
    throw new HandError([badValue('names', names, 'a list of strings')])
  }
  const unseen = new RegExp(String.raw`[\s\p{Cc}\p{Cs}\p{Bidi_C}\u200b\u2060\ufffe\uffff]+`, 'gu')
  const keyOf = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\s/g, '')
  const taken = new Set<string>()
  const distinct = names.map((given, index) => {
    const characters = [...given.replace(unseen, ' ').trim()]
    let name = characters.slice(0, LONGEST_NAME).join('').trim()
    for (let number = index + 1; name === '' || taken.has(keyOf(name)); number++) {
      name = `${characters
        .slice(0, LONGEST_NAME - 5)
        .join('')
        .trim()} (${number})`.trim()
    }
    taken.add(keyOf(name))
    return name
  })
  return distinct.map(written).join(', ')
}
