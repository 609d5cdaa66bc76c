/** UTF-16 offsets into a text, end excluded. */
export interface Span {
  readonly start: number
  readonly end: number
}

/** An author's mistake: where it is, why it is one, and what to write. */
export interface Diagnostic {
  readonly severity: 'error' | 'warning'
  /** Stable, in kebab case: `missing-suit`. */
  readonly code: string
  readonly message: string
  /** The characters at fault, in the tile string. Absent when `field` says where. */
  readonly span?: Span
  /** The field of the situation at fault: `doraIndicator`. */
  readonly field?: string
  /** What to write in place of `span`, where only one thing can be meant. */
  readonly replacement?: string
}
