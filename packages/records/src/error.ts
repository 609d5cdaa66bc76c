/** Input that is no record, a move that can't have been made, or a moment that the record doesn't have. */
export class RecordError extends Error {
  override readonly name = 'RecordError'
}

const LONGEST_QUOTE = 40

/** A value from a record, short and on one line, for a message. */
export function quote(value: unknown): string {
  if (value === undefined) return 'nothing'
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object'
  const text = typeof value === 'string' && value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value
  return JSON.stringify(text)
}
