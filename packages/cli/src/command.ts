import type { Environment, Output } from './terminal/output.ts'

export const EXIT = { ok: 0, problems: 1, wrongCall: 2 } as const

export interface Flag {
  readonly summary: string
  readonly short?: string
  /** What the help calls its value, or the words it may be. A flag without one is a switch. */
  readonly value?: string | readonly string[]
}

export type Flags = Readonly<Record<string, Flag>>

export type Input = AsyncIterable<Uint8Array> & { readonly fd?: number | undefined }

export interface Call {
  readonly operands: readonly string[]
  /** Every value given to each flag, in order. A switch has an empty string. */
  readonly flags: ReadonlyMap<string, readonly string[]>
  readonly env: Environment
  readonly stdin: Input
  readonly stdout: Output
  readonly stderr: Output
  /** Ends a command that would run until it is stopped. */
  readonly signal?: AbortSignal | undefined
}

export interface Command {
  /** What follows `mjt NAME` in the help's first line. */
  readonly usage: string
  readonly description: string
  readonly flags: Flags
  /** Further tables for the help, by heading. */
  readonly reference?: () => Readonly<Record<string, readonly (readonly [term: string, meaning: string])[]>>
  readonly examples: readonly string[]
  readonly run: (call: Call) => Promise<number>
}

/** A wrong call. Its message is all that the user sees. */
export class UsageError extends Error {}

/** The last value given to a flag. */
export function flagValue({ flags }: Pick<Call, 'flags'>, name: string): string | undefined {
  return flags.get(name)?.at(-1)
}
