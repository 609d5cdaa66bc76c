import { replaceSpans } from '@tilemark/host'
import type { MjtTag } from './nodes.ts'

/** Alt text with each of its tags replaced. */
export function replaceInAlt(alt: string, tags: readonly MjtTag[], textOf: (tag: MjtTag) => string): string {
  let end = 0
  const spans = tags.flatMap((tag) => {
    const start = alt.indexOf(tag.source, end)
    if (start < 0) return []
    end = start + tag.source.length
    return { start, end, text: textOf(tag) }
  })
  return replaceSpans(alt, spans)
}
