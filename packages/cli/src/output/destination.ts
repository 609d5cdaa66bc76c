import { realpathSync } from 'node:fs'
import { decodeText } from '@tilemark/shared'
import { flagValue, UsageError, type Call } from '../command.ts'
import { fileInPieces } from '../input/bytes.ts'
import type { Output } from '../terminal/output.ts'
import { writeOutput, type Content } from '../write-output.ts'
import { fileIdentity, isSameFile, statOf } from './same-file.ts'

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
  return statOf(file)?.isFile() ? fileIdentity(file) : undefined
}

/** The stream that a target stands for. Opening it again by name would fail for a socket, and empty a log file. */
export function streamAt(target: string | undefined, { stdout, stderr }: Call): Output | undefined {
  return target === undefined ? stdout : [stdout, stderr].find(({ fd }) => isSameFile(target, fd))
}

/** Refuses a target where a file stands that `isOurs` doesn't take for an earlier run's. */
export function refuseOthersFile(target: string, isOurs: (old: OldFile) => boolean): void {
  if (!statOf(target)?.isFile()) return
  const [head = new Uint8Array()] = fileInPieces(target)
  const text = decodeText(head)
  if (text.trim() === '' || isOurs({ path: realpathSync.native(target), text })) return
  throw new UsageError(
    `That would overwrite "${target}", which looks like a source and not like a file that mjt wrote. Give -o another name, or delete that file first.`,
  )
}

export function replaceOwnFile(target: string, content: Content, isOurs: (old: OldFile) => boolean): void {
  refuseOthersFile(target, isOurs)
  writeOutput(target, content)
}
