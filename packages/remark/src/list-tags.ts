import type { FoundTag } from '@tilemark/host'
import type { Span } from '@tilemark/shared'
import type { Root } from 'mdast'
import { scanTree } from './scan-tree.ts'

/** `start` and `end` hold all of the tag in the page's source. */
interface ListedTag extends Span {
  /** `unclosed` is whatever stays text, with a warning or an error. Its `body` is its opener. */
  readonly form: FoundTag['form'] | 'unclosed'
  readonly body: string
  /** Where an offset into `body` lies in the source. */
  readonly toSource: (offset: number) => number
}

/** Every tag in a tree that was parsed from `source` with `remarkMjtSyntax`, and what stays text, in order. */
export function listTags(tree: Root, source: string): ListedTag[] {
  const { tags, diagnostics } = scanTree(tree, source)
  const listed = tags.map(({ form, body, span, locate }): ListedTag => {
    return { form, body, ...span, toSource: (offset) => locate({ start: offset, end: offset }).start }
  })
  for (const { span } of diagnostics) {
    const body = source.slice(span.start, span.end)
    listed.push({ form: 'unclosed', body, ...span, toSource: (offset) => span.start + offset })
  }
  return listed.sort((one, other) => one.start - other.start)
}
