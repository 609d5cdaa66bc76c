import { unclosedTag, type Diagnostic, type Tag, type TagMatch } from '@tilemark/mjt'
import { shift, type Span } from '@tilemark/shared'

/** A tag in a page. `start` and `end` hold all of it in the page's source. */
export interface FoundTag extends Span {
  /** `unclosed` is whatever stays text, with a warning or an error. */
  readonly form: Tag['form'] | 'unclosed'
  /** For an unclosed tag, its opener. */
  readonly body: string
  readonly inTableCell: boolean
  /** Where an offset into `body` lies in the source. */
  readonly toSource: (offset: number) => number
  /** Why it stays text, if not for want of a closer. Its spans are offsets into `body`. */
  readonly warning?: Diagnostic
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

/** Places a warning about `text`, which stays as it is. */
export function placeWarning(text: string, warning: Diagnostic, toSource: (offset: number) => number): FoundTag {
  const { span, fix } = warning
  const from = span.start
  return {
    form: 'unclosed',
    body: text.slice(from, span.end),
    inTableCell: false,
    start: toSource(from),
    end: toSource(span.end),
    toSource: (offset) => toSource(from + offset),
    warning: { ...warning, span: shift(span, -from), ...(fix && { fix: { ...fix, span: shift(fix.span, -from) } }) },
  }
}

/** Why something stays text, before the rest of the page is read for its claims. Spans are offsets into the source. */
export function problemOfUnread({ body, inTableCell, toSource, warning }: FoundTag): Diagnostic {
  const { fix, ...found } = warning ?? unclosedTag(body, inTableCell)
  const locate = ({ start, end }: Span): Span => ({ start: toSource(start), end: toSource(end) })
  return { ...found, span: locate(found.span), ...(fix && { fix: { ...fix, span: locate(fix.span) } }) }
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
