// Runs and type-checks the samples, against the built packages, as a reader would.
import { execFile } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { listPages, REPOSITORY, SITE } from '../src/build/pages.ts'
import { programOf, samplesOf, typeErrorsOf } from './samples.js'

const folder = mkdtempSync(join(tmpdir(), 'tilemark-samples-'))
symlinkSync(join(SITE, 'node_modules'), join(folder, 'node_modules'), 'junction')
afterAll(() => rmSync(folder, { recursive: true }))

// The workspace has the separate packages, where a host's page names the one from Git.
const inWorkspace = (code) => code.replaceAll("'tilemark/", "'@tilemark/")

function run(code) {
  const cwd = mkdtempSync(join(folder, 'sample-'))
  writeFileSync(join(cwd, 'sample.mjs'), programOf(inWorkspace(code)))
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
})

/** The little that the samples use of hosts that the workspace doesn't install, and the global of our script tag. */
const HOSTS = `
declare module 'astro/config'
declare module '@11ty/eleventy/UserConfig' {
  export default interface UserConfig { addPlugin(plugin: Function, options?: object): void }
}
declare const mw: {
  config: { get(name: string): string }
  hook(name: string): { add(listener: (content: ArrayLike<HTMLElement>) => void): void }
}
declare const tilemark: typeof import('@tilemark/browser')
`

const TO_JSON = "import { evaluateTags, toJson } from '@tilemark/mjt'\nconst json = toJson(evaluateTags([])[0])\n"
const WRONG_SAMPLES = [
  { lang: 'js', code: `${TO_JSON}json.score.points`, error: "'json.score' is possibly 'undefined'" },
  { lang: 'js', code: `${TO_JSON}json.score?.pionts`, error: "'pionts' does not exist" },
  { lang: 'js', code: "import { render } from 'tilemark/mjt'\nrender('5m', { lang: 'xx' })", error: 'not assignable' },
  {
    lang: 'ts',
    code: "import { shanten } from '@tilemark/core'\nconst text: string = shanten('5m')",
    error: 'not assignable',
  },
]

describe('under tsc', () => {
  const all = [...samples, ...WRONG_SAMPLES]
  const nameOf = (sample) => `${all.indexOf(sample)}.${sample.lang.startsWith('t') ? 'mts' : 'mjs'}`
  let errors

  beforeAll(() => {
    const files = [['hosts.d.ts', HOSTS], ...all.map((sample) => [nameOf(sample), inWorkspace(sample.code)])]
    for (const [name, code] of files) writeFileSync(join(folder, name), code)
    errors = typeErrorsOf(
      files.map(([name]) => join(folder, name)),
      [join(REPOSITORY, 'node_modules/@types')],
    )
  }, 120_000)

  it('the program itself has no error', () => expect(errors.program).toBeUndefined())

  it.each(samples)('$file:$line compiles', (sample) => expect(errors[nameOf(sample)] ?? []).toEqual([]))

  it.each(WRONG_SAMPLES)('a wrong sample fails with $error', (sample) => {
    expect(errors[nameOf(sample)]).toEqual([expect.stringContaining(sample.error)])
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
