import { findOption, judgeUnread, looksLikeBody, type Diagnostic } from '@tilemark/mjt'
import { afterFenceName, type Span } from '@tilemark/shared'
import { align, locateBy } from '../positions/align.ts'
import { NOTHING_FOUND, type FoundTag, type Scan } from './scan.ts'

const SLIP = /^\s*(?:mtj|jmt|mj|mjtt|mjjt|mmjt)(?![\w.-])/i
/** What sites put after a fence's name: a file's name, a title in brackets or quotes, an id, a class or line numbers. */
const DECORATION = /^:[^\s|;=]*\.\w+(?=\s|$)|\[[^[\]]*\]|\b(?:title|filename)=(?:"[^"]*"|'[^']*')|[{\s][#.][\w-]+/g
/** Attributes of any element, though options have the same names. */
const ATTRIBUTE = /^(?:id|lang)$/

/** A fence's body as a tag would have it, with a separator for each line end. */
export const asOneLine = (body: string): string => body.replace(/[\r\n]+/g, '|')

/** Whether a fence's first line holds a part of its body. */
function holdsBody(line: string): boolean {
  const rest = line.replace(DECORATION, ' ')
  if (/[|｜]/.test(rest)) return true
  const names = rest
    .replace(/^\s*[:：]/, '')
    .split(/[\s,;{}]+/)
    .map((word) => word.split(/[=＝:：]/, 1)[0]!)
  return names.some((name) => looksLikeBody(name) || (!ATTRIBUTE.test(name) && findOption(name) !== undefined))
}

/**
 * The tag that a fenced block is, if it is one, and any warning about its first line. `info` follows the backticks,
 * and `span` holds the whole block in `source`.
 */
export function scanFence(info: string, body: string, source: string, { start, end }: Span): Scan {
  const rest = afterFenceName(info)
  if (rest === undefined && !(SLIP.test(info) && looksLikeBody(body))) return NOTHING_FOUND
  const firstLine = /[^\r\n]*/y
  firstLine.lastIndex = start
  const line = firstLine.exec(source)![0].trimEnd()
  const span = { start: start + /[`~]{3,}\s*|$/.exec(line)!.index, end: start + line.length }
  const warn = (code: string, message: string, unread: string): Diagnostic[] => [
    judgeUnread({ severity: 'warning', code, message, span }, unread),
  ]
  if (rest === undefined) {
    const message = 'This fence is not drawn or checked. Name it "mjt".'
    return { tags: [], diagnostics: warn('almost-a-tag', message, asOneLine(body)) }
  }

  const { toSource } = align(body, source, { start: span.end, end })
  const fence: FoundTag = { form: 'fence', body, span: { start, end }, locate: locateBy(toSource) }
  const message =
    'Tiles, options and claims on the line that opens a fence are not read or checked. Move them to the lines below it.'
  const unread = rest.replace(DECORATION, ' ').replace(/^\s*[:：{]/, '')
  return { tags: [fence], diagnostics: holdsBody(rest) ? warn('text-on-fence-line', message, unread) : [] }
}
