import { findUnread, misplacedTags, type Diagnostic } from '@tilemark/mjt'
import { shift, type Span } from '@tilemark/shared'
import { parse as parseToml, TomlError } from 'smol-toml'
import { isMap, isNode, isScalar, parseDocument } from 'yaml'
import { LineIndex } from '../positions/line-index.ts'
import { findFrontMatter, OUR_KEY, type FrontMatter } from './front-matter.ts'
import { badSetting, NO_SETTINGS, NOWHERE, type SettingsLayer, type SpanOf } from './layer.ts'
import { ourEntries, readPageData, unreadSettings } from './page-data.ts'

/** Spans are offsets into the front matter. */
type Parsed = { readonly data: unknown; readonly spanOf: SpanOf } | { readonly reason: string; readonly span: Span }

/** Front matter that comes after blank lines or a comment, or is never closed, as far as its first blank line. */
const STRAY = /^\s*(?:<!--.*-->\s*)?(?:-{3,}|\+{3,})[ \t]*(?:(?:\r\n?|\n).+)*/

/** A page's settings, from its source or else from the front matter that its host took off. */
export function readPageSettings(source: string, parsedByHost: unknown): SettingsLayer {
  const place = findFrontMatter(source)
  if (place && (place.language !== 'js' || parsedByHost === undefined)) return readFrontMatter(source, place)
  const layer = readPageData(parsedByHost, () => NOWHERE)
  const stray = ourEntries(parsedByHost).length > 0 ? '' : (STRAY.exec(source)?.[0] ?? '')
  const key = OUR_KEY.exec(stray)
  if (!key) return layer
  const message = `These settings are not read. Front matter begins on the page's first line, and stands between two lines of "---" or "+++".`
  return { ...layer, diagnostics: [...layer.diagnostics, unreadSettings(message, spanOfMatch(key))] }
}

const spanOfMatch = ({ 0: text, index }: RegExpExecArray): Span => ({ start: index, end: index + text.length })

function readFrontMatter(source: string, { start, end, language }: FrontMatter): SettingsLayer {
  // Neither reader takes a lone CR for a line end.
  const text = source.slice(start, end).replace(/\r(?!\n)/g, '\n')
  if (!/m[jt]|jmt|ｍｊｔ|tilemark|lang|rules/i.test(text)) return NO_SETTINGS
  const parsed = language === 'js' ? undefined : language === 'toml' ? readToml(text) : readYaml(text)
  const data = parsed && 'data' in parsed ? parsed : undefined
  const { settings, diagnostics } = data ? readPageData(data.data, data.spanOf) : NO_SETTINGS

  const found = [...diagnostics, ...claimsIn(text)]
  // Front matter that says nothing to us is its site's business, whatever it holds.
  const key = (data ? OUR_KEY : /^[ \t{]*(?:["']?(?:mjt|ｍｊｔ)["']?\s*[:：=.]|\[(?:\w+\.)?mjt[\].])/im).exec(text)
  if (key && parsed && 'reason' in parsed) {
    const message = `The front matter is not ${language ? 'TOML' : 'YAML'}, so its mjt settings can't be read: ${parsed.reason}.`
    found.push(badSetting(message, parsed.span))
  } else if (key && diagnostics.length === 0 && ourEntries(data?.data).length === 0) {
    const message = `These settings are not read. In YAML, write mjt: { rules: ema-2025 }; in TOML, mjt.rules = "ema-2025" above any table.`
    found.push(unreadSettings(message, spanOfMatch(key)))
  }
  return { settings, diagnostics: found.map((one) => ({ ...one, span: shift(one.span, start) })) }
}

/** A title may show a tag as text. One with options was meant to be checked. */
function claimsIn(text: string): Diagnostic[] {
  const message = 'A tag in front matter is not drawn or checked. Move it into the page.'
  const unread = findUnread(text).filter(({ severity }) => severity === 'error')
  return [...misplacedTags(text, 'tag-in-front-matter', message), ...unread]
}

function readYaml(text: string): Parsed {
  const document = parseDocument(text, { prettyErrors: false, merge: true, logLevel: 'error' })
  const [error] = document.errors
  if (error) return { reason: error.message, span: { start: error.pos[0], end: error.pos[1] } }
  try {
    return { data: document.toJS(), spanOf: (keys) => spanInYaml(document.contents, keys) }
  } catch (reason) {
    return { reason: (reason as Error).message, span: NOWHERE }
  }
}

/** The deepest entry that the keys lead to. */
function spanInYaml(root: unknown, keys: readonly string[]): Span {
  let span = NOWHERE
  let node = root
  for (const name of keys) {
    const entry = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === name) : undefined
    if (!entry || !isNode(entry.key) || !entry.key.range) break
    node = entry.value
    span = { start: entry.key.range[0], end: ((isScalar(node) && node.range) || entry.key.range)[1] }
  }
  return span
}

function readToml(text: string): Parsed {
  try {
    return { data: parseToml(text), spanOf: (keys) => spanInToml(text, keys) }
  } catch (error) {
    if (!(error instanceof TomlError)) throw error
    const start = new LineIndex(text).offset(error)
    return {
      reason: error.message.split('\n', 1)[0]!.replace(/^Invalid TOML document: /, ''),
      span: { start, end: start },
    }
  }
}

/** The reader keeps no positions, so each key is sought after the one before. */
function spanInToml(text: string, keys: readonly string[]): Span {
  let span = NOWHERE
  for (const name of keys) {
    const found = Array.from(text.slice(span.end).matchAll(/[\w-]+(?=["']?\s*[=.\]])/g)).find(([key]) => key === name)
    if (found) span = shift(spanOfMatch(found), span.end)
  }
  return span
}
