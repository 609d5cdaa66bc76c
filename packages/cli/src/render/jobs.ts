import { basename, join, relative } from 'node:path'
import { formatOf, type Format } from '@tilemark/check'
import { flagValue, UsageError, type Call } from '../command.ts'
import { findSources, isFolder, sourcesIn, type Source } from '../input/sources.ts'
import { protectSources } from '../output/destination.ts'
import { refuseEnding } from '../output/endings.ts'
import { isSameFile, isWithin, realPath, statOf } from '../output/same-file.ts'

export const RENDERED_FORMATS: readonly Format[] = ['markdown', 'html']

/** Quarto and R Markdown have code that must be run, and often their own pages beside them. */
const NOTEBOOK = /\.[qr]md$/i

export interface Job {
  readonly source: Source
  /** Absent for standard output. */
  readonly target: string | undefined
}

/** What to render and where to. No page may land on a source, or on another page. */
export function planJobs(input: string, output: string | undefined, call: Call): Job[] {
  const format = flagValue(call, 'format') as Format | undefined
  const jobs = isFolder(input) ? folderJobs(input, output) : [fileJob(input, output, format)]
  protectSources(
    jobs.map(({ source }) => source.path),
    jobs.map(({ target }) => target),
    call,
  )
  const written = new Map<string, string>()
  for (const { source, target } of jobs) {
    if (target === undefined) continue
    refuseEnding(target, 'HTML')
    const place = realPath(target)
    if (written.has(place))
      throw new UsageError(`Both "${written.get(place)}" and "${source.name}" would become "${target}". Rename one.`)
    written.set(place, source.name)
  }
  return jobs
}

function fileJob(input: string, output: string | undefined, format: Format | undefined): Job {
  const [source, another] = findSources([input], { formats: RENDERED_FORMATS, format })
  if (!source || another) throw new UsageError(`"${input}" matches several files. Name one file, or their folder.`)
  if (!RENDERED_FORMATS.includes(source.format)) {
    const renderer = source.format === 'mdx' ? 'your site, with @tilemark/remark' : 'the wiki, with @tilemark/browser'
    throw new UsageError(
      `render takes Markdown and HTML. "${input}" is rendered by ${renderer}, and "mjt check" checks it.`,
    )
  }
  const intoFolder = output !== undefined && (isFolder(output) || /[/\\]$/.test(output))
  return { source, target: intoFolder ? join(output, pageName(basename(source.path ?? 'index.md'))) : output }
}

function folderJobs(folder: string, output: string | undefined): Job[] {
  if (output === undefined) throw new UsageError(`Name a folder for the pages: mjt render ${folder} -o site`)
  if (statOf(output)?.isFile()) throw new UsageError(`"${output}" is a file. A folder's pages need a folder.`)
  const inPlace = isSameFile(output, folder)
  // Pages from an earlier run are not sources: those in an output folder within, or all HTML if it is the same folder.
  const sources = sourcesIn(folder, { formats: inPlace ? ['markdown'] : RENDERED_FORMATS }).filter(
    ({ name }) => !NOTEBOOK.test(name) && (isWithin(folder, output) || !isWithin(name, output)),
  )
  if (sources.length === 0) throw new UsageError(`"${folder}" holds no Markdown${inPlace ? '' : ' or HTML'} file.`)
  return sources.map((source) => ({ source, target: join(output, pageName(relative(folder, source.name))) }))
}

export function pageName(path: string): string {
  return formatOf(path) === 'html' ? path : `${path.replace(/\.\w+$/, '')}.html`
}
