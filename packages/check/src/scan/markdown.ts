import { findFrontMatter, NOTHING_FOUND, relocateScan, type Scan } from '@tilemark/host'
import { tagLister } from '@tilemark/markdown-it/syntax'
import { judgeOpener, type Diagnostic } from '@tilemark/mjt'
import MarkdownIt, { type StateCore } from 'markdown-it'
import footnotes from 'markdown-it-footnote'
import { Excerpt, mayHoldBodies, mayHoldTags } from '@tilemark/shared'
import { scanInParts, type PartCache, type PartReader } from './parts.ts'
import type { scanWithRemark } from './remark.ts'

export type RemarkScanner = typeof scanWithRemark

/** A line with room for dozens of quote marks, list marks or tabs. */
const MAY_BE_DEEP = /^[ \t>*+\-\d.)]{24}/m
/** A later line of a paragraph that is one HTML tag. */
const LONE_HTML_TAG = /\n[ \t]*<\/?[a-z][^<>\n]*>[ \t]*(?:\n|$)/i

/** A tag in Markdown and one in HTML, since an open element may hide only the second. */
const PROBE_TAGS = '{{#mjt:1m}}\n\n<p>{{#mjt:1m}}</p>'

let listTags: ReturnType<typeof tagLister> | undefined
let enginesDiffer = false

/** In a list or a quote, such a line may start raw HTML for remark and GitHub, where markdown-it goes on with the text. */
function noteLoneHtml({ tokens }: StateCore): void {
  enginesDiffer = tokens.some(
    ({ type, level, content }) => type === 'inline' && level > 1 && LONE_HTML_TAG.test(content),
  )
}

function scanText(text: string): Scan {
  if (!listTags) {
    // Footnotes stay where they were written, whether or not anything refers to them.
    const md = new MarkdownIt({ html: true }).use(footnotes).disable(['footnote_inline', 'footnote_tail'])
    md.core.ruler.after('block', 'lone_html', noteLoneHtml)
    listTags = tagLister(md)
  }
  return listTags(text)
}

/** Whether an end tag closes an earlier part's element, and with it one of this part, as in `<pre> … </div>`. */
function closesAcrossParts(text: string): boolean {
  const open: string[] = []
  for (const [, slash, name] of text.toLowerCase().matchAll(/<(\/?)([a-z][\w-]*)/g)) {
    const depth = slash ? open.lastIndexOf(name!) : open.push(name!)
    if (depth < 0 && open.length > 0) return true
    open.length = Math.max(depth, 0)
  }
  return false
}

/** A part is whole if tags after it, in place of the probe's text, begin a block of their own and nothing hides them. */
const readPart: PartReader = (text, probe) => {
  const before = text + probe.slice(0, -1)
  const { tags, diagnostics } = scanText(probe ? before + PROBE_TAGS : text)
  return {
    page: { tags: tags.filter(({ span }) => span.start < text.length), diagnostics },
    whole: !probe || (tags.at(-2)?.span.start === before.length && tags.at(-2)?.form === 'block'),
    needsPage: enginesDiffer || closesAcrossParts(text),
  }
}

/** The same as `scanText`, but it reads only the blocks that changed. An element's body may span several. */
function scanChanges(text: string, cache: PartCache): Scan {
  if (mayHoldBodies(text)) return scanText(text)
  const page = scanInParts(text, 0, readPart, cache)
  enginesDiffer = false
  return [...cache.parts.values()].some(({ needsPage }) => needsPage) ? scanText(text) : page
}

function scanWithMarkdownIt(source: string, cache?: PartCache): Scan {
  const body = withPlainLineEnds(source, findFrontMatter(source)?.bodyStart ?? (source.startsWith('\uFEFF') ? 1 : 0))
  return relocateScan(cache ? scanChanges(body.text, cache) : scanText(body.text), (span) => body.locate(span))
}

/** Such a page would overflow remark's stack. */
const isTooDeep = ({ code }: Diagnostic): boolean => code === 'too-deep'

/** The tags in Markdown, by the markdown-it plugin's own syntax, which is by far the faster wherever the two agree. */
export function scanMarkdown(source: string, remark: RemarkScanner | undefined, cache?: PartCache): Scan {
  if (!mayHoldTags(source) && !MAY_BE_DEEP.test(source)) return NOTHING_FOUND
  const page = scanWithMarkdownIt(source, cache)
  return judged(enginesDiffer && !page.diagnostics.some(isTooDeep) ? remark!(source, false) : page, source)
}

export function scanMdx(source: string, remark: RemarkScanner, cache?: PartCache): Scan {
  const diagnostics = MAY_BE_DEEP.test(source) ? scanWithMarkdownIt(source).diagnostics.filter(isTooDeep) : []
  return diagnostics.length > 0 ? { tags: [], diagnostics } : judged(remark(source, true, cache), source)
}

/** The claim of a tag that stays text may stand in a later cell or paragraph, so it is sought in the whole source. */
function judged({ tags, diagnostics }: Scan, source: string): Scan {
  return { tags, diagnostics: diagnostics.map((found) => judgeOpener(found, source)) }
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
