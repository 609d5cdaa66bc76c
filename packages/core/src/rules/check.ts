// Validates what a caller passed, which JavaScript doesn't.
import { error, quote } from '../diagnostics.ts'
import type { Diagnostic } from '../types/diagnostic.ts'

const MAX_COUNT = 1_000_000

export function isCount(value: unknown, max = MAX_COUNT): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= max
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** `Array.isArray`, without the `any` that it gives the items. */
export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value)
}

function described(value: unknown): string {
  if (typeof value === 'string') return quote(value)
  if (typeof value === 'number' || value === undefined || value === null) return String(value)
  return `this ${Array.isArray(value) ? 'list' : typeof value}`
}

export function badValue(field: string, value: unknown, wanted: string): Diagnostic {
  return error('bad-value', field, `${field} must be ${wanted}, not ${described(value)}.`)
}

export function badCount(field: string, value: unknown, max = MAX_COUNT): Diagnostic {
  return badValue(field, value, `a whole number from 0 to ${max}`)
}

/** Suggests a name that differs only in case or dashes. */
export function unknownField(field: string, names: readonly string[]): Diagnostic {
  const meant = names.find((name) => name.toLowerCase() === field.toLowerCase().replace(/[-_]/g, ''))
  return error('unknown-field', field, `There is no field ${quote(field)}.${meant ? ` Write ${meant}.` : ''}`)
}
