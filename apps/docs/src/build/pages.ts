import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Plugin } from 'vitepress'

export const SITE = fileURLToPath(new URL('../../', import.meta.url))
export const REPOSITORY = join(SITE, '../..')

/** Where a file of the repository is published: `docs/cli.md` as `manual/cli.md`. */
export function pagePath(file: string): string {
  return file.replace(/^docs\//, 'manual/').replace(/^apps\/docs\//, '')
}

/** These pages are published, so that links to them work, but they are no part of the manual's sidebar or search. */
export function isForContributors(file: string): boolean {
  return /^manual\/(?:architecture|site|releasing)\.md$/.test(pagePath(file))
}

/** Globs for the repository's other Markdown. */
export function notPages(): string[] {
  const others = readdirSync(REPOSITORY).filter((name) => name !== 'apps' && name !== 'docs')
  return [...others.flatMap((name) => [name, `${name}/**`]), 'apps/*/README.md']
}

/** Vite's root is the repository's, where neither Vue nor VitePress is installed. */
export function resolveFromSite(): Plugin {
  return {
    name: 'tilemark:resolve-from-site',
    configResolved({ optimizeDeps }) {
      // These are ES modules, which the dev server can serve as they are.
      optimizeDeps.include = optimizeDeps.include?.filter((name) => !name.startsWith('vitepress > '))
    },
    // Each page of docs/ becomes a module that imports Vue.
    resolveId(id, _importer, options) {
      return /^vue(?:\/|$)/.test(id) ? this.resolve(id, join(SITE, 'index.md'), { ...options, skipSelf: true }) : null
    },
  }
}

export interface Page {
  /** Its path in its folder, without `.md`. */
  readonly name: string
  readonly title: string
  readonly link: string
}

/** Every page in a folder of the repository and below it. */
export function listPages(folder: string, repository: string = REPOSITORY): Page[] {
  const files = readdirSync(join(repository, folder), { recursive: true, encoding: 'utf8' })
  const names = files.filter((file) => file.endsWith('.md')).map((file) => file.replaceAll('\\', '/').slice(0, -3))
  return names.sort().map((name) => {
    const heading = /^# (.+)/m.exec(readFileSync(join(repository, folder, `${name}.md`), 'utf8'))?.[1]
    if (!heading) throw new Error(`${folder}/${name}.md needs a "# Title" for the sidebar.`)
    const link = `/${pagePath(`${folder}/${name}`)}`.replace(/\/index$/, '/')
    return { name, title: heading.replaceAll('`', ''), link }
  })
}
