import type { Diagnostic, Span } from './types/diagnostic.ts'

const QUOTED_LENGTH = 20

/** An error at a span of the tile string, or at a field of the situation. */
export function error(code: string, where: Span | string, message: string, replacement?: string): Diagnostic {
  return {
    severity: 'error',
    code,
    message,
    ...(typeof where === 'string' ? { field: where } : { span: where }),
    ...(replacement && { replacement }),
  }
}

export function warning(code: string, where: Span | string, message: string, replacement?: string): Diagnostic {
  return { ...error(code, where, message, replacement), severity: 'warning' }
}

export function isError(diagnostic: Diagnostic): boolean {
  return diagnostic.severity === 'error'
}

/** A short piece of the input, in quotation marks that no tile string holds. */
export function quote(text: string): string {
  const characters = [...text.slice(0, 2 * QUOTED_LENGTH + 1)]
  const piece = characters.slice(0, QUOTED_LENGTH).join('')
  // Control characters would act on a terminal. As a literal, this pattern would load Unicode's tables at import.
  const controls = new RegExp('\\p{C}', 'gu')
  return `“${piece.replace(/\s/g, ' ').replace(controls, '�')}${characters.length > QUOTED_LENGTH ? '…' : ''}”`
}

/** Thrown for a hand or a situation that cannot be. */
export class HandError extends Error {
  override name = 'HandError'
  /** All errors and warnings. The message is the first error's. */
  declare readonly diagnostics: readonly Diagnostic[]

  constructor(diagnostics: readonly Diagnostic[] = []) {
    super(diagnostics.find(isError)?.message)
    this.diagnostics = diagnostics
  }
}
