// Feeds and search indexes, which quote a site's pages.
import { readFileSync } from 'node:fs'
import { LineIndex, toProblem } from '@tilemark/host'
import type { Problem } from '@tilemark/shared'
import { fileInPieces, isTooLarge, LARGEST_FILE_MB } from '../../input/bytes.ts'
import { fileProblem } from '../../input/document.ts'
import { decode, EncodingError, type Decoded } from '../../input/encoding.ts'
import { spliceInPieces } from '../../render/splice.ts'
import type { Ledger, Patch } from '../ledger.ts'
import type { SitePages } from '../pages.ts'
import type { SiteFile } from '../plan.ts'
import type { Rewrite } from '../write-site.ts'
import { reword, type Edit } from './reword.ts'
import { jsonEntries, xmlEntries } from './values.ts'

export interface Feed {
  readonly text?: string
  readonly problems: readonly Problem[]
  /** Absent if the file stays as it is. */
  readonly rewrite?: Rewrite
}

const FEED_ROOT = /<(?:rss|feed|rdf:RDF|search)[\s>]/
/** Other JSON and scripts may hold tags for the browser script to draw. */
const NAMED_AS_INDEX = /(?:search[^/\\]*\.js|(?:search|index|feed)[^/\\]*\.json)$/i

function kindOf({ name, path }: SiteFile): 'xml' | 'json' | undefined {
  if (/\.json$/i.test(name) || NAMED_AS_INDEX.test(name)) return 'json'
  if (!/\.(?:xml|rss|atom|rdf)$/i.test(name)) return undefined
  const [start = ''] = fileInPieces(path)
  return FEED_ROOT.test(Buffer.from(start).toString('latin1', 0, 4096)) ? 'xml' : undefined
}

/** A feed as it was before we changed it. Nothing if we didn't, or if its generator has written it anew. */
export function restoreFeed(file: SiteFile, ledger: Ledger): Uint8Array | undefined {
  const patches = kindOf(file) && ledger.entryOf(file.path)?.patches
  if (!patches) return undefined
  const bytes = readFileSync(file.path)
  let done = 0
  const pieces = patches.flatMap(([at, length, source]) => {
    const before = bytes.subarray(done, at)
    done = at + length
    return [before, Buffer.from(source, 'base64')]
  })
  return Buffer.concat([...pieces, bytes.subarray(done)])
}

/** Nothing for any other file. */
export function openFeed(file: SiteFile, ledger: Ledger, pages: SitePages): Feed | undefined {
  const kind = kindOf(file)
  if (!kind) return undefined
  const isFeed = kind === 'xml' || NAMED_AS_INDEX.test(file.name)
  const unread = (reason: string): Feed => {
    const message = `Any tags in this file stay as they are, with their options. ${reason}`
    return { problems: isFeed ? [fileProblem(file.path, { severity: 'warning', code: 'unread-feed', message })] : [] }
  }
  if (isTooLarge(file.path)) return unread(`It is over the limit of ${LARGEST_FILE_MB} MB.`)
  const bytes = restoreFeed(file, ledger) ?? readFileSync(file.path)
  let decoded: Decoded
  try {
    decoded = decode(bytes, 'It', pages.settings.encoding, kind === 'xml' ? 'mediawiki-xml' : undefined)
  } catch (error) {
    if (error instanceof EncodingError) return unread(error.message)
    throw error
  }

  const { text, encoding } = decoded
  const results = (kind === 'xml' ? xmlEntries(text) : jsonEntries(text)).flatMap(({ values, links }) => {
    const page = links.map((link) => pages.linkedFrom(undefined, link)).find(Boolean)
    return isFeed || page ? values.map((value) => reword(value, () => page && pages.quoted(page), pages.settings)) : []
  })
  const lines = new LineIndex(text)
  const problems = results.flatMap(({ diagnostics }) => diagnostics.map((one) => toProblem(one, lines, file.path)))
  const edits = results.flatMap(({ edits }) => edits).sort((one, other) => one.start - other.start)
  return { text, problems, ...(edits.length > 0 && { rewrite: patched(bytes, encoding, edits) }) }
}

function patched(bytes: Uint8Array, encoding: string, edits: readonly Edit[]): Rewrite {
  const sources: string[] = []
  const replacements = edits.map(({ start, end, text }) => ({
    start,
    end,
    content: (source: Uint8Array) => (sources.push(Buffer.from(source).toString('base64')), text),
  }))
  const pieces = [...spliceInPieces(bytes, encoding, replacements)]
  const patches: Patch[] = []
  let at = 0
  for (const [index, { length }] of pieces.entries()) {
    // Copied pieces and replaced ones take turns.
    if (index % 2 === 1) patches.push([at, length, sources[patches.length]!])
    at += length
  }
  return { pieces: () => [Buffer.concat(pieces)], patches }
}
