import { fstatSync, realpathSync, statSync, type BigIntStats } from 'node:fs'
import { isAbsolute, relative, resolve, sep } from 'node:path'

/**
 * Always as bigints. An inode's number needs them, and after a plain `stat` of a pipe or a socket, Node 20 stops
 * following symbolic links to modules, so that the next import fails under pnpm.
 */
export function statOf(file: string | number | undefined): BigIntStats | undefined {
  if (file === undefined) return undefined
  return typeof file === 'number'
    ? fstatSync(file, { bigint: true })
    : statSync(file, { bigint: true, throwIfNoEntry: false })
}

/** A file's permissions. Nothing if it is absent. */
export function modeOf(file: string): number | undefined {
  const stats = statOf(file)
  return stats && Number(stats.mode) & 0o777
}

/** What every name of a file has in common: its links, its other spellings and its descriptors. Nothing if absent. */
export function fileIdentity(file: string | number | undefined): string | undefined {
  const stats = statOf(file)
  return stats?.ino ? `${stats.dev}:${stats.ino}` : undefined
}

export function isSameFile(one: string | number | undefined, other: string | number | undefined): boolean {
  const identity = fileIdentity(one)
  return identity !== undefined && identity === fileIdentity(other)
}

export function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

/** An absolute path, with its links followed if it exists. */
export function realPath(path: string): string {
  const stats = statOf(path)
  return stats?.isFile() || stats?.isDirectory() ? realpathSync.native(path) : resolve(path)
}
