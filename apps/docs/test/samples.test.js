// Runs the samples in Node, against the built packages, as a reader would.
import { execFile } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, describe, expect, it } from 'vitest'
import { listPages, REPOSITORY, SITE } from '../src/build/pages.ts'
import { programOf, samplesOf } from './samples.js'

const folder = mkdtempSync(join(tmpdir(), 'tilemark-samples-'))
symlinkSync(join(SITE, 'node_modules'), join(folder, 'node_modules'), 'junction')
afterAll(() => rmSync(folder, { recursive: true }))

function run(code) {
  const cwd = mkdtempSync(join(folder, 'sample-'))
  // The workspace has the separate packages, where a host's page names the one from Git.
  writeFileSync(join(cwd, 'sample.mjs'), programOf(code.replaceAll("'tilemark/", "'@tilemark/")))
  return promisify(execFile)(process.execPath, ['sample.mjs'], { cwd })
}

const readmes = ['packages', 'examples'].flatMap((parent) =>
  readdirSync(join(REPOSITORY, parent)).map((name) => `${parent}/${name}/README.md`),
)
const samples = ['README.md', ...readmes, ...listPages('docs').map(({ name }) => `docs/${name}.md`)]
  .filter((file) => existsSync(join(REPOSITORY, file)))
  .flatMap((file) => samplesOf(readFileSync(join(REPOSITORY, file), 'utf8')).map((sample) => ({ file, ...sample })))

describe('the samples of the manual and the READMEs', () => {
  const runnable = samples.filter(({ forHost }) => !forHost)

  it('are found', () => expect(runnable.length).toBeGreaterThan(10))

  it.each(runnable)('$file:$line runs and gives the values it states', async ({ code }) => {
    await expect(run(code)).resolves.toBeDefined()
  })

  it.each(samples.filter(({ forHost }) => forHost))('$file:$line, for a host to run, parses', ({ code }) => {
    expect(() => programOf(code)).not.toThrow()
  })
})

describe('a sample fails', () => {
  it.each([
    ['on a wrong value', '1 + 1 // 3'],
    ['on a wrong declared value', "const tiles: string[] = ['1m'] // ['2m']"],
    ['on a wrong logged value', 'for (const han of [1]) {\n  console.log({ han }) // { han: -1 }\n}'],
  ])('%s', async (_, code) => {
    await expect(run(code)).rejects.toThrow('AssertionError')
  })

  it('on an import that is gone', async () => {
    await expect(run("import { gone } from '@tilemark/core'")).rejects.toThrow("export named 'gone'")
  })
})
