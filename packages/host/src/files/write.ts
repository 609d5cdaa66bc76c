import type { ImageFile, Settings } from '@tilemark/mjt'
import { nodeModules } from './node.ts'

/**
 * Writes a page's files for the `images` setting. Those already there are left, so that watchers stay quiet, and one
 * that a stopped run left unfinished is mended.
 */
export function writeImages(images: readonly ImageFile[], settings: Settings): void {
  if (!settings.images || images.length === 0) return
  const node = nodeModules()
  if (!node) throw new Error('mjt can write files only under Node. Remove the "images" setting here.')
  const { fs, path } = node
  fs.mkdirSync(settings.images.directory, { recursive: true })
  for (const { name, svg } of images) {
    const file = path.join(settings.images.directory, name)
    if (!fs.existsSync(file) || fs.readFileSync(file, 'utf8') !== svg) fs.writeFileSync(file, svg)
  }
}
