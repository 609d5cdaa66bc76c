import { closeSync, fstatSync, openSync, readSync, realpathSync, statSync } from 'node:fs'
import { flagValue, UsageError, type Call } from '../command.ts'
import { decode } from '../input/encoding.ts'
import type { Output } from '../terminal/output.ts'
import { writeOutput, type Content } from '../write-output.ts'
import { fileIdentity, isSameFile } from './same-file.ts'

/** Enough of a file to tell who wrote it. */
const HEAD_BYTES = 1 << 20

/** A file that stands where we are about to write. */
export interface OldFile {
  /** With links followed. */
  readonly path: string
  /** Its first megabyte. */
  readonly text: string
}

/** The path after `-o`, or nothing for standard output. */
export function outputPath(call: Call): string | undefined {
  const path = flagValue(call, 'output')
  return path === '-' || path === '/dev/stdout' ? undefined : path
}

/**
 * Refuses a call that would write to a file which it reads, under any name. An absent source is standard input, and an
 * absent target standard output.
 */
export function protectSources(
  sources: readonly (string | undefined)[],
  targets: readonly (string | undefined)[],
  call: Call,
): void {
  const config = flagValue(call, 'config')
  const read = config === undefined ? sources : [...sources, config]
  const names = new Map(read.map((path) => [regularFile(path ?? call.stdin.fd), path]))
  for (const target of targets) {
    const identity = regularFile(target ?? call.stdout.fd)
    if (identity === undefined || !names.has(identity)) continue
    const name = names.get(identity) ?? target
    const source = name === undefined ? 'the file on standard input' : `the source "${name}"`
    throw new UsageError(`That would overwrite ${source}. Give the output another name.`)
  }
}

/** A terminal or a socket may well be both input and output. */
function regularFile(file: string | number | undefined): string | undefined {
  if (file === undefined) return undefined
  const stats = typeof file === 'number' ? fstatSync(file) : statSync(file, { throwIfNoEntry: false })
  return stats?.isFile() ? fileIdentity(file) : undefined
}

/** The stream that a target stands for. Opening it again by name would fail for a socket, and empty a log file. */
export function streamAt(target: string | undefined, { stdout, stderr }: Call): Output | undefined {
  return target === undefined ? stdout : [stdout, stderr].find(({ fd }) => isSameFile(target, fd))
}

/** Writes a file, unless one is there that `isOurs` doesn't take for an earlier run's. */
export function replaceOwnFile(target: string, content: Content, isOurs: (old: OldFile) => boolean): void {
  if (statSync(target, { throwIfNoEntry: false })?.isFile()) {
    const { text } = decode(readHead(target), 'html')
    if (text.trim() !== '' && !isOurs({ path: realpathSync.native(target), text })) {
      throw new UsageError(
        `That would overwrite "${target}", which looks like a source and not like a file that mjt wrote. Give -o another name, or delete that file first.`,
      )
    }
  }
  writeOutput(target, content)
}

function readHead(path: string): Uint8Array {
  const descriptor = openSync(path, 'r')
  try {
    const head = Buffer.allocUnsafe(Math.min(fstatSync(descriptor).size, HEAD_BYTES))
    return head.subarray(0, readSync(descriptor, head))
  } finally {
    closeSync(descriptor)
  }
}
