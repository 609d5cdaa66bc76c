import { nodeModules } from '../files/node.ts'

export const CONFIG_NAME = 'mjt.config.json'

/** The nearest `mjt.config.json` in or above a page's folder. With no page, the search starts in the working folder. */
export function findConfig(page?: string): string | undefined {
  const node = nodeModules()
  if (!node) return undefined
  const { fs, path } = node
  let folder = page === undefined ? path.resolve() : path.dirname(path.resolve(page))
  for (; ; folder = path.dirname(folder)) {
    const file = path.join(folder, CONFIG_NAME)
    if (fs.existsSync(file)) return file
    if (folder === path.dirname(folder)) return undefined
  }
}
