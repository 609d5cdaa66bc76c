import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import semver from 'semver'
import { beforeAll, describe, expect, test } from 'vitest'
import { publicPackages } from '../scripts/packages.mjs'
import { succeed } from './support/checkout.js'
import { blocksOf } from './support/manual.js'
import { newReader, SETUPS, withScopedNames } from './support/reader.js'
import { packTarballs, root } from './support/tarballs.js'

const rootManifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const cli = publicPackages().find(({ id }) => id === 'cli').manifest

// A pon of green dragons is 1 han 30 fu, for which a dealer collects 1,500.
const POST = "Pays <<#mjt: 345m78p22456s 6'66z | ron=9p | dealer | show=points>> for <<#mjt: 666z>>.\n"
const HOSTS = ['markdown-it@15', 'unified@11', 'remark-parse@11', 'remark-rehype@11', 'rehype-stringify@10']

test.each(publicPackages())('the tarball of $id holds what users need, and no more', async ({ manifest }) => {
  const tarball = (await packTarballs())[manifest.name]
  const files = (await succeed(root, 'tar', '-tzf', tarball))
    .trim()
    .replaceAll(/^package\//gm, '')
    .split('\n')
  expect(files).toEqual(expect.arrayContaining(['README.md', 'LICENSE', 'package.json', 'dist/index.d.ts']))
  expect(files.filter((file) => /^(src|test|node_modules|\.turbo)\/|^ts(config|down)/.test(file))).toEqual([])
  expect(manifest).toMatchObject({ license: 'MIT', type: 'module', engines: rootManifest.engines })
  expect(Object.keys(manifest.exports).join()).not.toContain('*')
  expect(await succeed(root, 'tar', '-xzOf', tarball, 'package/package.json')).not.toContain('workspace:')
})

// Under one Node, npm gets the Git address itself. The other has the package that npm made from it for all readers.
const setups = SETUPS.map(({ node, way }) => ({
  node,
  way: node === 'Node LTS' && way === 'Git' ? 'Git, unshared' : way,
}))

describe.each(setups)('under $node, from $way', ({ node, way }) => {
  const scope = way === 'tarballs' ? '@tilemark' : 'tilemark'
  let reader

  beforeAll(async () => {
    reader = await newReader({ node, way })
    reader.write('package.json', '{ "private": true, "type": "module" }')
    await reader.follow('getting-started.md', 'Install')
  })

  test('the first post gives a page, and then catches the mistake', async () => {
    await reader.follow('getting-started.md', 'Write a post')
    expect(reader.read('post.html')).toMatch(/<use [^]*1,000[^]*1,500/)
    reader.write('post.md', reader.read('post.md').replace(/expect=[^>]+/, 'expect=2,000'))
    expect(await reader.attempt('npx mjt check post.md')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^post\.md:5:\d+: error: .*1,000/),
    })
  })

  test.each(['remark', 'markdown-it'])('mjt render runs with %s', async (engine) => {
    reader.write('dealer.md', POST)
    expect(await reader.run(`npx mjt render dealer.md --engine ${engine}`)).toMatch(/1,500[^]*<use /)
  })

  test('mjt check reads MDX', async () => {
    reader.write('false.mdx', POST.replace('dealer', 'expect=1,500'))
    expect(await reader.attempt('npx mjt check false.mdx')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^false\.mdx:1:\d+: error/),
    })
  })

  test.each(Object.keys(cli.bin))('%s --version answers', async (command) => {
    expect((await reader.attempt(`node_modules/.bin/${command} --version`)).stdout).toBe(`${cli.version}\n`)
  })

  test('mjt svg --png says what to install', async () => {
    expect(await reader.attempt('npx mjt svg 1m -o a.png')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('npm install @resvg/resvg-js'),
    })
  })

  test('every export loads, and each manifest', async () => {
    const manifests = way === 'tarballs' ? publicPackages().map(({ manifest }) => manifest) : [rootManifest]
    const lines = manifests.flatMap(({ name, exports }) =>
      Object.entries({ './package.json': '', ...exports }).map(([path, target]) => {
        const specifier = JSON.stringify(name + path.slice(1))
        return target.default ? `import ${specifier}` : `statSync(new URL(import.meta.resolve(${specifier})))`
      }),
    )
    reader.write('load.js', ["import { statSync } from 'node:fs'", ...lines, "console.log('loaded')"].join('\n'))
    expect(await reader.run('node load.js')).toBe('loaded\n')
  })

  test("the manual's $schema and script are where it says", () => {
    const named = (text) => (way === 'tarballs' ? withScopedNames(text) : text)
    const [config] = blocksOf('settings.md', 'For a site: mjt.config.json')
    expect(JSON.parse(reader.read(JSON.parse(named(config.code)).$schema)).properties).toHaveProperty('rules')
    expect(reader.read(named('node_modules/tilemark/dist/tilemark.js'))).toMatch(/^\/\*! Tilemark[^]*customElements/)
  })

  test('every dependency runs on each Node that we name', async () => {
    const installed = JSON.parse((await reader.attempt("npm query '*'")).stdout).filter(({ engines }) => engines?.node)
    expect(installed.length).toBeGreaterThan(5)
    const narrower = installed.filter(({ engines }) => !semver.subset(rootManifest.engines.node, engines.node))
    expect(narrower.map(({ name, engines }) => `${name}: ${engines.node}`)).toEqual([])
  })

  test('both plugins and the core import, with types', async () => {
    await reader.run(`npm install ${HOSTS.join(' ')}`)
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
    reader.write('use.js', script)
    const drawn = expect.stringMatching(/1,500[^]*<use /)
    expect(JSON.parse(await reader.run('node use.js'))).toEqual([drawn, drawn, 1000])
    const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc')
    await reader.run(`node "${tsc}" --noEmit --strict --checkJs --module nodenext use.js`)
  })

  test.each(['remark.md', 'markdown-it.md'])('the first sample of %s runs', async (page) => {
    const sample = blocksOf(page).find(({ lang }) => lang === 'js')
    reader.write('sample.js', `${sample.code}console.log(html)`)
    expect(await reader.run('node sample.js')).toMatch(/Discard <[^]*<use /)
  })
})
