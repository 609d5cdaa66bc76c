import { join } from 'node:path'
import { expect, it } from 'vitest'
import { newFolder } from './support/checkout.js'
import { useSite } from './support/docs-site.js'
import { newReader } from './support/reader.js'

const site = useSite()
const POST = 'Discard <<#mjt: 5m>>.\n'

/** The code block that holds `words`, as a reader sees it on the manual's page about installing. */
async function commandsWith(words) {
  const { page } = await site.open('manual/')
  await page.locator('main').getByRole('link', { name: 'Getting started' }).last().click()
  const block = page.locator('pre', { hasText: `${words} ${site.url}tilemark.tgz` }).first()
  return block.innerText()
}

it('installs from the address that the manual shows, with nothing but the site and npm', async () => {
  const reader = await newReader({ node: 'Node 20' })
  reader.write('package.json', '{ "type": "module" }')
  expect(await reader.run(await commandsWith('npm install'))).not.toMatch(/warn.*tilemark/)
  reader.write('post.md', POST)
  expect(await reader.run('npx --no mjt render post.md')).toMatch(/Discard <[^]*<use /)
  reader.write('use.js', "import plugin from 'tilemark/remark'\nconsole.log(typeof plugin)")
  expect(await reader.run('node use.js')).toBe('function\n')
  expect(reader.read('node_modules/tilemark/dist/tilemark.js')).toContain('customElements')
})

it('installs for every folder', async () => {
  const prefix = newFolder('global')
  const reader = await newReader({ node: 'Node LTS', env: { npm_config_prefix: prefix } })
  const commands = await commandsWith('npm install --global')
  expect(await reader.run(`PATH="${join(prefix, 'bin')}:$PATH"\n${commands}\nmjt score 123m456p23499s55z`)).toContain(
    '5z',
  )
})
