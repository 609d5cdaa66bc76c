import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { formatOf } from '@tilemark/check'
import type { Problem } from '@tilemark/shared'
import { UsageError } from '../command.ts'
import { fileProblem } from '../input/document.ts'
import { isFolder } from '../input/sources.ts'
import { isWithin, realPath, statOf } from '../output/same-file.ts'
import { generatorIn } from './generators.ts'
import { walkSite } from './walk.ts'

export interface SiteFile {
  /** From the site's folder. */
  readonly name: string
  readonly path: string
  /** The same as `path`, unless the site is copied. */
  readonly target: string
}

export interface Site {
  readonly folder: string
  /** The folder of the copy, if one is made. */
  readonly output: string | undefined
  readonly pages: readonly SiteFile[]
  readonly assets: readonly SiteFile[]
  /** A warning for each link that is not followed. */
  readonly warnings: readonly Problem[]
}

/** The files of a site, and where each goes. */
export function planSite(folder: string, output: string | undefined): Site {
  if (!isFolder(folder)) {
    const advice = statOf(folder) ? 'For one file, use "mjt render".' : 'Build the site first.'
    throw new UsageError(`There is no folder "${folder}". ${advice}`)
  }
  if (output === undefined) refuseSources(folder)
  else refuseOutput(folder, output)

  const root = realPath(folder)
  const [pages, assets, warnings]: [SiteFile[], SiteFile[], Problem[]] = [[], [], []]
  const copy = output === undefined ? undefined : realPath(output)
  for (const { name, kind } of walkSite(root, copy)) {
    const file = { name, path: join(folder, name), target: join(output ?? folder, name) }
    if (kind === 'link') warnings.push(...linkWarnings(file))
    else (formatOf(name) === 'html' ? pages : assets).push(file)
  }
  if (pages.length === 0)
    throw new UsageError(`"${folder}" holds no HTML. Name the folder that your generator writes, after it has run.`)
  return { folder, output, pages, assets, warnings }
}

function linkWarnings({ path, target }: SiteFile): Problem[] {
  const leadsOut = existsSync(path)
  if (leadsOut && formatOf(path) === 'html')
    throw new UsageError(`"${path}" links to a file outside the site, so it can't be drawn. Put a copy in its place.`)
  const isCopied = path !== target
  if (!isCopied && !(leadsOut && isFolder(path))) return []
  const loss = isCopied ? 'it is left out of the copy' : 'no page behind it is checked or drawn'
  const message = `This link leads ${leadsOut ? 'out of the site' : 'to nothing'}, so ${loss}. Put the real thing in its place.`
  return [fileProblem(path, { severity: 'warning', code: 'link-not-followed', message })]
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
