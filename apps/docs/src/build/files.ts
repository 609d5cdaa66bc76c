import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { tilesToSvg } from '@tilemark/mjt'
import type { Plugin, SiteConfig } from 'vitepress'
import { INDEX_FILE } from '../search/index-file.ts'
import { indexSite } from '../search/indexing.ts'
import { REPOSITORY, SITE } from './pages.ts'

interface SiteFile {
  readonly type: string
  readonly read: (site: SiteConfig) => string | Uint8Array | Promise<string>
}

const fromPackage = (id: string): Uint8Array => readFileSync(createRequire(SITE).resolve(id))

/** The repository's root package, which has every command and plugin, so that one address installs them all. */
function packRepository(): Uint8Array {
  const folder = mkdtempSync(join(tmpdir(), 'tilemark-'))
  try {
    execFileSync(process.execPath, [join(REPOSITORY, 'scripts/root-package.mjs'), 'pack', folder])
    return readFileSync(join(folder, 'tilemark.tgz'))
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** What the site serves at its root besides its pages, by name. */
const FILES: Readonly<Record<string, SiteFile>> = {
  // Drawn by our own code, so that it follows the tile art.
  'logo.svg': { type: 'image/svg+xml', read: () => tilesToSvg('7z') },
  [INDEX_FILE]: { type: 'application/json', read: async (site) => JSON.stringify(await indexSite(site)) },
  'tilemark.js': { type: 'text/javascript', read: () => fromPackage('@tilemark/browser/tilemark.js') },
  'tilemark.tgz': { type: 'application/gzip', read: packRepository },
  'tilemark-mediawiki.zip': {
    type: 'application/zip',
    read: () => fromPackage('tilemark-mediawiki/tilemark-mediawiki.zip'),
  },
  'tilemark-wordpress.zip': {
    type: 'application/zip',
    read: () => fromPackage('tilemark-wordpress/tilemark-wordpress.zip'),
  },
}

export function siteFiles(): Plugin {
  let site: SiteConfig
  return {
    name: 'tilemark:files',
    // VitePress builds twice, and throws the server's build away.
    apply: (config) => !config.build?.ssr,
    configResolved(config) {
      site = (config as typeof config & { vitepress: SiteConfig }).vitepress
    },
    configureServer({ middlewares, config }) {
      for (const [name, { type, read }] of Object.entries(FILES)) {
        middlewares.use(config.base + name, (_request, response, fail) => {
          Promise.resolve(read(site)).then((file) => response.setHeader('content-type', type).end(file), fail)
        })
      }
    },
    async generateBundle() {
      for (const [fileName, { read }] of Object.entries(FILES))
        this.emitFile({ type: 'asset', fileName, source: await read(site) })
    },
  }
}
