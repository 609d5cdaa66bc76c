import { randomUUID } from 'node:crypto'
import { chmodSync, closeSync, mkdirSync, openSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { withCleanStop, type Checkpoint } from './interrupt.ts'
import { modeOf, statOf } from './same-file.ts'

type Piece = string | Uint8Array
export type Content = Piece | Iterable<Piece>

const piecesOf = (content: Content): Iterable<Piece> =>
  typeof content === 'string' || ArrayBuffer.isView(content) ? [content] : content

/** Writes all of a file or none, and makes its folder. Without a `mode`, a file that is replaced keeps its own. */
export async function writeOutput(file: string, content: Content, mode?: number): Promise<void> {
  try {
    // Renaming would replace a device or a pipe such as /dev/null.
    if (statOf(file)?.isFile() === false) await writePieces(openSync(file, 'w'), content)
    else await withCleanStop((checkpoint) => writeByDraft(file, content, mode ?? modeOf(file), checkpoint))
  } catch (error) {
    // A failure names the file, not its draft.
    throw Object.assign(error as Error, { path: file })
  }
}

async function writeByDraft(
  file: string,
  content: Content,
  mode: number | undefined,
  checkpoint: Checkpoint,
): Promise<void> {
  const target = statOf(file) ? realpathSync(file) : file
  const draft = join(dirname(target), `.mjt-${randomUUID()}.tmp`)
  mkdirSync(dirname(target), { recursive: true })
  try {
    await writePieces(openSync(draft, 'wx', mode), content, checkpoint)
    // Opening left out the bits of the umask.
    if (mode !== undefined) chmodSync(draft, mode)
    renameSync(draft, target)
  } finally {
    rmSync(draft, { force: true })
  }
}

async function writePieces(descriptor: number, content: Content, checkpoint?: Checkpoint): Promise<void> {
  try {
    for (const piece of piecesOf(content)) {
      writeFileSync(descriptor, piece)
      await checkpoint?.()
    }
  } finally {
    closeSync(descriptor)
  }
}
