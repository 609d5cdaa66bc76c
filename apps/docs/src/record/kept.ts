// The tab keeps the open record and the moment, for a reload and for Back.
import { load, store } from '../storage.ts'
import type { Choice } from './choice.ts'

const [RECORD, CHOICE] = ['tilemark-record', 'tilemark-record-choice']
/** Browsers hold about five million characters for a site. */
const MOST_BYTES = 4e6

interface KeptRecord {
  readonly label: string
  /** A character for each byte, since a record may be compressed. */
  readonly text: string
}

/** Replaces the kept record and its moment. Returns whether the browser took it. */
export function keepRecord(label: string, bytes: Uint8Array): boolean {
  for (const key of [RECORD, CHOICE]) store('sessionStorage', key, undefined)
  if (bytes.length > MOST_BYTES) return false
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')
  return store('sessionStorage', RECORD, { label, text } satisfies KeptRecord)
}

export function keptRecord(): File | undefined {
  const kept = load('sessionStorage', RECORD) as KeptRecord | undefined
  return kept && new File([Uint8Array.from(kept.text, (character) => character.charCodeAt(0))], kept.label)
}

export function keepChoice(choice: Choice): void {
  store('sessionStorage', CHOICE, choice)
}

export function keptChoice(): Choice | undefined {
  return load('sessionStorage', CHOICE) as Choice | undefined
}
