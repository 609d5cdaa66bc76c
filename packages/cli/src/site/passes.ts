import { readFileSync } from 'node:fs'
import { UsageError, type Call } from '../command.ts'
import type { Findings } from '../findings.ts'
import { failsPage, readSource, restored } from '../input/document.ts'
import { drawTags } from '../render/html-file.ts'
import { spliceInPieces } from '../render/splice.ts'
import type { GivenSettings } from '../settings.ts'
import { tally } from '../terminal/report.ts'
import type { Progress } from '../terminal/progress.ts'
import { openFeed, restoreFeed } from './excerpts/feed-file.ts'
import { withExcerpts, type Page } from './excerpts/in-page.ts'
import { keepingSource } from './kept-tags.ts'
import { Ledger } from './ledger.ts'
import { SitePages } from './pages.ts'
import type { Site, SiteFile } from './plan.ts'
import type { Rewrite, Rewrites } from './write-site.ts'

export interface Pass {
  readonly given: GivenSettings
  readonly call: Call
  readonly progress: Progress
  readonly findings: Findings
}

/** What the first pass found. It writes nothing, and keeps no page: a site may be far larger than memory. */
export interface Survey {
  readonly rewrites: Rewrites
  readonly tags: number
  readonly failed: boolean
}

export async function checkSite(site: Site, { given, call, progress, findings }: Pass): Promise<Survey> {
  const pages = new SitePages(site, given)
  const rewrites = new Map<SiteFile, () => Rewrite | undefined>()
  let [tags, failed] = [0, false]
  for (const file of site.pages) {
    const saved = await readSource(pages.sourceOf(file), { stdin: call.stdin, progress })
    const document = 'refused' in saved ? saved : pages.check(file, saved.bytes)
    const page = 'refused' in document ? document : withExcerpts(document, file, pages)
    await findings.add(page)
    if ('refused' in page || failsPage(page)) failed = true
    if ('refused' in page) continue
    tags += page.tags.length
    if (page.tags.length + page.excerpts.length > 0 || page.wasDrawn) rewrites.set(file, () => redraw(file, pages))
  }
  const ledger = new Ledger(site.folder)
  for (const file of site.assets) {
    const feed = openFeed(file, ledger, pages)
    if (!feed) continue
    await findings.take(feed.problems, feed.text)
    if (tally(feed.problems).errors > 0 && pages.settings.onError !== 'warn') failed = true
    if (feed.rewrite) rewrites.set(file, () => openFeed(file, ledger, pages)?.rewrite)
  }
  return { rewrites, tags, failed }
}

function redraw(file: SiteFile, pages: SitePages): Rewrite {
  const document = pages.check(file, readFileSync(file.path))
  const page = 'refused' in document ? undefined : withExcerpts(document, file, pages)
  if (!page || failsPage(page))
    throw new UsageError(`"${file.path}" changed while mjt ran. Run it after the generator has finished.`)
  return drawnPage(page)
}

function drawnPage(page: Page): Rewrite {
  // Material for MkDocs assigns to the `href` of every element that has one, which throws for a <use>.
  const tags = drawTags(page).map(({ html, ...span }) => ({
    ...span,
    html: () => html().replaceAll('<use href="', '<use xlink:href="'),
  }))
  const replacements = [...tags, ...page.excerpts]
    .sort((one, other) => one.start - other.start)
    .map((drawn) => keepingSource(drawn, page))
  return { pieces: () => spliceInPieces(page.bytes, page.encoding, replacements) }
}

/** Finds the files that `--restore` changes. A drawn page may be far over the limit of a source. */
export async function findDrawn(site: Site, { given, progress, findings }: Pass): Promise<Survey> {
  const pages = new SitePages(site, given)
  const rewrites = new Map<SiteFile, () => Rewrite>()
  for (const file of site.pages) {
    await progress.begin(file.path, 0)
    const restore = (): ReturnType<typeof restored> =>
      restored(pages.sourceOf(file), readFileSync(file.path), pages.givenFor(file))
    const page = restore()
    if ('refused' in page) await findings.add(page)
    else if (page.wasDrawn) rewrites.set(file, () => restoredPage(restore(), file))
  }
  const ledger = new Ledger(site.folder)
  for (const file of site.assets) {
    const source = restoreFeed(file, ledger)
    if (source) rewrites.set(file, () => ({ pieces: () => [source] }))
  }
  return { rewrites, tags: 0, failed: findings.totals.errors > 0 }
}

function restoredPage(page: ReturnType<typeof restored>, { path }: SiteFile): Rewrite {
  if ('refused' in page) throw new UsageError(`"${path}" changed while mjt ran. Run it again.`)
  return { pieces: () => [page.bytes] }
}
