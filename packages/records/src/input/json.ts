import { RecordError } from '../error.ts'

export interface JsonValues {
  readonly values: readonly unknown[]
  /** Whether the text ends inside a value. */
  readonly cut: boolean
}

const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/g
/** The fields in which formats list their rounds or events. */
const LISTS_OF_ITEMS = ['"log"', '"mjai_log"', '"actions"', '"records"']
/** No format nests half as deep. */
const DEEPEST = 30

function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/**
 * The JSON list or object that a text starts with. One that is cut off is closed after its last whole round, event or
 * item of the outermost list, and is `[]` if it has none. JSON that is wrong in another way gives no value.
 */
export function leadingJson(text: string): { readonly value: unknown; readonly cut: boolean } {
  const open: { closer: string; holdsItems: boolean }[] = []
  const invalid = { value: undefined, cut: false }
  let previous = ''
  let whole = { end: 0, closers: '[]' }
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACKET)) {
    if (token === '[') open.push({ closer: ']', holdsItems: open.length === 0 || LISTS_OF_ITEMS.includes(previous) })
    else if (token === '{') open.push({ closer: '}', holdsItems: false })
    else if (token[0] !== '"') {
      if (open.pop()?.closer !== token) return invalid
      if (open.length === 0) return { value: parsed(text.slice(0, index + 1)), cut: false }
      if (open.at(-1)!.holdsItems) {
        whole = { end: index + 1, closers: open.reduce((inner, { closer }) => closer + inner, '') }
      }
    }
    if (open.length > DEEPEST) return invalid
    previous = token
  }
  return open.length > 0 ? { value: parsed(text.slice(0, whole.end) + whole.closers), cut: true } : invalid
}

/** Reads one value, a list of values, or a value on each line. */
export function readJson(text: string): JsonValues {
  const lineEnd = text.indexOf('\n')
  const lines = lineEnd > 0 && parsed(text.slice(0, lineEnd)) !== undefined ? text.split('\n') : [text]
  let cut = false
  const values = lines.flatMap((line, index) => {
    if (line.trim() === '') return []
    let value = parsed(line)
    if (value === undefined && index === lines.length - 1) {
      const start = leadingJson(line)
      cut = start.cut
      if (cut) value = start.value
    }
    if (value !== undefined) return value
    const what = lines.length > 1 ? `Line ${index + 1} is not valid JSON` : 'This is not a game record, nor valid JSON'
    throw new RecordError(`${what}. Save the record again, or undo what was edited.`)
  })
  return { values, cut }
}
