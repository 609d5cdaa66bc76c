import { findOption, judgeUnread, looksLikeBody } from '@tilemark/mjt'
import { afterFenceName, type Span } from '@tilemark/shared'
import { align } from '../positions/align.ts'
import { placeWarning, type FoundTag } from './found-tag.ts'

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
 * The tag that a fenced block is, if it is one, after any warning about its first line. `info` follows the backticks,
 * and `span` holds the whole block in `source`.
 */
export function placeFence(info: string, body: string, source: string, { start, end }: Span): FoundTag[] {
  const rest = afterFenceName(info)
  if (rest === undefined && !(SLIP.test(info) && looksLikeBody(body))) return []
  const firstLine = /[^\r\n]*/y
  firstLine.lastIndex = start
  const line = firstLine.exec(source)![0].trimEnd()
  const warn = (code: string, message: string, unread: string): FoundTag => {
    const span = { start: /[`~]{3,}\s*|$/.exec(line)!.index, end: line.length }
    return placeWarning(line, judgeUnread({ severity: 'warning', code, message, span }, unread), (at) => start + at)
  }
  if (rest === undefined) {
    return [warn('almost-a-tag', 'This fence is not drawn or checked. Name it "mjt".', asOneLine(body))]
  }

  const { toSource } = align(body, source, { start: start + line.length, end })
  const fence: FoundTag = { form: 'fence', body, inTableCell: false, start, end, toSource }
  if (!holdsBody(rest)) return [fence]
  const message =
    'Tiles, options and claims on the line that opens a fence are not read or checked. Move them to the lines below it.'
  return [warn('text-on-fence-line', message, rest.replace(DECORATION, ' ').replace(/^\s*[:：{]/, '')), fence]
}
