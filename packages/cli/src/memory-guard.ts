// The limits of input/limits.ts can't foresee every file, such as megabytes of "*a* ". Node can't recover from running
// out of memory, so a run that may be large takes place in a child process, and its parent reports such an end.
// A worker thread won't do: one large allocation at its limit ends the whole process.
import { once } from 'node:events'
import { createWriteStream, fstatSync, statSync } from 'node:fs'
import { printable } from '@tilemark/shared'
import { EXIT } from './command.ts'
import type { Process } from './main.ts'
import { STOP_SIGNALS } from './output/interrupt.ts'
import type { Stream } from './terminal/output.ts'

const HEAP_MB = 2048
/** A file under this size has room for too few tags to fill the heap. */
const SMALL_BYTES = 20_000
/** The child's own standard error takes Node's crash report, so the user's is passed to it under this number. */
const STDERR_FD = 3

const isChild = process.env.MJT_GUARDED === String(process.ppid)

/** Whether a command's arguments name standard input, a glob, a folder or a large file. */
export function mayBeLarge(args: readonly string[]): boolean {
  // A child doesn't inherit the /dev/fd/63 of a shell's <(...), and has a /dev/stderr of its own.
  if (args.some((arg) => /\/fd\/\d|\/dev\/stderr/.test(arg))) return false
  return args.some((arg) => {
    try {
      const stats = statSync(arg, { bigint: true })
      return !stats.isFile() || stats.size > SMALL_BYTES
    } catch {
      return /^-$|[*?[{(]/.test(arg)
    }
  })
}

/** Tells the parent, if there is one, which file to name should memory run out. */
export function noteFile(name: string, bytes: Uint8Array): void {
  if (isChild && bytes.length > SMALL_BYTES) process.send!(name)
}

/** Runs this process's program and gives its exit code. If `isLarge`, the program is started again as a child. */
export async function guarded(isLarge: boolean, program: (host: Process) => Promise<number>): Promise<number> {
  if (!isChild) return isLarge ? runChild() : program(process)
  process.once('disconnect', () => process.kill(process.pid)).channel!.unref()
  const stderr = await openStream(STDERR_FD)
  return program(Object.create(process, { stderr: { value: stderr } }) as Process)
}

async function runChild(): Promise<number> {
  const { fork } = await import('node:child_process')
  // The user's own options come last, so they can raise the limit.
  const NODE_OPTIONS = `--max-old-space-size=${HEAP_MB} ${process.env.NODE_OPTIONS ?? ''}`
  const child = fork(process.argv[1]!, process.argv.slice(2), {
    env: { ...process.env, NODE_OPTIONS, MJT_GUARDED: String(process.pid) },
    stdio: [0, 1, 'pipe', 2, 'ipc'],
  })
  let [file, report] = ['mjt', '']
  child.on('message', (name: string) => (file = name))
  child.stderr!.on('data', (chunk: Buffer) => (report += chunk.toString()))
  const passOn = (signal: NodeJS.Signals): void => void child.kill(signal)
  for (const signal of STOP_SIGNALS) process.on(signal, passOn)
  const [code, signal] = (await once(child, 'close')) as [number | null, NodeJS.Signals | null]
  for (const signal of STOP_SIGNALS) process.off(signal, passOn)

  // Linux kills the largest process when a machine or a container has no memory left.
  if (signal === 'SIGKILL' || /out of memory|bad_alloc|Invalid string length|allocation failed/i.test(report)) {
    console.error(
      `${printable(file)}: error: This file needs more memory than mjt has. The run stopped here, and no later file was checked or written. Split it into smaller ones. [out-of-memory]`,
    )
    return EXIT.problems
  }
  process.stderr.write(report)
  if (signal) process.kill(process.pid, signal)
  return code ?? EXIT.problems
}

/** The kind of stream that Node opens for `process.stderr`. */
async function openStream(fd: number): Promise<Stream> {
  const [{ isatty, WriteStream }, { Socket }] = await Promise.all([import('node:tty'), import('node:net')])
  const stats = fstatSync(fd, { bigint: true })
  if (isatty(fd)) return new WriteStream(fd)
  return stats.isFIFO() || stats.isSocket() ? new Socket({ fd, readable: false }) : createWriteStream('', { fd })
}
