import { getSystemErrorMap } from 'node:util'
import { printable } from '@tilemark/shared'
import { UsageError } from './command.ts'

/** What the operating system refused, in its own words, or nothing for any other error. */
export function describeSystemError(error: unknown, file?: string): string | undefined {
  const { errno, syscall, path } = (error ?? {}) as NodeJS.ErrnoException
  if (errno === undefined || syscall === undefined) return undefined
  const reason = getSystemErrorMap().get(errno)?.[1] ?? (error as Error).message
  const place = file ?? path
  return place === undefined ? `Can't ${syscall}: ${reason}.` : `Can't use "${place}": ${reason}.`
}

/** What to tell the user of a wrong call or a refusal by the system. Any other error is our bug, and is thrown again. */
export function describeFailure(error: unknown): string {
  const message = error instanceof UsageError ? error.message : describeSystemError(error)
  if (message === undefined) throw error
  return printable(message)
}
