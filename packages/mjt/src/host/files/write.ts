import type { ImageFile, Settings } from '../../types.ts'
import { nodeModules, type NodeModules } from './node.ts'

function requireNode(): NodeModules {
  const node = nodeModules()
  if (!node) throw new Error('mjt can write files only under Node. Remove the "images" setting here.')
  return node
}

type Piece = string | Uint8Array

function writePieces({ fs }: NodeModules, file: string, flag: string, content: Piece | Iterable<Piece>): void {
  const descriptor = fs.openSync(file, flag)
  try {
    const pieces = typeof content === 'string' || ArrayBuffer.isView(content) ? [content as Piece] : content
    for (const piece of pieces) fs.writeFileSync(descriptor, piece)
  } finally {
    fs.closeSync(descriptor)
  }
}

/** Writes a whole file or none of it, and makes its folder. The content may come in pieces. */
export function writeFileAtomic(file: string, content: Piece | Iterable<Piece>): void {
  const node = requireNode()
  const { fs, path } = node
  const existing = fs.statSync(file, { throwIfNoEntry: false })
  // Renaming would replace a device or a pipe such as /dev/stdout.
  if (existing && !existing.isFile()) return writePieces(node, file, 'w', content)

  const target = existing ? fs.realpathSync(file) : file
  const folder = path.dirname(target)
  const draft = path.join(folder, `.mjt-${globalThis.crypto.randomUUID()}.tmp`)
  fs.mkdirSync(folder, { recursive: true })
  try {
    writePieces(node, draft, 'wx', content)
    if (existing) fs.chmodSync(draft, existing.mode)
    fs.renameSync(draft, target)
  } catch (error) {
    fs.rmSync(draft, { force: true })
    throw error
  }
}

/** Writes a page's files for the `images` setting. Those already there are left, so that watchers stay quiet. */
export function writeImages(images: readonly ImageFile[], settings: Settings): void {
  if (!settings.images || images.length === 0) return
  const { fs, path } = requireNode()
  for (const { name, svg } of images) {
    const file = path.join(settings.images.directory, name)
    if (!fs.existsSync(file) || fs.readFileSync(file, 'utf8') !== svg) writeFileAtomic(file, svg)
  }
}
