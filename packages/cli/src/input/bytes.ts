export const LARGEST_FILE_MB = 32

/** All of a stream, or nothing if it passes the limit. It is never read further, since it may have no end. */
export async function readBytes(stream: AsyncIterable<Uint8Array>): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of stream) {
    size += chunk.length
    if (size > LARGEST_FILE_MB * 2 ** 20) return undefined
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
