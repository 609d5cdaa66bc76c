import { closerOf, CLOSERS } from '@tilemark/shared'
import type { Diagnostic } from './types.ts'

export interface TagMatch {
  readonly start: number
  /** After the closer or, for an unclosed tag, after the opener. */
  readonly end: number
  readonly bodyStart: number
  readonly bodyEnd: number
  readonly closed: boolean
}

const OPENER = /(?:<<|\{\{|«)[^\S\r\n]*[#＃]mjt[^\S\r\n]*[:：]/iy
export const ANY_OPENER: RegExp = /* @__PURE__ */ new RegExp(OPENER, 'gi')
const BLANK_LINE = /\n[ \t\r]*\n/y

function endOf(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at
  return pattern.test(text) ? pattern.lastIndex : undefined
}

/**
 * The tag that opens at `start`, if one does. It ends at its first closer, and is unclosed if another opener, a blank
 * line or `limit` comes first. Stopping at the next opener keeps a page of unclosed tags linear.
 */
export function matchTag(text: string, start: number, limit: number = text.length): TagMatch | undefined {
  const bodyStart = endOf(OPENER, text, start)
  if (bodyStart === undefined || bodyStart > limit) return undefined
  const closer = closerOf(text[start]!)
  // A caption may have «quotes» of its own, and a claim may follow it.
  let quotes = 0
  for (let at = bodyStart; at + closer.length <= limit; at++) {
    const char = text[at]!
    if (char === closer[0] && text.startsWith(closer, at) && quotes-- === 0) {
      return { start, end: at + closer.length, bodyStart, bodyEnd: at, closed: true }
    }
    if (char in CLOSERS && endOf(OPENER, text, at) !== undefined) break
    if (char === '«' && closer === '»') quotes++
    if (char === '\n' && endOf(BLANK_LINE, text, at) !== undefined) break
  }
  return { start, end: bodyStart, bodyStart, bodyEnd: bodyStart, closed: false }
}

export function isEscaped(text: string, at: number): boolean {
  let first = at
  while (text[first - 1] === '\\') first--
  return (at - first) % 2 === 1
}

/** Every tag in plain text, unclosed ones too. A tag after a backslash stays text. */
export function findTags(text: string): TagMatch[] {
  const tags: TagMatch[] = []
  for (const { index } of text.matchAll(ANY_OPENER)) {
    const tag = isEscaped(text, index) ? undefined : matchTag(text, index)
    if (tag) tags.push(tag)
  }
  return tags
}

/** The warning for a tag that never closes. Its span is into `opener`. */
export function unclosedTag(opener: string, inTableCell: boolean = false): Diagnostic {
  const closer = closerOf(opener)
  const message = inTableCell
    ? `This tag has no "${closer}" in its table cell, so it stays text. A bare "|" ends the cell: separate options with ";" or "\\|".`
    : `This tag is not closed, so it stays text. Add "${closer}" before the paragraph ends, or put a backslash before it.`
  const code = inTableCell ? 'tag-cut-by-table' : 'unclosed-tag'
  return { severity: 'warning', code, message, span: { start: 0, end: opener.length } }
}
