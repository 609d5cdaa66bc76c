import { realpathSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { formatOf } from '@tilemark/check'
import { globSync } from 'tinyglobby'
import { UsageError } from '../command.ts'
import { isFolder } from '../input/sources.ts'
import { statOf } from '../output/same-file.ts'
import { isWithin } from '../render/jobs.ts'
import { generatorIn } from './generators.ts'

export interface SiteFile {
  readonly path: string
  /** The same as `path`, unless the site is copied. */
  readonly target: string
}

export interface Site {
  readonly folder: string
  readonly inPlace: boolean
  readonly pages: readonly SiteFile[]
  readonly assets: readonly SiteFile[]
}

/** Other hidden files, such as .htaccess and .well-known, are part of a site. */
const IGNORED = ['**/node_modules/**', '**/.git/**', '**/.git', '**/.env', '**/.env.*']

/** The files of a site, and where each goes. */
export function planSite(folder: string, output: string | undefined): Site {
  if (!isFolder(folder)) {
    const advice = statOf(folder) ? 'For one file, use "mjt render".' : 'Build the site first.'
    throw new UsageError(`There is no folder "${folder}". ${advice}`)
  }
  if (output === undefined) refuseSources(folder)
  else refuseOutput(folder, output)

  const [root, copy] = [realPath(folder), output === undefined ? undefined : realPath(output)]
  const files = globSync('**/*', { cwd: folder, dot: true, ignore: IGNORED })
    .filter((name) => copy === undefined || !isWithin(join(root, name), copy))
    .sort()
    .map((name) => ({ path: join(folder, name), target: join(output ?? folder, name) }))
  const pages = files.filter(({ path }) => formatOf(path) === 'html')
  if (pages.length === 0)
    throw new UsageError(`"${folder}" holds no HTML. Name the folder that your generator writes, after it has run.`)
  return { folder, inPlace: output === undefined, pages, assets: files.filter(({ path }) => formatOf(path) !== 'html') }
}

function refuseSources(folder: string): void {
  const generator = generatorIn(folder)
  if (!generator) return
  throw new UsageError(
    `"${folder}" holds the sources of a ${generator.name} site, which would be overwritten. Name what it built, such as "${join(folder, generator.output)}".`,
  )
}

function refuseOutput(folder: string, output: string): void {
  if (output === '-' || statOf(output)?.isDirectory() === false)
    throw new UsageError(`"${output}" is no folder. A site's copy needs one.`)
  if (isWithin(realPath(folder), realPath(output)))
    throw new UsageError(`The copy in "${output}" could overwrite its source "${folder}". Give -o another folder.`)
}

function realPath(folder: string): string {
  return isFolder(folder) ? realpathSync.native(folder) : resolve(folder)
}
