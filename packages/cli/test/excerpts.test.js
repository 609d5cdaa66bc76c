import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { enterFolder, FALSE, mjt, WIN } from './support.js'

const HAND = '234m67899p1245s3z'
const PROBLEM = `<<#mjt: ${HAND} | draw=7m | answer=4s>>`
const QUESTION = `${HAND} 7m what would you discard?`
const FENCE = `${HAND}\ndraw=7m\nanswer=4s`
const POINTS = '{{#mjt: @a | show=points}}'
/** The same name is a non-dealer's 1,000 on one page, and a dealer's 1,500 on the other. */
const PAGES = {
  's/a/index.html': `<p>We ask ${PROBLEM} <pre class="mjt">${FENCE}</pre><p>{{#mjt: ${WIN} | id=a}} ${POINTS}`,
  's/東/index.html': `<p>{{#mjt: ${WIN} | dealer | id=a}} ${POINTS} <code>${FALSE}</code>`,
}

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
const read = (file) => readFileSync(file, 'utf8')

/** A file of the site after a strict run, without its comments. A second run changes nothing, and it can be undone. */
async function published(name, content) {
  const files = { ...PAGES, [`s/${name}`]: content }
  enterFolder(files)
  expect((await mjt(['site', 's', '--strict'])).err).toContain('no problems. Wrote')
  const result = read(`s/${name}`)
  expect((await mjt(['site', 's', '--strict'])).err).toContain('no problems. Wrote 0 files')
  await mjt(['site', 's', '--restore'])
  expect(Object.keys(files).map(read)).toEqual(Object.values(files))
  expect(readdirSync('s')).not.toContain('.mjt-site.json')
  return result.replace(/<!--.*?-->/gs, '')
}

describe("a page's head", () => {
  test.each([
    [
      `<meta name="description" content="A ${escaped(PROBLEM)}.">`,
      `<meta name="description" content="A ${QUESTION}.">`,
    ],
    [
      `<meta content='${escaped(escaped(PROBLEM))}' property=og:title>`,
      `<meta content='${QUESTION}' property=og:title>`,
    ],
    [`<meta name=description content="A ${PROBLEM.slice(0, -3)}">`, '<meta name=description content="A &#x2026;">'],
    ['<title>A {{#mjt: 55"5p | caption=&amp;lt;/title>}}</title>', '<title>A 55&#34;5p (&#60;/title&#62;)</title>'],
    ['<title>How to write {{#mjt: ...}}</title>', '<title>How to write {{#mjt: ...}}</title>'],
    [
      `<script type="application/ld+json">{"a":"東 ${PROBLEM}"}</script>`,
      `<script type="application/ld+json">{"a":"\\u6771 ${QUESTION}"}</script>`,
    ],
  ])('%s', async (head, expected) => {
    expect(await published('b.html', head)).toBe(expected)
  })

  test("has the page's names", async () => {
    const page = await published('b.html', `<meta name=description content="${POINTS}">${PAGES['s/東/index.html']}`)
    expect(page).toContain('content="1,500"')
  })

  test('is checked, where it has a claim that the page has not', async () => {
    const data = `<script type="application/ld+json">"${FALSE}"</script>`
    enterFolder({ 's/a.html': `${data}\n<meta name=description content="${FALSE}">` })
    const { code, err } = await mjt(['site', 's'])
    expect([code, err]).toEqual([1, expect.stringMatching(/a\.html:2:33: error: .*\[false-claim\]/)])
  })
})

