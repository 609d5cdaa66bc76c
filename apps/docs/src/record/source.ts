import { readRecord, RecordError, type GameRecord } from '@tilemark/records'

/** One byte past the reader's limit is enough for it to refuse a file, however large. */
const MOST_BYTES = 32 * 2 ** 20 + 1

export interface Opened {
  readonly record: GameRecord
  readonly label: string
  readonly bytes: Uint8Array
}

/** Reads a file, or pasted text: a link or a whole record. Gives a sentence if it can't. */
export async function open(source: File | string): Promise<Opened | string> {
  const file = typeof source === 'string' ? new File([source], 'The pasted text') : source
  const refusal = `${file.name} was not opened.`
  try {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer())
    return { record: readRecord(bytes), label: file.name, bytes }
  } catch (error) {
    if (error instanceof RecordError) return `${refusal} ${error.message}`
    if (error instanceof DOMException) return `${refusal} Choose a file, and not a folder.`
    throw error
  }
}
