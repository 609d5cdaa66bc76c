import { tagLister } from '@tilemark/markdown-it/syntax'
import { findFrontMatter } from '@tilemark/mjt/host'
import MarkdownIt from 'markdown-it'
import footnotes from 'markdown-it-footnote'
import type { ScannedPage } from '../types.ts'
import { Excerpt } from './excerpt.ts'
import { toPage } from './found-tags.ts'
import { relocatePage } from './relocate.ts'

let listTags: ReturnType<typeof tagLister> | undefined

/** The tags in Markdown, by the markdown-it plugin's own syntax. The plugins agree, and this one is by far the faster. */
export function scanMarkdown(source: string): ScannedPage {
  if (!/mjt/i.test(source)) return { tags: [], diagnostics: [] }
  // Footnotes stay where they were written, whether or not anything refers to them.
  listTags ??= tagLister(new MarkdownIt({ html: true }).use(footnotes).disable(['footnote_inline', 'footnote_tail']))
  const body = withPlainLineEnds(source, findFrontMatter(source)?.bodyStart ?? (source.startsWith('\uFEFF') ? 1 : 0))
  return relocatePage(toPage(listTags(body.text)), (span) => body.locate(span))
}

/** markdown-it would make the same change, and its offsets would then be off. */
function withPlainLineEnds(source: string, start: number): Excerpt {
  const excerpt = new Excerpt()
  let from = start
  for (const { 0: lineEnd, index } of source.slice(start).matchAll(/\r\n?/g)) {
    excerpt.add(source.slice(from, start + index), from)
    from = start + index + lineEnd.length
    excerpt.add('\n', start + index, from)
  }
  return excerpt.add(source.slice(from), from)
}
