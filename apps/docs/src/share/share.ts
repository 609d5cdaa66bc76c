import { download, toPng } from './files.ts'

/** Something that a page offers to copy or to save. */
export interface Shareable {
  /** As a button names it. */
  readonly name: string
  readonly extension: 'txt' | 'html' | 'svg' | 'png'
  /** For a PNG, the SVG to draw. */
  readonly text: () => string
}

const TYPES = { txt: 'text/plain', html: 'text/html', svg: 'image/svg+xml', png: 'image/png' }

export function imagesOf(svg: () => string): Shareable[] {
  return [
    { name: 'SVG', extension: 'svg', text: svg },
    { name: 'PNG', extension: 'png', text: svg },
  ]
}

/** Saves a file, and says so. */
export async function save({ extension, text }: Shareable): Promise<string> {
  const name = `hand.${extension}`
  download(extension === 'png' ? await toPng(text()) : new Blob([text()], { type: TYPES[extension] }), name)
  return `Saved as ${name}.`
}

/** Copies, or saves a file where the browser keeps its clipboard closed. Says which it did. */
export async function copy(item: Shareable): Promise<string> {
  const text = item.text()
  try {
    // Safari needs the write to start within the click, so the item holds a promise.
    await (item.extension === 'png'
      ? navigator.clipboard.write([new ClipboardItem({ [TYPES.png]: toPng(text) })])
      : navigator.clipboard.writeText(text))
    return `Copied the ${item.name}.`
  } catch {
    return `This browser would not copy. ${await save(item)}`
  }
}
