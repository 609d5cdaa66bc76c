import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { publicPackages } from '../scripts/packages.mjs'
import { attempt, copyRepository, succeed } from './support/checkout.js'
import { launchChromium, openPage, sidewaysScroll, unresolvedUses } from './support/chromium.js'
import { stepsOf } from './support/manual.js'
import { newReader } from './support/reader.js'

let clone, said, browser
const read = (...path) => readFileSync(join(clone, ...path), 'utf8')

beforeAll(async () => {
  clone = await copyRepository()
  said = await succeed(clone, 'npm', 'start')
  browser = await launchChromium()
})
afterAll(() => browser?.close())

test('npm start says where the page is, and leaves the clone clean', async () => {
  expect(said).toContain(`Open ${pathToFileURL(join(clone, 'out', 'yakuhai.html'))}`)
  expect(await succeed(clone, 'git', 'status', '--porcelain')).toBe('')
  expect(existsSync(join(clone, 'dist'))).toBe(false)
})

test.each([
  ['light', 1200, 'rgb(251, 250, 246)'],
  ['dark', 360, 'rgb(22, 26, 24)'],
])('the page stands alone, %s and %i px wide', async (colorScheme, width, background) => {
  const { page, problems, requests } = await openPage(browser, { colorScheme, viewport: { width, height: 800 } })
  const url = pathToFileURL(join(clone, 'out', 'yakuhai.html')).href
  await page.goto(url)
  expect(await page.locator('use:visible').count()).toBeGreaterThan(100)
  expect(await page.innerText('main')).not.toContain('#mjt')
  expect(await page.$eval('body', (body) => getComputedStyle(body).backgroundColor)).toBe(background)
  expect([await unresolvedUses(page), await sidewaysScroll(page), problems, requests]).toEqual([[], 0, [], [url]])
})

test('npm start takes a file from where the user stands, and fails on a false claim', async () => {
  const here = join(clone, 'docs')
  writeFileSync(join(here, 'my post.md'), '<<#mjt: 234m678p11345s77z | waits=1s7z>>')
  await succeed(here, 'npm', 'start', '--', 'my post.md')
  expect(read('out', 'my post.html')).toContain('<use ')
  writeFileSync(join(here, 'my post.md'), '<<#mjt: 234m678p11345s77z | waits=1s>>')
  expect(await attempt(here, 'npm', 'start', '--', 'my post.md')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('my post.md:1:'),
  })
})

test('the tarballs that the manual makes install in a project', async () => {
  const [make, install] = stepsOf('getting-started.md', 'From tarballs')
  await succeed(clone, 'bash', '--norc', '-ec', make.code)
  const reader = await newReader({ node: 'Node LTS' })
  reader.write('package.json', '{}')
  await reader.run(install.code.replaceAll('/path/to/tilemark', clone))
  expect(await reader.run('npx --no mjt score 123m456p23499s55z')).toContain('5z')
}, 600_000)

test('changeset version gives every package the same new version and a changelog', async () => {
  writeFileSync(join(clone, '.changeset', 'trial.md'), "---\n'@tilemark/core': patch\n---\n\nA trial.\n")
  await succeed(clone, 'npx', '--no', 'changeset', 'version')
  const packages = publicPackages()
  const versions = new Set(packages.map(({ id }) => JSON.parse(read('packages', id, 'package.json')).version))
  expect(versions.size).toBe(1)
  expect(versions).not.toContain(packages[0].manifest.version)
  for (const { id } of packages) expect(read('packages', id, 'CHANGELOG.md')).toContain(`## ${[...versions][0]}`)
  expect(read('packages', 'core', 'CHANGELOG.md')).toContain('A trial.')
  expect(readdirSync(join(clone, '.changeset'))).toEqual(['config.json'])
})
