import { getSystemErrorMap } from 'node:util'

/** What the operating system refused, in its own words, or nothing for any other error. */
export function describeSystemError(error: unknown, file?: string): string | undefined {
  const { errno, syscall, path } = (error ?? {}) as NodeJS.ErrnoException
  if (errno === undefined || syscall === undefined) return undefined
  const reason = getSystemErrorMap().get(errno)?.[1] ?? (error as Error).message
  const place = file ?? path
  return place === undefined ? `Can't ${syscall}: ${reason}.` : `Can't use "${place}": ${reason}.`
}
