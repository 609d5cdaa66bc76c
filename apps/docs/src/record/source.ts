import { readRecord, RecordError, type GameRecord } from '@tilemark/records'

/** One byte past the reader's limit is enough for it to refuse a file, however large. */
const MOST_BYTES = 32 * 2 ** 20 + 1

export type Opened = { readonly record: GameRecord; readonly label: string } | { readonly error: string }

/** Reads a file, or pasted text: a link or a whole record. */
export async function open(source: File | string): Promise<Opened> {
  const label = typeof source === 'string' ? 'Pasted record' : source.name
  try {
    const input = typeof source === 'string' ? source : new Uint8Array(await source.slice(0, MOST_BYTES).arrayBuffer())
    return { record: readRecord(input), label }
  } catch (error) {
    if (error instanceof RecordError) return { error: error.message }
    if (error instanceof DOMException) return { error: `${label} can't be read. Choose a file, and not a folder.` }
    throw error
  }
}
