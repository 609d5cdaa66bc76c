// What only Astro has: MDX beside Markdown, and a processor that may run no remark plugins.
import { beforeAll, describe, expect, test } from 'vitest'
import { renderTags, toHtml } from '../packages/mjt/dist/index.js'
import { siteWithoutTilemark } from './support/example-site.js'
import { newReader } from './support/reader.js'
import { REPLAY, REPLAY_FENCE } from './support/replay.js'

// A pon of green dragons is 1 han 30 fu, for which a dealer collects 1,500.
const page = (claim) =>
  `---\ntitle: A\n---\n\n\`\`\`mjt\n345m78p22456s 6'66z\nron: 9p\ndealer\nexpect: ${claim}\n\`\`\`\n`

async function startSite(node, versions) {
  const reader = await newReader({ node, way: 'Git', folder: await siteWithoutTilemark('astro', node, versions) })
  await reader.run('npm install https://tilemark.example/tilemark.tgz')
  async function build(config, imports = '') {
    const head = `import mdx from '@astrojs/mdx'\nimport mjt from 'tilemark/remark/astro'\n${imports}`
    reader.write('astro.config.mjs', `${head}\nexport default ${config}`)
    const { code, stdout, stderr } = await reader.attempt('npx astro build')
    return { code, output: stdout + stderr }
  }
  return { ...reader, build }
}

const failure = (message) => ({ code: 1, output: expect.stringMatching(message) })

// Node 26 can deadlock in Astro's `process.exit()`, while V8 compiles in the background. So a test has a second try.
describe.each([
  { astro: 5, node: 'Node 20', versions: { astro: '5.18.2' }, mdx: '@astrojs/mdx@4.3.14' },
  { astro: 7, node: 'Node LTS', mdx: '@astrojs/mdx@8.1.6' },
])('Astro $astro', { retry: 1 }, ({ astro, node, versions, mdx }) => {
  let site
  beforeAll(async () => {
    site = await startSite(node, versions)
    await site.run(`npm install ${mdx}`)
  })

  if (astro === 7)
    test('without the remark processor, the build says what to install', async () => {
      expect(await site.build('{ integrations: [mjt()] }')).toEqual(failure('npm install @astrojs/markdown-remark'))
      await site.run('npm install @astrojs/markdown-remark')
    })

  test('MDX is drawn and checked, with mdx() before or after', async () => {
    site.write('src/posts/fence.mdx', `${page('1,500')}\nAnd <<#mjt: 1z>>.\n${REPLAY_FENCE}`)
    expect(await site.build('{ integrations: [mjt(), mdx()] }')).toMatchObject({ code: 0 })
    expect(site.read('dist/fence/index.html')).toMatch(/<use [^]*1,500[^]*aria-label="East/)
    expect(site.read('dist/fence/index.html')).toContain(toHtml(renderTags([{ body: REPLAY, form: 'block' }]).script))
    site.write('src/posts/fence.mdx', page('8,000'))
    expect(await site.build('{ integrations: [mdx(), mjt()] }')).toEqual(failure(/fence\.mdx:9:\d+: error: .*1,500/))
  })

  test('a fence in MDX that mdx() keeps from the plugin fails the build', async () => {
    const config = '{ integrations: [mjt(), mdx({ extendMarkdownConfig: false })] }'
    expect(await site.build(config)).toEqual(failure(/fence\.mdx were not checked/))
  })

  if (astro === 7)
    test("a site's own unified() keeps its plugins", async () => {
      site.write('src/posts/fence.mdx', page('1,500'))
      const plugin = `() => (tree) => void tree.children.push({ type: 'text', value: 'Signed' })`
      const config = `{ integrations: [mjt(), mdx()], markdown: { processor: unified({ remarkPlugins: [${plugin}] }) } }`
      expect(await site.build(config, "import { unified } from '@astrojs/markdown-remark'")).toMatchObject({ code: 0 })
      expect(site.read('dist/index.html')).toMatch(/<use [^]*Signed/)
    })
})
