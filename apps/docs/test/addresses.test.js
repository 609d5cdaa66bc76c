// Readers keep links. Each line of released-addresses.txt is a page of the release, and for the manual its sections.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runInNewContext } from 'node:vm'
import { slugify } from '@mdit-vue/shared'
import { expect, it } from 'vitest'
import { forwardingScript } from '../src/build/moved.ts'
import { REPOSITORY, SITE } from '../src/build/pages.ts'

const lines = readFileSync(new URL('released-addresses.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n')
const released = lines
  .map((line) => line.split(' '))
  .flatMap(([page, ...hashes]) => [page, ...hashes.map((hash) => page + hash)])

/** Where a browser ends up, after the page's script has run. */
function follow(address) {
  const [, name, hash] = /^manual\/([^#]+)(.*)/.exec(address) ?? []
  let reached = address
  runInNewContext(forwardingScript(name) ?? '', { location: { hash, replace: (to) => (reached = `manual/${to}`) } })
  return reached
}

function exists(address) {
  const [page, section] = address.split('#')
  const file = [join(SITE, `${page}.md`), join(REPOSITORY, `${page.replace(/^manual/, 'docs')}.md`)].find(existsSync)
  if (!file || !section) return file !== undefined
  const headings = readFileSync(file, 'utf8').match(/(?<=^#+ ).+/gm)
  return headings.some((heading) => slugify(heading.replaceAll('`', '')) === section)
}

it('leads from every address of the release to a page and a section that exist', () => {
  expect(released).toContain('manual/install#from-git')
  const lost = released.filter((address) => !exists(follow(address)))
  expect(lost, 'Add each to apps/docs/src/build/moved.ts').toEqual([])
})

it('would notice a page or a section that is gone', () => {
  expect(['manual/install', 'manual/notation#views', 'guide/gone'].filter(exists)).toEqual([])
})
