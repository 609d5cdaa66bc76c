import { closeSync, createReadStream, openSync, readFileSync, readSync } from 'node:fs'
import { statOf } from '../output/same-file.ts'

export const LARGEST_FILE_MB = 32

export const isTooLarge = (file: string): boolean => statOf(file)!.size > LARGEST_FILE_MB * 2 ** 20

/** All of a stream, or nothing if it passes the limit. It is never read further, since it may have no end. */
export async function readBytes(
  stream: AsyncIterable<Uint8Array>,
  mostMb: number = LARGEST_FILE_MB,
): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of stream) {
    size += chunk.length
    if (size > mostMb * 2 ** 20) return undefined
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** All of a file, or nothing if it passes the limit. It may be a pipe or a device, whose size is not known. */
export async function readFile(path: string): Promise<Buffer | undefined> {
  if (!statOf(path)?.isFile()) return readBytes(createReadStream(path))
  return isTooLarge(path) ? undefined : readFileSync(path)
}

/** A file of any size, a megabyte at a time. */
export function* fileInPieces(path: string): Generator<Uint8Array> {
  const descriptor = openSync(path, 'r')
  try {
    for (;;) {
      const piece = Buffer.allocUnsafe(1 << 20)
      const length = readSync(descriptor, piece)
      if (length === 0) return
      yield piece.subarray(0, length)
    }
  } finally {
    closeSync(descriptor)
  }
}
