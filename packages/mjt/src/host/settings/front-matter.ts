import type { Span } from '@tilemark/core'
import { isMap, isNode, isScalar, parseDocument } from 'yaml'
import type { Settings } from '../../types.ts'
import { LineIndex } from '../positions/line-index.ts'
import { NO_SETTINGS, readLayer, settingsProblem, type SettingsFile, type SettingsLayer } from './layer.ts'

/** `start` and `end` hold the YAML, and the page's body begins at `bodyStart`. */
export interface FrontMatter extends Span {
  readonly bodyStart: number
}

/** The YAML between two lines of `---` at the top of a page. */
export function findFrontMatter(source: string): FrontMatter | undefined {
  const opening = /^\uFEFF?---[ \t]*(?:\r\n?|\n)/.exec(source)
  if (!opening) return undefined
  const fence = /^---[ \t]*(?:\r\n?|\n|$)/gm
  fence.lastIndex = opening[0].length
  const closing = fence.exec(source)
  return closing ? { start: opening[0].length, end: closing.index, bodyStart: fence.lastIndex } : undefined
}

/** A page's settings, from its source. */
export function readFrontMatter(source: string, file: string | undefined): SettingsLayer {
  const place = findFrontMatter(source)
  // The YAML reader takes no lone CR for a line end.
  const yaml = place ? source.slice(place.start, place.end).replace(/\r(?!\n)/g, '\n') : ''
  if (!place || !/mjt|lang/.test(yaml)) return NO_SETTINGS

  const page = { file, lines: new LineIndex(source) }
  const shift = (start: number, end: number): Span => ({ start: place.start + start, end: place.start + end })
  const document = parseDocument(yaml, { prettyErrors: false, merge: true, logLevel: 'error' })
  const unreadable = (reason: string, span: Span): SettingsLayer => {
    // Front matter that says nothing to us is its site's business, whatever it holds.
    if (!/^["']?mjt["']?\s*:/m.test(yaml)) return NO_SETTINGS
    const message = `The front matter is not YAML, so its mjt settings can't be read: ${reason}.`
    return { settings: {}, problems: [settingsProblem(message, span, page)] }
  }
  const [error] = document.errors
  if (error) return unreadable(error.message, shift(...error.pos))
  let data: unknown
  try {
    data = document.toJS()
  } catch (reason) {
    return unreadable((reason as Error).message, shift(0, 0))
  }
  return readPageData(data, page, (keys) => shift(...rangeOf(document.contents, ['mjt', ...keys])))
}

/** A page's settings, from front matter that its host has parsed. */
export function readPageData(
  data: unknown,
  page: SettingsFile,
  spanOf: (keys: string[]) => Span = () => ({ start: 0, end: 0 }),
): SettingsLayer {
  const { mjt, lang } = (data ?? {}) as { mjt?: unknown; lang?: unknown }
  const { settings, problems } = mjt === undefined || mjt === null ? NO_SETTINGS : readLayer(mjt, page, spanOf)
  return { settings: { ...pageLanguage(lang), ...settings }, problems }
}

/** `lang: ja-JP` describes the whole page, so a language that we don't have is no mistake. */
function pageLanguage(lang: unknown): Settings {
  const primary = typeof lang === 'string' ? lang.toLowerCase().split(/[-_]/)[0] : undefined
  return primary === 'en' || primary === 'ja' ? { lang: primary } : {}
}

/** The deepest entry that the keys lead to. */
function rangeOf(root: unknown, keys: readonly string[]): [start: number, end: number] {
  let range: [number, number] = [0, 0]
  let node = root
  for (const name of keys) {
    const entry = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === name) : undefined
    if (!entry || !isNode(entry.key) || !entry.key.range) break
    node = entry.value
    range = [entry.key.range[0], ((isScalar(node) && node.range) || entry.key.range)[1]]
  }
  return range
}
