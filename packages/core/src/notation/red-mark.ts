// A red five is 0, but writers also mark a five with r or 赤, on either side: r5m, 5mr, 赤五筒.
import { error, quote } from '../diagnostics.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import { inAscii } from './characters.ts'

/** Enough to hold a whole suit on either side of the mark. */
const REACH = 40

/**
 * Which five the mark at `at` makes red, or why none. `dragon` is the 红 of 红中, which says nothing. Returns nothing
 * for an r that begins some other word.
 */
export function readRedMark(text: string, at: number): 'last' | 'next' | 'dragon' | Diagnostic | undefined {
  const before = inAscii(text.slice(Math.max(0, at - REACH), at))
  const after = inAscii(text.slice(at + 1, at + REACH))
  if (/^[紅红]中/.test(text.slice(at, at + 2))) return 'dragon'
  const honours = /^[\d'" r]*[zx]/i.test(after)
  const next = after.startsWith('5') && !honours
  const lastHasSuit = /5['"]*[mps](?:an|in|ou|[子ンウ-])?$/i.test(before) && !/[mps]-$/i.test(text.slice(0, at))
  const last = lastHasSuit || (/5['"]*$/.test(before) && !honours)
  const span = { start: at, end: at + 1 }
  const mark = quote(text[at]!)
  if (next && lastHasSuit) {
    return error(
      'ambiguous-red',
      span,
      `This ${mark} could mark the five before it or the one after. Write the red one as 0.`,
    )
  }
  if (/^[a-z]{2}/i.test(after) && !/^(?:man|pin|sou)/i.test(after)) return undefined
  if (next || last) return next ? 'next' : 'last'
  return error(
    'stray-red',
    span,
    `${mark} marks a red five of m, p or s, and must stand beside it. Write 0 for one, as in 406m.`,
  )
}
