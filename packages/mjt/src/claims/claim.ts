import { defineOptions, type OptionRow, type Reader } from '../body/option.ts'
import type { Piece } from '../body/outline.ts'
import { error, quote } from '../diagnostics.ts'
import type { Position } from '../position/position.ts'
import type { Diagnostic } from '../types.ts'

/** Whether a claim holds and what is true, or what the tag lacks for checking it. */
export type Finding =
  { readonly holds: boolean; readonly truth: string; readonly correction?: string } | { readonly lacks: string }

interface Definition<Value> {
  /** It begins with the claim's name. */
  readonly example: string
  readonly summary: string
  /** The value is plain data. */
  readonly read: Reader<Value>
  check(claimed: Value, position: Position): Finding
  /** The true value for an editor to offer, if the position has a win or a kan that this claim is about. */
  suggest?(position: Position): string | undefined
}

export interface Claim extends Pick<Definition<unknown>, 'check' | 'suggest'> {
  readonly option: OptionRow
}

export function defineClaim<Value>({ example, summary, read, check, suggest }: Definition<Value>): Claim {
  const [option] = defineOptions('claim', [{ example, kind: 'claim', summary, read }])
  return { option: option!, check, suggest }
}

/** Reports a `part` of a claim's value that makes no sense. */
export function unreadable(
  part: string,
  advice: string,
  value: Piece,
  option: OptionRow,
  problems: Diagnostic[],
): undefined {
  problems.push(error('unreadable-claim', `Can't read ${quote(part)} in ${option.name}=. ${advice}`, value.span))
  return undefined
}
