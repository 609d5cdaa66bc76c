import { relocateScan, type Scan } from '@tilemark/host'
import { Parser } from 'htmlparser2'
import { Excerpt } from '@tilemark/shared'
import { scanWiki } from './wiki.ts'
import type { TileParameters } from './wiki-templates.ts'

const CDATA = '<![CDATA['

/** The tags that share one set of `@name`s: a whole document, or one page of an export. */
export type ScannedPage = Scan & { readonly title?: string }

interface Revision {
  readonly text: Excerpt
  model: string
  timestamp: string
}

/** The latest revision of each wiki-text page in an export: nobody can mend the older ones. */
export function scanMediaWikiXml(source: string, templates: TileParameters): ScannedPage[] {
  const pages: ScannedPage[] = []
  const path: string[] = []
  let title = ''
  let latest: Revision | undefined
  let revision: Revision | undefined
  let isExport = false

  const parser: Parser = new Parser(
    {
      onopentagname(name) {
        path.push(name)
        if (name === 'page' || name === 'mediawiki') isExport = true
        if (name === 'revision') revision = { text: new Excerpt(), model: '', timestamp: '' }
      },
      ontext(text) {
        const name = path.at(-1)
        if (name === 'title') title += text
        // The other slots of a revision have a <text> too, inside <content>.
        if (!revision || path.at(-2) !== 'revision') return
        if (name === 'model' || name === 'timestamp') revision[name] += text
        if (name !== 'text') return
        const { startIndex, endIndex } = parser
        if (source.startsWith(CDATA, startIndex)) revision.text.add(text, startIndex + CDATA.length)
        else revision.text.add(text, startIndex, endIndex + 1)
      },
      onclosetag(name) {
        path.pop()
        if (name === 'revision' && revision && revision.timestamp >= (latest?.timestamp ?? '')) latest = revision
        if (name !== 'page') return
        if (latest && /^\s*(?:wikitext\s*)?$/.test(latest.model))
          pages.push(scanRevision(latest.text, title, templates))
        title = ''
        latest = revision = undefined
      },
    },
    { xmlMode: true },
  )
  parser.write(source)
  const cutOff = path.length > 0
  parser.end()
  if (!isExport) return notAnExport(source)
  return cutOff ? [...pages, cutOffAt(source.length)] : pages
}

function cutOffAt(end: number): Scan {
  const message = 'This export ends before its closing tags, so pages may be missing. Download it again.'
  return { tags: [], diagnostics: [{ severity: 'error', code: 'cut-off-export', message, span: { start: end, end } }] }
}

function scanRevision(text: Excerpt, title: string, templates: TileParameters): ScannedPage {
  return { title, ...relocateScan(scanWiki(text.text, templates), (span) => text.locate(span)) }
}

/** Folders hold sitemaps and other XML, which matter only if there are tags in them. */
function notAnExport(source: string): ScannedPage[] {
  const start = source.search(/#mjt/i)
  if (start < 0) return []
  const message =
    'This XML is not a MediaWiki export, so its tags are not checked. Check the pages that it was made from.'
  return [
    {
      tags: [],
      diagnostics: [{ severity: 'warning', code: 'not-an-export', message, span: { start, end: start + 4 } }],
    },
  ]
}
