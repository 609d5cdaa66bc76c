import { existsSync, readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { LineIndex, toProblem } from '@tilemark/host'
import { decodeText, type Problem } from '@tilemark/shared'
import type { Document } from '../input/document.ts'
import { isWithin } from '../output/same-file.ts'
import {
  fenceName,
  kramdownTable,
  liquid,
  macros,
  nunjucks,
  pageSettings,
  pageSettingsWithoutFilter,
  type Hazard,
} from './hazards.ts'

interface Generator {
  readonly name: string
  /** Any one of these in a folder, with `beside` if that is given, makes it the root of such a site. */
  readonly configs: readonly string[]
  readonly beside?: string
  /** Where it builds by default. */
  readonly output: string
  readonly hazards: readonly Hazard[]
}

const named = (name: string): string[] => ['toml', 'yaml', 'yml', 'json'].map((ending) => `${name}.${ending}`)

/** Generators in whose build none of our plugins can run. The first that fits a folder is taken. */
const GENERATORS: readonly Generator[] = [
  { name: 'Hexo', configs: ['_config.yml'], beside: 'scaffolds', output: 'public', hazards: [nunjucks, pageSettings] },
  { name: 'Jekyll', configs: named('_config'), output: '_site', hazards: [liquid, kramdownTable, pageSettings] },
  { name: 'MkDocs', configs: named('mkdocs'), output: 'site', hazards: [macros, fenceName, pageSettings] },
  { name: 'Hugo', configs: named('hugo'), output: 'public', hazards: [pageSettings] },
  {
    name: 'Hugo',
    configs: [...named('config'), 'config/_default'],
    beside: 'content',
    output: 'public',
    hazards: [pageSettings],
  },
  { name: 'Quarto', configs: named('_quarto'), output: '_site', hazards: [pageSettingsWithoutFilter] },
  { name: 'mdBook', configs: ['book.toml'], output: 'book', hazards: [pageSettings] },
]

/** The generator whose sources a folder holds, and the path of its config. */
export function generatorIn(folder: string): (Generator & { readonly config: string }) | undefined {
  for (const generator of GENERATORS) {
    const config = generator.configs.map((name) => join(folder, name)).find(existsSync)
    if (config && existsSync(join(folder, generator.beside ?? ''))) return { ...generator, config }
  }
  return undefined
}

/** Warnings for the tags of a source that would not come through its site's generator whole. */
export function lostInBuild(document: Document): Problem[] {
  const { path, format, tags } = document
  if (path === undefined || tags.length === 0 || (format !== 'markdown' && format !== 'html')) return []
  for (let folder = dirname(resolve(path)); ; folder = dirname(folder)) {
    const generator = generatorIn(folder)
    if (!generator && folder === dirname(folder)) return []
    if (!generator) continue
    if (isWithin(path, join(folder, generator.output))) return []
    const config = /\.\w+$/.test(generator.config) ? decodeText(readFileSync(generator.config)) : ''
    const lines = new LineIndex(document.text)
    return generator.hazards
      .flatMap((hazard) => hazard(document, generator.name, config))
      .sort((one, other) => one.span.start - other.span.start)
      .map((loss) => ({
        ...toProblem({ ...loss, severity: 'warning', code: 'lost-in-build' }, lines, document.name),
        span: loss.span,
      }))
  }
}
