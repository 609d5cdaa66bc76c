import { fstatSync, statSync } from 'node:fs'

/** What every name of a file has in common: its links, its other spellings and its descriptors. Nothing if absent. */
export function fileIdentity(file: string | number | undefined): string | undefined {
  if (file === undefined) return undefined
  const options = { bigint: true, throwIfNoEntry: false } as const
  const stats = typeof file === 'number' ? fstatSync(file, options) : statSync(file, options)
  return stats?.ino ? `${stats.dev}:${stats.ino}` : undefined
}

export function isSameFile(one: string | number | undefined, other: string | number | undefined): boolean {
  const identity = fileIdentity(one)
  return identity !== undefined && identity === fileIdentity(other)
}
