import { withCommas } from '@tilemark/shared'

// Control characters could move the cursor or retitle the window, and the marks of text direction could reorder a line.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu

/** An author's text as one harmless line. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (char) => (/\s/.test(char) ? ' ' : '\uFFFD'))
}

/** JSON on one line, with the same characters escaped. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(UNSAFE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

/** `1 file`, `1,200 files`. */
export function count(amount: number, noun: string): string {
  return `${withCommas(amount)} ${noun}${amount === 1 ? '' : 's'}`
}
