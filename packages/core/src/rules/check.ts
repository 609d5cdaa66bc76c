// Validates what a caller passed, which JavaScript doesn't.
import { error, quote } from '../diagnostics.ts'
import type { Diagnostic } from '../types/diagnostic.ts'

export const MAX_COUNT = 1_000_000

export function isCount(value: unknown, max = MAX_COUNT): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= max
}

export function badValue(field: string, value: unknown, wanted: string): Diagnostic {
  const given = typeof value === 'string' ? quote(value) : typeof value === 'number' ? value : `this ${typeof value}`
  return error('bad-value', field, `${field} must be ${wanted}, not ${given}.`)
}

export function badCount(field: string, value: unknown, max = MAX_COUNT): Diagnostic {
  return badValue(field, value, `a whole number from 0 to ${max}`)
}

function letterPairs(word: string): string[] {
  const letters = ` ${word.slice(0, 40).toLowerCase().replace(/[-_]/g, '')} `
  return [...letters.slice(1)].map((letter, index) => letters[index] + letter)
}

/** Suggests the name that shares most pairs of letters with the field, if it shares more than half. */
export function unknownField(field: string, names: readonly string[]): Diagnostic {
  const pairs = letterPairs(field)
  let hint = ''
  let best = 0.5
  for (const name of names) {
    const others = letterPairs(name)
    const likeness = (2 * others.filter((pair) => pairs.includes(pair)).length) / (pairs.length + others.length)
    if (likeness > best) [best, hint] = [likeness, ` Did you mean ${name}?`]
  }
  return error('unknown-field', field, `There is no field ${quote(field)}.${hint}`)
}
