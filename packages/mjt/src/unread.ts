// Text that was meant as a tag and is not read. It gets a warning or, if it holds a claim, an error.
import type { Span } from '@tilemark/core'
import { mayHoldTags, shift, type Attributes } from '@tilemark/shared'
import { MAX_BODY_LENGTH } from './body/parse.ts'
import { firstClaimIn } from './body/unread-claim.ts'
import { isError, quote } from './diagnostics.ts'
import { findTags, unclosedTag } from './find-tags.ts'
import { beforeNextOpener, closerOfSlip, hasOption, looksLikeBody, nearMissesIn } from './near-misses.ts'
import { GRAMMAR } from './options.ts'
import type { Diagnostic } from './types.ts'

/** The warnings whose span is an opener, which the unread text follows. */
const AT_OPENER = ['unclosed-tag', 'tag-cut-by-table', 'almost-a-tag', 'tag-in-address']
const BLANK_LINE = /(?:\r\n|\r(?!\n)|\n)[ \t>]*[\r\n]/g

/** Makes an error of a warning about `unread`, if that text holds a claim. Every host's verdict comes from here. */
export function judgeUnread(warning: Diagnostic, unread: string): Diagnostic {
  const claim = isError(warning) ? undefined : firstClaimIn(unread.slice(0, MAX_BODY_LENGTH), GRAMMAR)
  if (claim === undefined) return warning
  return { ...warning, severity: 'error', message: `The claim ${quote(claim)} is not checked. ${warning.message}` }
}

/** What an opener was meant to hold: the text up to its closer, in whatever cell or paragraph, or else its paragraph. */
function meantBody(page: string, { start, end }: Span): string {
  const rest = beforeNextOpener(page.slice(end, end + MAX_BODY_LENGTH))
  const closer = closerOfSlip(page.slice(start, end))
  const length = closer ? rest.search(closer) : -1
  return length < 0 ? rest.split(BLANK_LINE, 1)[0]! : rest.slice(0, length).replace(BLANK_LINE, '|')
}

/** `judgeUnread` for a warning about an opener, whose span is in `page`. Other diagnostics stay as they are. */
export function judgeOpener(found: Diagnostic, page: string): Diagnostic {
  return AT_OPENER.includes(found.code) ? judgeUnread(found, meantBody(page, found.span)) : found
}

/** A diagnostic for each slip such as `<<mjt: 5m>>`. Spans are offsets into `text`. */
export function findNearMisses(text: string): Diagnostic[] {
  return nearMissesIn(text).map((miss) => judgeOpener(miss, text))
}

/**
 * A diagnostic for each unclosed tag and near miss in a stretch of a page's text. The text after the stretch is read
 * for their claims. Spans are offsets into `page`.
 */
export function findUnread(page: string, { start, end }: Span = { start: 0, end: page.length }): Diagnostic[] {
  const text = page.slice(start, end)
  if (!mayHoldTags(text)) return []
  const unclosed = findTags(text)
    .filter(({ closed }) => !closed)
    .map((tag) => ({ ...unclosedTag(text.slice(tag.start, tag.end)), span: { start: tag.start, end: tag.end } }))
  return [...unclosed, ...nearMissesIn(text)]
    .sort((one, other) => one.span.start - other.span.start)
    .map(({ span, fix, ...rest }) => {
      const moved = { ...rest, span: shift(span, start), ...(fix && { fix: { ...fix, span: shift(fix.span, start) } }) }
      return judgeOpener(moved, page)
    })
}

/** The tags with options in a text where none is drawn. One that has only tiles may well be meant as text. */
export function misplacedTags(text: string, code: string, message: string): Diagnostic[] {
  return findTags(text).flatMap(({ start, end, bodyStart, bodyEnd }) => {
    const body = text.slice(bodyStart, bodyEnd)
    const found = judgeUnread({ severity: 'warning', code, message, span: { start, end } }, body)
    return isError(found) || hasOption(body) ? found : []
  })
}

/**
 * What is unread in an HTML element: tags and slips in its alt text, and a bare body in one of class `mjt`. `text` is
 * what the element holds. The diagnostics are about the element, whose place the caller knows.
 */
export function findUnreadInElement(attribute: Attributes, text: string): Omit<Diagnostic, 'span' | 'fix'>[] {
  const alt = attribute('alt') ?? ''
  const inAlt = 'A tag in the alt text of HTML is not drawn or checked. Move it into the page.'
  const found = [...findUnread(alt), ...misplacedTags(alt, 'tag-in-alt-text', inAlt), ...bareBody(text)]
  return found.map(({ severity, code, message }) => ({ severity, code, message }))
}

function bareBody(text: string): Diagnostic[] {
  if (!looksLikeBody(text)) return []
  const message =
    'The class "mjt" makes a tag only of a <pre>, so nothing here is drawn or checked. Write <pre class="mjt"> or <mjt-hand>.'
  const bare = beforeNextOpener(text.slice(0, MAX_BODY_LENGTH))
  const found = judgeUnread({ severity: 'warning', code: 'bare-body', message, span: { start: 0, end: 0 } }, bare)
  // With a tag in it, the element may be a mere wrapper, whose prose begins with a tile.
  return isError(found) || bare === text ? [found] : []
}
