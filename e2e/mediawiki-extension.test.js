// The zip, installed as docs/mediawiki.md says, in Debian's MediaWiki.
import { mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest'
import { launchChromium, openPage, unresolvedUses } from './support/chromium.js'
import { startMediaWiki, tilesIn } from './support/mediawiki.js'

const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url))
const { unzipSync } = createRequire(pathOf('../hosts/mediawiki/package.json'))('fflate')
const MJT = pathOf('../packages/cli/bin/mjt.js')
const [INSTALL, SETTINGS] = Array.from(
  readFileSync(pathOf('../docs/mediawiki.md'), 'utf8').matchAll(/```php\n(.*?)```/gs),
  ([, code]) => code,
)

// A dragon pon and nothing else is 1 han 30 fu: 1,000 points, or 1,500 to the dealer.
const WIN = "234m567p3455s 7'77z | ron=2s"
const PAGES = {
  'Template:Hand': '{{#mjt:{{{tiles}}}|{{{size|}}}}}{{#mjt:{{{called|}}}|30px}}{{#mjt:{{{draw}}}}}',
  Yakuhai: `== The pon {{#mjt:7'77z}} ==
<div id="value">The dealer collects {{#mjt: @pon | dealer | show=points}}.</div>

{{#MJT: ${WIN} | id=pon | expect=1 han 30 fu 1,000 | caption=<script>alert(1)</script> & "quotes"}}

<div id="template">{{Hand|tiles=12p|size=50x50px}}</div>
<div id="quotes">Either {{#mjt:11''1z}} or {{#mjt:2<nowiki>'</nowiki>z}}, [[Main Page|{{#mjt:3z}}]].</div>
{| id="table"
| {{#mjt:1s | 30px}} || <<#mjt:2s | 30px>> || «#mjt:3s»
|}
<div id="indented">
 {{#mjt:4s}} waits
</div>
<div id="term">
; {{#mjt:6z}} : green
</div>
<div id="fence"><pre class="mjt">
123m456p23499s55z
show: waits
</pre></div>
<div id="shown" title="{{#mjt:9m}}"><nowiki>{{#mjt:1m}}</nowiki><pre>{{#mjt:1m}}
</pre><code><<#mjt:1m>></code></div>`,
  Wrong: `{{#mjt: ${WIN} | expect=8000}}\n\n<div id="rest">And {{#mjt:1z}}</div>`,
  // Open tanyao is no yaku only if the wiki's settings are read.
  Rules: "{{#mjt: 234m567p3455s 2'22p | ron=2s | expect=no yaku}}",
}

let browser, wiki, folder
beforeAll(async () => {
  folder = mkdtempSync(join(inject('runFolder'), 'wiki-'))
  const zip = readFileSync(pathOf('../hosts/mediawiki/dist/tilemark-mediawiki.zip'))
  for (const [name, bytes] of Object.entries(unzipSync(zip))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), bytes)
  }
  symlinkSync(MJT, join(folder, 'mjt'))
  useCommand(false)
  browser = await launchChromium()
  wiki = await startMediaWiki({
    files: { '/extensions/Tilemark/tilemark.js': join(folder, 'Tilemark/tilemark.js') },
    path: folder,
    settings: `$wgExtensionDirectory = '${folder}';
      ${INSTALL}
      ${SETTINGS}
      $wgParserCacheType = CACHE_NONE;
      $wgTilemarkCommand = json_decode(file_get_contents('${folder}/command.json'));`,
  })
  for (const [title, text] of Object.entries(PAGES)) wiki.save(title, text)
})
afterAll(() => Promise.all([browser?.close(), wiki?.close()]))

/** As JSON, since PHP would go on using its cached copy of a file of code. */
function useCommand(command) {
  writeFileSync(join(folder, 'command.json'), JSON.stringify(command))
}

async function visit(title, options) {
  const opened = await openPage(browser, options)
  await opened.page.goto(wiki.pageUrl(title))
  await opened.page.locator('.mjt-tiles').first().waitFor()
  return opened
}

const categoriesOf = (page) => page.locator('#catlinks li').allInnerTexts()

describe.each([
  ['on the server', null, { javaScriptEnabled: false }],
  ['in the browser', false, {}],
])('drawn %s', (where, command, options) => {
  let page, problems
  beforeAll(async () => {
    useCommand(command)
    ;({ page, problems } = await visit('Yakuhai', options))
  })

  test('a page shows a scored hand, with its names and its caption as text', async () => {
    expect(await page.innerText('.mjt-view-score')).toMatch(
      /1 han.*30 fu.*1,000.*<script>alert\(1\)<\/script> & "quotes"/s,
    )
    expect(await page.innerText('#value')).toBe('The dealer collects 1,500.')
    expect(await page.locator('#fence .mjt-view-waits').count()).toBe(1)
    expect(await page.locator('.mw-parser-output :is(script, .mjt-error)').count()).toBe(0)
    expect([await unresolvedUses(page), problems, await categoriesOf(page)]).toEqual([[], [], []])
  })

  test.each([
    ['a heading', '.mw-headline', '7z-side 7z 7z'],
    ['a template, whose unused parameters draw nothing', '#template', '1p 2p'],
    ['apostrophes, nowiki and a link', '#quotes', '1z 1z-side 1z-side 1z 2z-side 3z'],
    ['table cells', '#table', '1s 2s 3s'],
    ['an indented line', '#indented pre', '4s'],
    ['a term', '#term dt', '6z'],
    ['nowiki, pre and code, as text', '#shown', ''],
  ])('tags work in %s', async (_, selector, tiles) => expect(await tilesIn(page, selector)).toBe(tiles))

  test('a false claim is marked, and the rest is drawn', async () => {
    const { page } = await visit('Wrong', options)
    expect(await page.innerText('.mjt-error')).toContain('1,000')
    expect(await tilesIn(page, '#rest')).toBe('1z')
    expect(await categoriesOf(page)).toEqual(where === 'on the server' ? ['Pages with mahjong errors'] : [])
  })

  test("the wiki's settings judge the hands", async () => {
    const { page } = await visit('Rules', options)
    expect(await page.locator('.mjt-error').count()).toBe(0)
  })

  test('a preview is drawn and checked', async () => {
    const { page } = await openPage(browser, options)
    await page.goto(`${wiki.pageUrl('Draft')}&action=edit`)
    await page.fill('#wpTextbox1', PAGES.Wrong)
    await page.click('#wpPreview')
    expect(await page.innerText('#wikiPreview .mjt-error')).toContain('1,000')
    expect((await page.innerText('.previewnote')).includes('expect=8000')).toBe(where === 'on the server')
  })
})

test('a saved page with a false claim is listed in the category', async () => {
  useCommand([process.execPath, MJT])
  wiki.save('Also wrong', PAGES.Wrong)
  const html = await (await fetch(wiki.pageUrl('Category:Pages with mahjong errors'))).text()
  expect(html).toContain('>Also wrong</a>')
})

test('if the command fails, the browser draws, and the page is listed as unchecked', async () => {
  useCommand([join(folder, 'missing')])
  const { page } = await visit('Wrong')
  expect(await categoriesOf(page)).toEqual(['Pages with unchecked mahjong hands'])
  expect(await page.innerText('.mjt-error')).toContain('1,000')
})
