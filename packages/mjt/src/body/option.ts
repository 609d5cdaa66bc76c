import type { Span } from '@tilemark/core'
import type { Diagnostic } from '../types.ts'
import type { Piece } from './outline.ts'

/** What an option's value is. A `flag` and a `winning-tile` may stand without one. */
export type OptionKind =
  | 'flag'
  | 'winning-tile'
  | 'tile'
  | 'tiles'
  | 'wind'
  | 'count'
  | 'choice'
  | 'rules'
  | 'length'
  | 'name'
  | 'text'
  | 'claim'

export interface OptionDescription {
  readonly name: string
  /** With `display` options alone, a tag is a picture. Any other makes it a hand. */
  readonly group: 'situation' | 'claim' | 'display' | 'rule'
  readonly kind: OptionKind
  /** The values that it takes, where they are few. */
  readonly values?: readonly string[]
  readonly example: string
  readonly summary: string
}

export type OptionValue = string | number | boolean | readonly string[]

/** What a reader gives for a list whose items may each be at fault later. */
export interface Items {
  readonly items: readonly string[]
  readonly spans: readonly Span[]
}

/** Returns the value, or adds to `problems` why there is none. */
export type Reader<Value = OptionValue> = (value: Piece, option: OptionRow, problems: Diagnostic[]) => Value | undefined

/** An option as the table has it: its description, and how it is read and inherited. */
export interface OptionRow extends OptionDescription {
  /** In place of its kind's reader. A claim's value may have any type. */
  readonly read?: Reader<unknown>
  /** For a flag that is short for another option. `otherwise` is the advice when it is switched off. */
  readonly means?: { readonly name: string; readonly value: OptionValue; readonly otherwise: string }
  /** The options that a value stands for, if they are several: `東1局2本場` is a round and honba. */
  readonly split?: (value: OptionValue) => Record<string, OptionValue> | undefined
  /** Inherited options that could not stand beside this one, and that it ends. */
  readonly ends?: readonly string[]
  /** Set if `@name` doesn't pass it on. */
  readonly staysBehind?: true
}

/** Its name is what `example` begins with. */
export type OptionDefinition = Omit<OptionRow, 'name' | 'group'>

export function defineOptions(group: OptionRow['group'], definitions: readonly OptionDefinition[]): OptionRow[] {
  return definitions.map((definition) => ({ name: definition.example.split('=')[0]!, group, ...definition }))
}

/** An option that a tag gives. */
export interface Option {
  readonly value: OptionValue
  readonly group: OptionRow['group']
  /** As the author wrote it, name included. */
  readonly text: string
  readonly span: Span
  /** Where each item of its value stands, if its reader gave `Items`. */
  readonly spans?: readonly Span[] | undefined
  /** Set if it came by `@name`, whose span it then has. */
  readonly inherited?: true
}

/** By name. `dealer` is stored as `seat`, and `40px` as `size`. */
export type Options = ReadonlyMap<string, Option>

/** Where an item of an option's list stands. */
export function itemSpan({ span, spans }: Option, index: number): Span {
  return spans?.[index] ?? span
}

/** An author's statement. Its text and span are the option's value. */
export interface StatedClaim extends Piece {
  readonly name: string
  readonly value: unknown
}

/** All that reading a body needs to know of the options. */
export interface Grammar {
  readonly names: readonly string[]
  readonly find: (spelling: string) => OptionRow | undefined
  readonly needsTiles: (options: Options) => boolean
}
