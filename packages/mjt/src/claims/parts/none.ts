import { fold } from '../../body/words.ts'

/** Whether a list claims to be empty. */
export function isNone(text: string): boolean {
  return /^(?:none|no[ -]?yaku|noten|なし|役なし)$/.test(fold(text))
}