describe('a feed', () => {
  const rss = (text, link = 'a/') =>
    `<?xml version="1.0"?><rss><item><description>${text}</description><link>https://example.com/blog/${link}</link></item></rss>`

  test.each([
    ['escaped HTML', escaped(`<p>${escaped(PROBLEM)}</p>`), escaped(`<p>${QUESTION}</p>`)],
    ['CDATA', `<![CDATA[<p>${escaped(PROBLEM)}</p>]]>`, `<![CDATA[<p>${QUESTION}</p>]]>`],
    ['a fence', escaped(`<pre><code class="language-mjt">${FENCE}</code></pre>`), `&#60;p&#62;${QUESTION}&#60;/p&#62;`],
    ['a fence as plain text', `So ${FENCE.replaceAll('\n', ' ')} then`, `So ${QUESTION} then`],
    ['a cut tag', escaped(`We ask ${PROBLEM.slice(0, -3)}…`), `We ask ${QUESTION}…`],
    ['code', escaped(`<code>${PROBLEM}</code>`), escaped(`<code>${PROBLEM}</code>`)],
  ])('with %s', async (_, text, expected) => {
    expect(await published('index.xml', rss(text))).toBe(rss(expected))
  })

  test('gives each entry the names of its own page', async () => {
    const atom = (...texts) =>
      `<feed>${['a/', '%E6%9D%B1/', 'gone/'].map((link, at) => `<entry><link href="/${link}"/><summary>${texts[at]}</summary></entry>`).join('')}</feed>`
    expect(await published('feed.atom', atom(POINTS, POINTS, POINTS))).toBe(atom('1,000', '1,500', '&#x2026;'))
  })
})

describe('a search index', () => {
  const index = (text, location = 'a/#top') => JSON.stringify({ docs: [{ location, text }] })

  test.each([
    ['search/search_index.json', `A <script> and ${PROBLEM}`, `A <script> and ${QUESTION}`],
    ['all.json', `<pre><code>${FENCE}</code></pre>`, `<pre><code>${QUESTION}</code></pre>`],
    ['searchindex.js', '{{#mjt: 55"5p | caption=&lt;b>東}}', '55"5p (&#60;b&#62;東)'],
  ])('%s', async (name, text, expected) => {
    expect(JSON.parse(await published(name, index(text)))).toEqual(JSON.parse(index(expected)))
  })

  test("doesn't fail for a false claim that its page shows as a sample", async () => {
    expect(await published('index.json', index(FALSE, '東/'))).not.toContain('expect')
  })

  test.each(['quiz.json', 'quiz.js', 'export.xml'])('%s is other data, and stays', async (name) => {
    expect(await published(name, JSON.stringify([PROBLEM]))).toBe(JSON.stringify([PROBLEM]))
  })
})

describe('a summary in a list', () => {
  const list = (summary, after = '') => `<h2><a href="../a/">A</a></h2><p>${summary}${after}</p>`

  test.each([
    [`We ask ${escaped(PROBLEM.slice(0, -3))}`, `We ask ${QUESTION}`, ''],
    ['We ask &lt;&lt;#mjt:', `We ask ${QUESTION}`, ' … <a href="/a/">Read more &gt;&gt;</a>'],
    [`{{#mjt: ${WIN}`, "345m78p22456s 9p 6'66z hatsu: 1 han 30 fu, 1,000 (South seat, East round, ron)", '...'],
    [FENCE, QUESTION, ' and so on'],
    [`${HAND} draw=7m answer=`, '&#x2026;', ''],
  ])('%s', async (summary, expected, after) => {
    expect(await published('posts/index.html', list(summary, after))).toBe(list(expected, after))
  })

  test.each([
    ['other words before it', list(`They ask ${PROBLEM.slice(0, -3)}`)],
    ['other words in it', list(`We ask ${PROBLEM.slice(0, -4)}1s`)],
    ['no link to its page', `<p>We ask ${PROBLEM.slice(0, -3)}</p>`],
  ])("an unclosed tag with %s is its author's mistake", async (_, page) => {
    enterFolder({ ...PAGES, 's/posts/index.html': page })
    expect(await mjt(['site', 's', '--strict'])).toMatchObject({
      code: 1,
      err: expect.stringContaining('unclosed-tag'),
    })
  })
})
