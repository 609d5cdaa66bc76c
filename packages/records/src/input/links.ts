// tenhou.net/6 links, which hold a game's JSON after `#json=`. They stand alone, in a list, or among a post's words.
import { decodeHTML } from 'entities/decode'
import { RecordError } from '../error.ts'
import { leadingJson, type JsonValues } from './json.ts'
import { percentDecoded } from './text.ts'

/** What is before the brace in `#json={"log"` or `#json=%7B%22log%22`. */
const BEFORE_JSON = /#json=(?=\{|%7B)/i
/** As in a web page's `href="…#json={&quot;log&quot;`. */
const ESCAPED_AS_HTML = /^\{\s*&/

export function hasLinks(text: string): boolean {
  return BEFORE_JSON.test(text)
}

/** The JSON of each link. A game that is there twice, as a link's address and as its text, is given once. */
export function readLinks(text: string): JsonValues[] {
  const links = new Map<string, JsonValues>()
  for (const [index, rest] of text.split(BEFORE_JSON).slice(1).entries()) {
    // Mail programs break long lines.
    const line = rest.replace(/[\r\n]/g, '')
    const { value, cut } = leadingJson(percentDecoded(ESCAPED_AS_HTML.test(line) ? decodeHTML(line) : line))
    if (value === undefined || Array.isArray(value)) {
      const fault = cut ? 'is cut off before its first round ends' : 'is not valid JSON'
      throw new RecordError(`Link ${index + 1} ${fault}. Copy it again, whole.`)
    }
    links.set(JSON.stringify(value), { values: [value], cut })
  }
  return [...links.values()]
}
