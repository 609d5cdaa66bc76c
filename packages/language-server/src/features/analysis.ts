import { checkDocument, type CheckedDocument, type CheckedTag, type CheckOptions } from '@tilemark/check'
import type { Span } from '@tilemark/core'

/** One version of a document, checked. Its `problems` are the diagnostics, the same that `mjt check` prints. */
export interface Analysis extends CheckedDocument {
  readonly text: string
  readonly options: CheckOptions
}

/** Checks a text once, for every feature. With a `cache`, only what changed since the last call is worked out. */
export function analyze(text: string, options: CheckOptions = {}): Analysis {
  return { ...checkDocument(text, options), text, options }
}

export function pointAt(offset: number): Span {
  return { start: offset, end: offset }
}

/** Ends count, as a cursor stands between two characters. */
export function touches(one: Span, other: Span): boolean {
  return one.start <= other.end && other.start <= one.end
}

/** The tag that holds the character at an offset. */
export function tagAt({ tags }: Analysis, offset: number): CheckedTag | undefined {
  return tags.find(({ span }) => span.start <= offset && offset < span.end)
}
