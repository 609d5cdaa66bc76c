import type { Span } from '@tilemark/core'
import { matchTag, type TagMatch } from '../find-tags.ts'
import type { Tag } from '../types.ts'

/** A tag in a page. `start` and `end` hold all of it in the page's source. */
export interface FoundTag extends Span {
  readonly form: Tag['form'] | 'unclosed'
  /** For an unclosed tag, its opener. */
  readonly body: string
  readonly inTableCell: boolean
  /** Where an offset into `body` lies in the source. */
  readonly toSource: (offset: number) => number
}

/** Places a match in `text`, given where the offsets of `text` lie in the source. */
export function placeTag(
  text: string,
  match: TagMatch,
  toSource: (offset: number) => number,
  { alone = false, inTableCell = false }: { alone?: boolean; inTableCell?: boolean } = {},
): FoundTag {
  const from = match.closed ? match.bodyStart : match.start
  return {
    form: !match.closed ? 'unclosed' : alone ? 'block' : 'inline',
    body: text.slice(from, match.bodyEnd),
    inTableCell,
    start: toSource(match.start),
    end: toSource(match.end),
    toSource: (offset) => toSource(from + offset),
  }
}

const SKIPPED_ELEMENT = /<(code|pre|script|style|textarea)(?=[\s>])/iy

function after(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from
  return pattern.test(text) ? pattern.lastIndex : text.length
}

/** The end of the comment, code element or HTML tag at `start`. */
function skipMarkup(html: string, start: number): number {
  if (html.startsWith('<!--', start)) return after(/-->/g, html, start + 2)
  SKIPPED_ELEMENT.lastIndex = start
  const name = SKIPPED_ELEMENT.exec(html)?.[1]
  if (name) return after(new RegExp(`</${name}\\s*>`, 'gi'), html, start)
  const parts = /=\s*"[^"]*"|=\s*'[^']*'|>/g
  parts.lastIndex = start
  for (let part = parts.exec(html); part; part = parts.exec(html)) if (part[0] === '>') return parts.lastIndex
  return html.length
}

/** The tags in a Markdown page's raw HTML, outside its comments, code and attributes. */
export function findTagsInRawHtml(html: string): TagMatch[] {
  const tags: TagMatch[] = []
  const next = /\\[\\{]|\\<(?=<)|<(?=<)|\{(?=\{)|<(?:!--|\/?[a-z])/gi
  for (let found = next.exec(html); found; found = next.exec(html)) {
    if (found[0].startsWith('\\')) continue
    if (found[0].length > 1) {
      next.lastIndex = skipMarkup(html, found.index)
      continue
    }
    const tag = matchTag(html, found.index)
    if (!tag) continue
    tags.push(tag)
    next.lastIndex = tag.end
  }
  return tags
}

/** Replaces spans of a text, which are in order and don't overlap. */
export function replaceSpans(text: string, replacements: readonly (Span & { readonly text: string })[]): string {
  let result = ''
  let done = 0
  for (const replacement of replacements) {
    result += text.slice(done, replacement.start) + replacement.text
    done = replacement.end
  }
  return result + text.slice(done)
}
