import { count, type Problem } from '@tilemark/shared'
import type { Output } from './output.ts'

export interface Tally {
  errors: number
  warnings: number
}

export function tally(problems: readonly Pick<Problem, 'severity'>[]): Tally {
  const errors = problems.filter(({ severity }) => severity === 'error').length
  return { errors, warnings: problems.length - errors }
}

/** `2 errors, 1 warning`, or `no problems`. */
export function describeTally({ errors, warnings }: Tally, out: Output): string {
  const parts = [
    errors > 0 && out.paint('red', count(errors, 'error')),
    warnings > 0 && out.paint('yellow', count(warnings, 'warning')),
  ]
  return parts.filter(Boolean).join(', ') || out.paint('green', 'no problems')
}
