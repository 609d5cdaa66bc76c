import { findUnread, findUnreadInElement, type Diagnostic } from '@tilemark/mjt'
import { edgeOf, mayHoldTags, shift, type Attributes, type Excerpt, type Span } from '@tilemark/shared'

/** What stays text in HTML. It is judged once the whole page is read, since a claim may stand in a later element. */
export class UnreadHtml {
  /** The page's prose, with a mark for the edge of each element that no tag can cross. */
  #prose = ''
  readonly #stretches: { readonly excerpt: Excerpt; readonly within: Span }[] = []
  readonly #elements: { readonly attribute: Attributes; readonly tag: Span; readonly text: Span }[] = []

  /** Where the next text will stand in the prose. */
  get offset(): number {
    return this.#prose.length
  }

  addText(text: string): void {
    this.#prose += text
  }

  /** Ends the stretch that `excerpt` holds, at an edge of the element `name`. */
  endStretch(excerpt: Excerpt, name: string): void {
    const within = { start: this.offset - excerpt.text.length, end: this.offset }
    if (mayHoldTags(excerpt.text)) this.#stretches.push({ excerpt, within })
    this.#prose += edgeOf(name)
  }

  /** An element, by its start tag. Its text is what has been added `since` an offset. */
  addElement(attribute: Attributes, tag: Span, since: number = this.offset): void {
    this.#elements.push({ attribute, tag, text: { start: since, end: this.offset } })
  }

  /** Spans are offsets into the HTML. Fixes are left out: they would be text, and might replace markup. */
  diagnostics(): Diagnostic[] {
    const inText = this.#stretches.flatMap(({ excerpt, within }) =>
      findUnread(this.#prose, within).map(({ severity, code, message, span }) => ({
        severity,
        code,
        message,
        span: excerpt.locate(shift(span, -within.start)),
      })),
    )
    const inElements = this.#elements.flatMap(({ attribute, tag, text }) =>
      findUnreadInElement(attribute, this.#prose.slice(text.start, text.end)).map((found) => ({ ...found, span: tag })),
    )
    return [...inText, ...inElements]
  }
}
