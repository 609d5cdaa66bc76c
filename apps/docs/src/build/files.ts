import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tilesToSvg } from '@tilemark/mjt'
import type { Plugin } from 'vitepress'
import { SITE } from './pages.ts'

interface SiteFile {
  readonly type: string
  readonly read: () => string | Uint8Array
}

const fromPackage = (id: string): Uint8Array => readFileSync(createRequire(SITE).resolve(id))

/** What the site serves at its root besides its pages, by name. */
const FILES: Readonly<Record<string, SiteFile>> = {
  // Drawn by our own code, so that it follows the tile art.
  'logo.svg': { type: 'image/svg+xml', read: () => tilesToSvg('7z') },
  'tilemark.js': { type: 'text/javascript', read: () => fromPackage('@tilemark/browser/tilemark.js') },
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
  return {
    name: 'tilemark:files',
    configureServer({ middlewares, config }) {
      for (const [name, { type, read }] of Object.entries(FILES)) {
        middlewares.use(config.base + name, (_request, response) =>
          response.setHeader('content-type', type).end(read()),
        )
      }
    },
    generateBundle() {
      for (const [fileName, { read }] of Object.entries(FILES))
        this.emitFile({ type: 'asset', fileName, source: read() })
    },
  }
}
