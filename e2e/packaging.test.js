import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeAll, describe, expect, test } from 'vitest'
import { publicPackages } from '../scripts/packages.mjs'
import { attempt, copyRepository, newFolder, succeed } from './support/checkout.js'
import { installTarballs, packTarballs, root } from './support/tarballs.js'

// A pon of green dragons is 1 han 30 fu, for which a dealer collects 1,500.
const POST = "Pays <<#mjt: 345m78p22456s 6'66z | ron=9p | dealer | show=points>> for <<#mjt: 666z>>.\n"
const HOSTS = ['markdown-it@15', 'unified@11', 'remark-parse@11', 'remark-rehype@11', 'rehype-stringify@10']

const npmInstall = (project, ...specs) =>
  succeed(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...specs)

test.each(publicPackages())('the tarball of $id holds what users need, and no more', async ({ manifest }) => {
  const { tarball } = (await packTarballs())[manifest.name]
  const files = (await succeed(root, 'tar', '-tzf', tarball))
    .trim()
    .replaceAll(/^package\//gm, '')
    .split('\n')
  expect(files).toEqual(expect.arrayContaining(['README.md', 'LICENSE', 'package.json', 'dist/index.d.ts']))
  expect(files.filter((file) => /^(src|test|node_modules|\.turbo)\/|^ts(config|down)/.test(file))).toEqual([])
  expect(manifest).toMatchObject({ license: 'MIT', type: 'module', engines: { node: '>=20.19' } })
  expect(Object.keys(manifest.exports).join()).not.toContain('*')
  expect(await succeed(root, 'tar', '-xzOf', tarball, 'package/package.json')).not.toContain('workspace:')
})

describe.each([
  {
    way: 'tarballs',
    scope: '@tilemark',
    install: (project) => installTarballs(project, ['@tilemark/cli', '@tilemark/remark', '@tilemark/markdown-it']),
  },
  {
    way: 'Git',
    scope: 'tilemark',
    install: async (project) => npmInstall(project, `git+${pathToFileURL(await copyRepository())}`),
  },
])('installed by npm from $way', ({ scope, install }) => {
  let project
  const mjt = (...args) => attempt(project, join(project, 'node_modules', '.bin', 'mjt'), ...args)

  beforeAll(async () => {
    project = newFolder('project')
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }')
    writeFileSync(join(project, 'post.md'), POST)
    await install(project)
  })

  test.each(['remark', 'markdown-it'])('mjt render runs with %s', async (engine) => {
    expect(await mjt('render', 'post.md', '--engine', engine)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/1,500[^]*<use /),
    })
  })

  test('mjt check fails a false claim, and --version answers', async () => {
    writeFileSync(join(project, 'false.mdx'), POST.replace('dealer', 'expect=1,500'))
    expect(await mjt('check', '.')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^false\.mdx:1:\d+: error/),
    })
    const { version } = JSON.parse(readFileSync(join(root, 'packages/cli/package.json'), 'utf8'))
    expect((await mjt('--version')).stdout).toBe(`${version}\n`)
  })

  test('mjt svg --png says what to install', async () => {
    expect(await mjt('svg', '1m', '-o', 'a.png')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('npm install @resvg/resvg-js'),
    })
  })

  test('both plugins and the core import, with types', async () => {
    await npmInstall(project, ...HOSTS)
    const script = `
      import { score } from '${scope}/core'
      import markdownItMjt from '${scope}/markdown-it'
      import remarkMjt from '${scope}/remark'
      import MarkdownIt from 'markdown-it'
      import rehypeStringify from 'rehype-stringify'
      import remarkParse from 'remark-parse'
      import remarkRehype from 'remark-rehype'
      import { unified } from 'unified'

      const post = ${JSON.stringify(POST)}
      const remark = unified().use(remarkParse).use(remarkMjt, { rules: 'tenhou' }).use(remarkRehype).use(rehypeStringify)
      const pages = [String(remark.processSync(post)), new MarkdownIt().use(markdownItMjt).render(post)]
      console.log(JSON.stringify([...pages, score("345m78p22456s 6'66z", { ron: '9p' }).points]))
      // @ts-expect-error There is no such wind.
      export const wrong = () => score('', { seat: 'X' })
    `
    writeFileSync(join(project, 'use.js'), script)
    const drawn = expect.stringMatching(/1,500[^]*<use /)
    expect(JSON.parse(await succeed(project, process.execPath, 'use.js'))).toEqual([drawn, drawn, 1000])
    const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc')
    await succeed(project, process.execPath, tsc, '--noEmit', '--strict', '--checkJs', '--module', 'nodenext', 'use.js')
  })
})
