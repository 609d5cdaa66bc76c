// The texts of a feed, a search index or a page's head, each with the way to write more text into it.
import type { Span } from '@tilemark/core'
import { Excerpt, escapeMarkup } from '@tilemark/shared'
import { toAscii } from '../../render/splice.ts'
import { decoded, withoutEntities } from './flat-text.ts'

export interface Value {
  /** Its text, which knows its place in the file. */
  readonly excerpt: Excerpt
  /** Text as the file must spell it there, in ASCII. */
  readonly escape: (text: string) => string
  /** Whether whoever reads it may take it for HTML. */
  readonly mayBeHtml: boolean
}

/** The texts that a feed or an index has of one page, and what may be that page's address. */
export interface Entry {
  readonly values: Value[]
  readonly links: string[]
}

const newEntry = (): Entry => ({ values: [], links: [] })
const LINK_NAME = /^(?:link|guid|id|url|uri|href|location|path|(?:rel)?permalink|objectid)$/i

const inMarkup = (text: string): string => toAscii(escapeMarkup(text).replaceAll("'", '&#39;'))
const inCdata = (text: string): string => text.replace(/[^\0-\x7f]+|\]$/g, (part) => `]]>${inMarkup(part)}<![CDATA[`)
/** A `<` would let the text end a `<script>`. */
const inJson = (text: string): string =>
  JSON.stringify(text)
    .slice(1, -1)
    .replace(/[^\0-\x7f]|</g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** The entries of RSS or Atom. The feed's own texts are entries too, with no link that counts. */
export function xmlEntries(xml: string): Entry[] {
  const entries = [newEntry()]
  let [element, inEntry] = ['', false]
  for (const { 0: token, 1: cdata, 2: name, index } of xml.matchAll(
    /<!\[CDATA\[([^]*?)\]\]>|<!--[^]*?-->|<(\/?[^\s>]*)[^>]*>|[^<]+/g,
  )) {
    if (name !== undefined && /^\/?(?:item|entry)$/.test(name)) {
      entries.push(newEntry())
      inEntry = !name.startsWith('/')
    }
    const { values, links } = entries.at(-1)!
    element = name ?? element
    const isLink = inEntry && LINK_NAME.test(element)
    if (cdata === undefined && token.startsWith('<')) {
      if (isLink) links.push(...(/(?<=\shref=["'])[^"']+/.exec(token) ?? []))
      continue
    }
    const excerpt =
      cdata === undefined ? withoutEntities(token, index) : new Excerpt().add(cdata, index + '<![CDATA['.length)
    if (!isLink) values.push({ excerpt, escape: cdata === undefined ? inMarkup : inCdata, mayBeHtml: true })
    else if (excerpt.text.trim() !== '') links.push(excerpt.text.trim())
  }
  return entries
}

const JSON_TOKEN = /"([^"\\\n]*(?:\\.[^"\\\n]*)*)"(\s*:)?|[{}]/g
const JSON_ESCAPE = /\\(?:u[\da-f]{4}|["\\/bfnrt])/

/** Each object of JSON is an entry. It is read by tokens, since an index may be a script that assigns its JSON. */
export function jsonEntries(json: string, offset = 0): Entry[] {
  const entries = [newEntry()]
  const open = [...entries]
  let key = ''
  for (const { 0: token, 1: string, 2: isKey, index } of json.matchAll(JSON_TOKEN)) {
    if (token === '{') open.push(entries[entries.push(newEntry()) - 1]!)
    else if (token === '}') open.length = Math.max(open.length - 1, 1)
    else if (isKey) key = string!
    else {
      const excerpt = decoded(string!, JSON_ESCAPE, (escape) => JSON.parse(`"${escape}"`) as string, offset + index + 1)
      if (LINK_NAME.test(key)) open.at(-1)!.links.push(excerpt.text)
      else open.at(-1)!.values.push({ excerpt, escape: inJson, mayBeHtml: true })
    }
  }
  return entries
}

/** An element that describes its page. */
export interface HeadElement extends Span {
  /** Their places are in the element. */
  readonly values: readonly Value[]
  /** Spells the rest of the element in ASCII. */
  readonly toAscii: (text: string) => string
}

const HEAD_ELEMENT =
  /<!--[^]*?(?:-->|$)|(<(script|title|textarea|style|svg)(?=[\s>])[^>]*>)([^]*?)(?:<\/\2\s*>|$)|<meta\s(?:[^>"']|"[^"]*"|'[^']*')*>/gi
const CONTENT = /^(<meta\s(?:[^>"']|"[^"]*"|'[^']*')*?\bcontent\s*=\s*(["']))(.*?)\2/is

/** A page's `<title>`, `<meta>` and JSON-LD. */
export function* headElements(html: string): Generator<HeadElement> {
  for (const { 0: element, 1: startTag = '', 2: name = '', 3: content = '', index } of html.matchAll(HEAD_ELEMENT)) {
    const span = { start: index, end: index + element.length }
    const [, before, , text] = /^title$/i.test(name) ? [element, startTag, '', content] : (CONTENT.exec(element) ?? [])
    if (text) {
      const excerpt = withoutEntities(text, before!.length)
      yield { ...span, values: [{ excerpt, escape: inMarkup, mayBeHtml: false }], toAscii }
    } else if (/^<script[^>]*application\/ld\+json/i.test(startTag)) {
      const values = jsonEntries(content, startTag.length).flatMap(({ values }) => values)
      yield { ...span, values, toAscii: (json) => json.replace(/[^\0-\x7f]+/g, inJson) }
    }
  }
}
