// The tab keeps the open record and the moment, for a reload and for Back.
import { loadText, saveText } from '../tab-storage.ts'
import type { Choice } from './replay.ts'

const [RECORD, CHOICE] = ['tilemark-record', 'tilemark-record-moment']
/** Browsers hold about five million characters for a site, and a byte takes one. */
const MOST_BYTES = 4e6

/** Replaces the kept record and its moment. Returns whether the browser took it. */
export function keepRecord(label: string, bytes: Uint8Array): boolean {
  for (const key of [RECORD, CHOICE]) saveText(key, '')
  if (bytes.length > MOST_BYTES) return false
  // No file's name has a slash.
  saveText(RECORD, `${label}/${Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')}`)
  return Boolean(loadText(RECORD))
}

export function keptRecord(): File | undefined {
  const [, label, text] = /^([^/]*)\/(.*)/s.exec(loadText(RECORD) ?? '') ?? []
  return text ? new File([Uint8Array.from(text, (character) => character.charCodeAt(0))], label!) : undefined
}

export function keepChoice(choice: Choice): void {
  saveText(CHOICE, JSON.stringify(choice))
}

export function keptChoice(): Partial<Choice> {
  return JSON.parse(loadText(CHOICE) || '{}') as Partial<Choice>
}
