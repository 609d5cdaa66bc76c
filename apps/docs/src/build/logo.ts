import { tilesToSvg } from '@tilemark/mjt'
import type { Plugin } from 'vitepress'

/** Serves `/logo.svg`, drawn by our own code so that it follows the tile art. */
export function logoFile(): Plugin {
  const source = tilesToSvg('7z')
  return {
    name: 'tilemark:logo',
    configureServer({ middlewares, config }) {
      middlewares.use(`${config.base}logo.svg`, (_request, response) => {
        response.setHeader('content-type', 'image/svg+xml').end(source)
      })
    },
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'logo.svg', source })
    },
  }
}
