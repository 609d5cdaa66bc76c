import type { Diagnostic } from '@tilemark/mjt'

export interface Problem extends Pick<Diagnostic, 'severity' | 'code' | 'message'> {
  /** The tag's body, or the setting's name. */
  readonly text: string
  /** Where it is on the page. */
  readonly element: Element | null
}

const LONGEST_QUOTE = 200
const MOST_LOGGED = 100

export function log(problems: readonly Problem[]): void {
  for (const { severity, code, message, text, element } of problems.slice(0, MOST_LOGGED)) {
    const line = `mjt: ${text.trim().slice(0, LONGEST_QUOTE)}: ${message} [${code}]`
    console[severity === 'error' ? 'error' : 'warn']('%s', line, element ?? '')
  }
  if (problems.length > MOST_LOGGED) console.warn(`mjt: and ${problems.length - MOST_LOGGED} more problems.`)
}
