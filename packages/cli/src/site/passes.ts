import { createHash } from 'node:crypto'
import { realpathSync } from 'node:fs'
import { findConfig } from '@tilemark/mjt/host'
import { UsageError, type Call } from '../command.ts'
import type { Findings } from '../findings.ts'
import { fileInPieces } from '../input/bytes.ts'
import { openDocument, type Document, type Refusal } from '../input/document.ts'
import { refuseOthersFile } from '../output/destination.ts'
import { statOf } from '../output/same-file.ts'
import { renderHtmlFile } from '../render/html-file.ts'
import { isWithin } from '../render/jobs.ts'
import { isOwnPage } from '../render/own-page.ts'
import { failsPage, isFit, MOST_TAGS } from '../render/page-limits.ts'
import type { GivenSettings } from '../settings.ts'
import { Progress } from '../terminal/progress.ts'
import { writeOutput } from '../write-output.ts'
import type { Site, SiteFile } from './plan.ts'

interface Pass {
  readonly given: GivenSettings
  readonly call: Call
  readonly progress: Progress
}

function openPage({ path }: SiteFile, { given, call, progress }: Pass): Promise<Document | Refusal> {
  // A generator may build outside the project, where no config lies above the page.
  const config = given.config ?? findConfig(path) ?? findConfig() ?? false
  const reading = { given: { ...given, config }, stdin: call.stdin, progress, mostTags: MOST_TAGS }
  return openDocument({ path, name: path, format: 'html' }, reading)
}

/** The first pass writes nothing, and keeps no page: a site may be far larger than memory. */
export async function checkSite(
  site: Site,
  pass: Pass & { readonly findings: Findings },
): Promise<{ tags: number; withTags: Set<SiteFile>; failed: boolean }> {
  const result = { tags: 0, withTags: new Set<SiteFile>(), failed: false }
  for (const page of site.pages) {
    const document = await openPage(page, pass)
    await pass.findings.add(document)
    if ('refused' in document || !(await isFit(document, pass.findings))) result.failed = true
    if ('refused' in document) continue
    result.tags += document.tags.length
    if (document.tags.length > 0) result.withTags.add(page)
    protectTarget(page, document, site)
  }
  return result
}

function protectTarget({ path, target }: SiteFile, document: Document, { folder, inPlace }: Site): void {
  if (!inPlace) refuseOthersFile(target, (old) => isOwnPage(old, { document, fragment: false, namedAfterSource: true }))
  else if (document.tags.length > 0 && !isWithin(realpathSync.native(path), realpathSync.native(folder)))
    throw new UsageError(
      `"${path}" links to a file outside the site, which would be overwritten. Write a copy with -o.`,
    )
}

/** The second pass. It gives the number of files that it wrote. */
export async function writeSite(
  { pages, assets, inPlace }: Site,
  withTags: ReadonlySet<SiteFile>,
  given: GivenSettings,
  call: Call,
): Promise<number> {
  const files = inPlace ? [...withTags] : [...assets, ...pages]
  const progress = new Progress(call.stderr, 'Writing', files.length)
  let written = 0
  for (const file of files) {
    const content = withTags.has(file) ? await drawnPage(file, { given, call, progress }) : await copyOf(file, progress)
    if (!inPlace && holds(file.target, content)) continue
    writeOutput(file.target, content())
    written++
  }
  await progress.clear()
  return written
}

type Pieces = () => Iterable<Uint8Array>

async function drawnPage(page: SiteFile, pass: Pass): Promise<Pieces> {
  const document = await openPage(page, pass)
  if ('refused' in document || failsPage(document))
    throw new UsageError(`"${page.path}" changed while mjt ran. Run it after the generator has finished.`)
  return () => renderHtmlFile(document)
}

async function copyOf({ path }: SiteFile, progress: Progress): Promise<Pieces> {
  await progress.begin(path, 0)
  return () => fileInPieces(path)
}

/** A file that is up to date keeps its time, so that a deployment passes over it. */
function holds(file: string, content: Pieces): boolean {
  return statOf(file)?.isFile() === true && digest(fileInPieces(file)) === digest(content())
}

function digest(pieces: Iterable<Uint8Array>): string {
  const hash = createHash('sha256')
  for (const piece of pieces) hash.update(piece)
  return hash.digest('hex')
}
