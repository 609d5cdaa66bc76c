import { closeSync, openSync, readSync, realpathSync } from 'node:fs'
import { decodeText } from '@tilemark/shared'
import { flagValue, UsageError, type Call } from '../command.ts'
import { LARGEST_FILE_MB } from '../input/bytes.ts'
import type { Output } from '../terminal/output.ts'
import { fileIdentity, isSameFile, statOf } from './same-file.ts'
import { writeOutput, type Content } from './write.ts'

/** A rendered HTML file has its mark after as much as all of its source. */
const HEAD_BYTES = (LARGEST_FILE_MB + 1) * 2 ** 20
const TAIL_BYTES = 100

/** A file that stands where we are about to write. */
export interface OldFile {
  /** With links followed. */
  readonly path: string
  /** Its text, which is cut off only if it is longer than any source. */
  readonly head: string
  /** Its last characters. */
  readonly tail: string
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
  return statOf(file)?.isFile() ? fileIdentity(file) : undefined
}

/** The stream that a target stands for. Opening it again by name would fail for a socket, and empty a log file. */
export function streamAt(target: string | undefined, { stdout, stderr }: Call): Output | undefined {
  return target === undefined ? stdout : [stdout, stderr].find(({ fd }) => isSameFile(target, fd))
}

/** Writes a file, unless one stands there that `isOurs` doesn't take for an earlier run's. */
export async function replaceOwnFile(
  target: string,
  content: Content,
  isOurs: (old: OldFile) => boolean,
): Promise<void> {
  const old = statOf(target)?.isFile() ? readOldFile(target) : undefined
  if (old && old.head.trim() !== '' && !isOurs(old)) {
    throw new UsageError(
      `That would overwrite "${target}", which looks like a source and not like a file that mjt wrote. Give -o another name, or delete that file first.`,
    )
  }
  await writeOutput(target, content)
}

function readOldFile(file: string): OldFile {
  const descriptor = openSync(file, 'r')
  const read = (start: number, length: number): string => {
    const bytes = Buffer.allocUnsafe(length)
    return decodeText(bytes.subarray(0, readSync(descriptor, bytes, 0, length, start)))
  }
  try {
    const size = Number(statOf(descriptor)!.size)
    const [head, tail] = [read(0, Math.min(size, HEAD_BYTES)), read(Math.max(size - TAIL_BYTES, 0), TAIL_BYTES)]
    return { path: realpathSync.native(file), head, tail }
  } finally {
    closeSync(descriptor)
  }
}

/** Whether a file only holds the place of a page or an image: it has such a name, and a few words with no markup. */
export function isPlaceholder({ path, head }: OldFile, name: RegExp): boolean {
  return name.test(path) && /^[^<\0\uFFFD]{0,200}$/.test(head)
}
