import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { Readable, Writable } from 'node:stream'
import { onTestFinished } from 'vitest'
import { main } from '../src/main.ts'

/** A pon of green dragons: 1 han, and 20 + 4 fu rounded up to 30, which is 1,000 from a non-dealer's discarder. */
export const WIN = "345m78p22456s 6'66z | ron=9p"
export const GOOD = `<<#mjt: ${WIN} | expect=1,000>>`
export const FALSE = `<<#mjt: ${WIN} | expect=2,000>>`

/** A stream that keeps what is written to it. */
export function sink(properties) {
  const chunks = []
  const stream = new Writable({ write: (chunk, _, done) => (chunks.push(chunk), done()) })
  return Object.assign(stream, properties, { bytes: () => Buffer.concat(chunks) })
}

/** Runs the command in this process. */
export async function mjt(args, { input = '', isTTY = false, ...host } = {}) {
  const { stdin = Readable.from([Buffer.from(input)]), stdout = sink({ isTTY }), stderr = sink({ isTTY }) } = host
  const code = await main(args, { env: {}, ...host, stdin, stdout, stderr })
  const bytes = stdout.bytes?.()
  return { code, bytes, out: bytes?.toString(), err: stderr.bytes().toString() }
}

/** Makes a folder of `{ path: content }`, and stands in it until the test ends. */
export function enterFolder(files = {}) {
  const before = process.cwd()
  const folder = mkdtempSync(join(tmpdir(), 'mjt-'))
  process.chdir(folder)
  onTestFinished(() => {
    process.chdir(before)
    rmSync(folder, { recursive: true })
  })
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content)
  }
}
