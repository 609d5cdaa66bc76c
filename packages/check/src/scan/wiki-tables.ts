import type { FoundTag } from '@tilemark/host'
import { judgeUnread, type Diagnostic } from '@tilemark/mjt'

const TABLE_LINE = /^[ \t:]*(\{\||\|\}|[|!]).*/gm
const MESSAGE = 'MediaWiki ends a table cell\'s attributes at "|", which cuts this tag. Separate its options with ";".'

/**
 * Finds the `<<` tags that a table would cut. The other spelling is left alone: where the wiki has the MahjongTile
 * extension, it is expanded before the table is read.
 */
export function tagsCutByTables(text: string, source: string, tags: readonly FoundTag[]): Diagnostic[] {
  const warnings: Diagnostic[] = []
  let depth = 0
  let next = 0
  for (const { 0: line, 1: marker, index } of text.matchAll(TABLE_LINE)) {
    if (marker === '{|') depth++
    else if (marker === '|}') depth = Math.max(depth - 1, 0)
    for (; next < tags.length && tags[next]!.span.start < index + line.length; next++) {
      const { span, body } = tags[next]!
      const cut = depth > 0 && span.start > index && /^<<[^|]*\|/.test(source.slice(span.start, span.end))
      if (cut)
        warnings.push(judgeUnread({ severity: 'warning', code: 'tag-cut-by-table', message: MESSAGE, span }, body))
    }
  }
  return warnings
}
