import { findTags } from '@tilemark/mjt'
import { Excerpt, mayHoldTags, shift, type Span } from '@tilemark/shared'
import type { FoundTag } from './scan.ts'

interface Markup extends Span {
  readonly opens: boolean
}

/** Text that reads as one stretch, though formatting may split it. */
export class HtmlText {
  readonly excerpt: Excerpt = new Excerpt()
  readonly markup: Markup[] = []

  get isBlank(): boolean {
    return this.markup.length === 0 && this.excerpt.text.trim() === ''
  }

  /** Adds its tags to `tags`. `isParagraph` says that nothing else shares its paragraph. */
  scan(html: string, isParagraph: boolean, tags: FoundTag[]): void {
    const { excerpt, markup } = this
    const { text } = excerpt
    if (!mayHoldTags(text)) return
    const filled = isParagraph ? text.trim().length : -1
    let next = 0
    for (const { start, end, bodyStart, bodyEnd, closed } of findTags(text)) {
      if (!closed) continue
      const span = excerpt.locate({ start, end })
      while (next < markup.length && markup[next]!.start < span.start) next++
      const first = next
      while (next < markup.length && markup[next]!.start < span.end) next++
      const keptMarkup = unpaired(markup.slice(first, next), html)
      const isAlone = end - start === filled && next - first === markup.length && keptMarkup === ''
      tags.push({
        body: text.slice(bodyStart, bodyEnd),
        form: isAlone ? 'block' : 'inline',
        span,
        locate: (part) => excerpt.locate(shift(part, bodyStart)),
        ...(keptMarkup && { keptMarkup }),
      })
    }
  }
}

function unpaired(markup: readonly Markup[], html: string): string {
  const kept: Markup[] = []
  for (const one of markup) {
    if (!one.opens && kept.at(-1)?.opens) kept.pop()
    else kept.push(one)
  }
  return kept.map(({ start, end }) => html.slice(start, end)).join('')
}
