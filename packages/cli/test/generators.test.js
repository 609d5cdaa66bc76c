import { expect, test } from 'vitest'
import { enterFolder, mjt } from './support.js'

const MATTER = '---\ntitle: A\n---\n'
const BRACES = '{{#mjt: 1m}}'
const PIPE = '<<#mjt: 1m | 20px>>'
const FENCE = '```mjt\n1m\n```'
const JEKYLL = { '_config.yml': 'markdown: kramdown' }
const SUPERFENCES = 'markdown_extensions:\n  - pymdownx.superfences'

async function warnings(site, name, source) {
  enterFolder({ ...site, [name]: source })
  const { tags, problems } = JSON.parse((await mjt(['check', name, '--json'])).out)
  expect(tags).toBeGreaterThan(0)
  return problems.filter(({ code }) => code === 'lost-in-build').map(({ line, message }) => `${line}: ${message}`)
}

test.each([
  [JEKYLL, '_posts/a.md', MATTER + BRACES, /^4: Jekyll's Liquid.*Write <<#mjt/],
  [JEKYLL, 'a.md', `{% raw %}${BRACES}{% endraw %}\n${BRACES}`, /^2: Jekyll's Liquid/],
  [JEKYLL, 'a.html', MATTER + BRACES, /^4: Jekyll's Liquid.*Write <mjt-hand>/],
  [JEKYLL, 'a.md', MATTER + PIPE, /^4: Jekyll's kramdown.*Write ";"/],
  [{ ...JEKYLL, 'scaffolds/post.md': '' }, 'source/a.md', `${BRACES} ${PIPE}`, /^1: Hexo's Nunjucks/],
  [{ 'mkdocs.yml': 'plugins:\n  - macros' }, 'docs/a.md', BRACES, /^1: The macros plugin/],
  [{ 'mkdocs.yml': SUPERFENCES }, 'docs/a.md', FENCE, /^1: pymdownx.superfences drops/],
  [{ '_quarto.yml': '' }, 'a.qmd', `---\nmjt: { lang: ja }\n---\n${PIPE}`, /^2: Quarto leaves front/],
  [{ 'config.toml': '' }, 'content/a.md', `---\na: b\nmjt:\n  rules: ema-2016\n---\n${PIPE}`, /^3: Hugo leaves front/],
])('in %j, %s with %j gets a warning', async (site, name, source, warning) => {
  expect(await warnings(site, name, source)).toEqual([expect.stringMatching(warning)])
})

test.each([
  [{}, 'a.md', `${BRACES} ${PIPE}`],
  [JEKYLL, 'a.md', `${MATTER}<<#mjt: 1m; 20px>> <<#mjt: 1m \\| 20px>> \`${BRACES}\`\n\n${FENCE}`],
  [JEKYLL, 'a.md', `---\nrender_with_liquid: false\n---\n${BRACES}`],
  [JEKYLL, 'README.md', `${BRACES} ${PIPE}`],
  [JEKYLL, 'static.html', BRACES],
  [JEKYLL, '_site/a.md', BRACES],
  [{ '_config.yml': 'markdown: GFM' }, 'a.md', PIPE],
  [{ 'mkdocs.yml': '' }, 'docs/a.md', `${BRACES} ${PIPE}\n\n${FENCE}`],
  [{ 'mkdocs.yml': `${SUPERFENCES}:\n      custom_fences: [{ name: mjt, class: mjt }]` }, 'docs/a.md', FENCE],
  [{ '_quarto.yml': 'filters: [node_modules/.bin/pandoc-mjt]' }, 'a.qmd', `---\nmjt: { lang: ja }\n---\n${PIPE}`],
  [{ 'hugo.toml': '' }, 'content/a.md', `${BRACES} ${PIPE}\n\n${FENCE}`],
])('in %j, %s with %j gets none', async (site, name, source) => {
  expect(await warnings(site, name, source)).toEqual([])
})
