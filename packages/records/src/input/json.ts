import { RecordError } from '../error.ts'

export interface JsonValues {
  readonly values: readonly unknown[]
  /** Whether the text ends inside a value. */
  readonly cut: boolean
}

const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/g
/** No format nests half as deep. */
const DEEPEST = 20

function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/**
 * JSON that is cut off, closed after its last whole item: a round of a `log`, or an item of the outermost list. It is
 * `[]` if there is none, and nothing if the text is wrong in some other way.
 */
function wholeItems(text: string): unknown {
  const open: { closer: string; holdsItems: boolean }[] = []
  let previous = ''
  let whole = { end: 0, closers: '[]' }
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACKET)) {
    if (token === '[') open.push({ closer: ']', holdsItems: open.length === 0 || previous === '"log"' })
    else if (token === '{') open.push({ closer: '}', holdsItems: false })
    else if (token[0] !== '"') {
      if (open.pop()?.closer !== token || open.length === 0) return undefined
      if (open.at(-1)!.holdsItems) {
        whole = { end: index + 1, closers: open.reduce((inner, { closer }) => closer + inner, '') }
      }
    }
    if (open.length > DEEPEST) return undefined
    previous = token
  }
  return open.length > 0 ? parsed(text.slice(0, whole.end) + whole.closers) : undefined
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
      value = wholeItems(line)
      cut = true
    }
    if (value !== undefined) return value
    const what = lines.length > 1 ? `Line ${index + 1} is not valid JSON` : 'This is not a game record, nor valid JSON'
    throw new RecordError(`${what}. Save the record again, or undo what was edited.`)
  })
  return { values, cut }
}
