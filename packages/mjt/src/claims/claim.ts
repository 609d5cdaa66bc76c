import type { Option, OptionDescription, Reader } from '../body/option.ts'
import type { Piece } from '../body/outline.ts'
import { error, quote } from '../diagnostics.ts'
import type { Position } from '../position/position.ts'
import type { Topic } from '../position/topics.ts'
import type { Diagnostic } from '../types.ts'
import { afterAnswer } from './parts/answered.ts'

/**
 * Whether a claim holds and what is true, or what the tag lacks for checking it. A `doubt` becomes a warning.
 * `restsOnOrder` says that what it lacks is the order of discards.
 */
export type Finding =
  | { readonly holds: boolean; readonly truth: string; readonly correction?: string; readonly doubt?: string }
  | { readonly lacks: string; readonly restsOnOrder?: true }

interface Definition<Value> {
  /** It begins with the claim's name. */
  readonly example: string
  readonly summary: string
  /** For completion, where they are few. */
  readonly values?: readonly string[]
  /** The value is plain data. */
  readonly read: Reader<Value>
  check(claimed: Value, position: Position): Finding
  /** Set if, on a problem with one answer, it is about the hand after that answer. */
  readonly followsAnswer?: true
  /** What its truth rests on. Those options then get no warning, whatever the view. */
  uses(claimed: Value, position: Position): readonly Topic[]
  /** Whether it can be about a part of a hand, as tiles that are no hand are then read. */
  takesShape?(claimed: Value): boolean
  /** Whether it can be about melds with no hand round them. */
  takesMelds?(claimed: Value): boolean
  /** The true value for an editor to offer, if the position has a win or a kan that this claim is about. */
  suggest?(position: Position): string | undefined
}

export interface Claim extends Pick<Definition<unknown>, 'check' | 'uses' | 'takesShape' | 'takesMelds' | 'suggest'> {
  readonly option: Option
}

export function defineClaim<Value>({
  example,
  summary,
  values,
  read,
  followsAnswer,
  ...judge
}: Definition<Value>): Claim {
  const name = example.split('=')[0]!
  const check = (claimed: Value, position: Position): Finding =>
    followsAnswer ? afterAnswer(position, (at) => judge.check(claimed, at)) : judge.check(claimed, position)
  return { option: { name, group: 'claim', kind: 'claim', example, summary, values, read }, ...judge, check }
}

/** Reports a `part` of a claim's value that makes no sense. */
export function unreadable(
  part: string,
  advice: string,
  value: Piece,
  option: OptionDescription,
  problems: Diagnostic[],
): undefined {
  problems.push(error('unreadable-claim', `Can't read ${quote(part)} in ${option.name}=. ${advice}`, value.span))
  return undefined
}
