import { spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { eventually, MJT, startEditor } from './editor.js'
import { PON } from './support.js'

const range = (line, from, to = from) => ({ start: { line, character: from }, end: { line, character: to } })
const WHOLE = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } }
const MARKDOWN_HOVER = { textDocument: { hover: { contentFormat: ['markdown', 'plaintext'] } } }

test('a mistake after emoji, kanji and CRLF is marked on its characters, and its fix mends it', async () => {
  // Neovim and Helix would rather have UTF-8, and follow the server's choice.
  const editor = await startEditor({ capabilities: { general: { positionEncodings: ['utf-8', 'utf-32', 'utf-16'] } } })
  expect(editor.capabilities.positionEncoding).toBe('utf-16')
  const line = `🀄👩‍👩‍👧 役牌 <<#mjt: ${PON} | caption=𠮷😀 | ron=2s | yaku=haku>>`
  const page = editor.open('post.md', `# 中\r\n\r\n${line}\r\n`)
  const place = range(2, line.indexOf('haku'), line.indexOf('>>'))
  const diagnostics = await page.diagnostics()
  expect(diagnostics).toMatchObject([{ range: place, severity: 1, source: 'mjt', code: 'false-claim' }])

  const [fix] = await page.ask('codeAction', { range: place, context: { diagnostics } })
  const edits = [{ range: place, newText: 'chun' }]
  expect(fix).toMatchObject({
    kind: 'quickfix',
    isPreferred: true,
    diagnostics,
    edit: { changes: { [page.uri]: edits } },
  })
  expect(await page.ask('codeAction', { range: place, context: { diagnostics, only: ['source.fixAll'] } })).toEqual([])
  page.edit(edits[0])
  expect(await page.diagnostics()).toEqual([])
})

test('it agrees with mjt check in each format', async () => {
  const editor = await startEditor()
  const pages = {
    'a.md': '`<<#mjt: 1>>` 🀄 <<#mjt: 2>>\n\n> ```mjt\n> 1m\n> richi\n> ```\n\n<<#mjt: 3m',
    'b.mdx': 'import X from "x"\n\n{/* <<#mjt: 1>> */}\n\n<X>{{#mjt: 2}}</X>',
    'c.wiki': '<nowiki>{{#mjt: 1}}</nowiki> {{#mjt: 2}}\n{{machi|pattern=3455s|tilewaits=2s}}',
    'd.html': '<code>{{#mjt: 1}}</code>\n<p>&lt;&lt;#mjt: 7&#39;77z 2&gt;&gt;</p>',
  }
  for (const [name, text] of Object.entries(pages)) editor.write(name, text)
  const { stdout } = spawnSync(process.execPath, [MJT, 'check', '--json', '.'], {
    cwd: editor.folder,
    encoding: 'utf8',
  })
  for (const [name, text] of Object.entries(pages)) {
    const expected = JSON.parse(stdout).problems.filter(({ file }) => file === name)
    const found = (await editor.open(name, text, 'plaintext').diagnostics()).map(({ range: { start }, message }) => ({
      line: start.line + 1,
      column: start.character + 1,
      message,
    }))
    expect(found).not.toEqual([])
    expect(expected).toMatchObject(found)
  }
})

test('hints, completion and definitions', async () => {
  const editor = await startEditor()
  const first = `😀 <<#mjt: ${PON} | ron=2s | id=pon>>`
  const page = editor.open('post.md', `${first}\r\n\r\n中 <<#mjt: @pon | rules=em`)
  expect(await page.ask('inlayHint', { range: WHOLE })).toMatchObject([
    { position: { line: 0, character: first.length }, label: '1 han 30 fu, 1,000' },
  ])
  const items = await page.ask('completion', { position: { line: 2, character: 25 } })
  const { textEdit } = items.find(({ label }) => label === 'ema-2025')
  expect(textEdit).toEqual({ range: range(2, 23, 25), newText: 'ema-2025' })
  page.edit({ ...textEdit, newText: 'ema-2025>>' })
  expect(await page.ask('definition', { position: { line: 2, character: 12 } })).toEqual({
    uri: page.uri,
    range: range(0, first.indexOf('id='), first.indexOf('>>')),
  })
  expect(await page.ask('hover', { position: { line: 1, character: 0 } })).toBeNull()
})

test.each([
  ['plain text', {}, 'plaintext', false],
  ['Neovim', { clientInfo: { name: 'Neovim' }, capabilities: MARKDOWN_HOVER }, 'markdown', false],
  ['VS Code', { clientInfo: { name: 'Visual Studio Code' }, capabilities: MARKDOWN_HOVER }, 'markdown', true],
  ['one that asks', { initializationOptions: { hoverImages: true }, capabilities: MARKDOWN_HOVER }, 'markdown', true],
])('a hover for %s', async (_, parameters, kind, hasImage) => {
  const page = (await startEditor(parameters)).open('post.md', `{{#mjt: ${PON} | ron=2s | caption=\`\`\`}}`)
  const { contents } = await page.ask('hover', { position: { line: 0, character: 9 } })
  expect(contents).toEqual({ kind, value: expect.stringContaining('1 han 30 fu') })
  expect(contents.value.endsWith('\n```\n````')).toBe(kind === 'markdown')
  const [, data = ''] = /\(data:image\/svg\+xml;base64,(.*)\)/.exec(contents.value) ?? []
  expect(atob(data).startsWith('<svg')).toBe(hasImage)
})

describe('settings', () => {
  // Open tanyao is a yaku unless a setting turns it off.
  const TANYAO = "<<#mjt: 234m567p3455s 6'66m | ron=2s | expect=1 han>>"
  const STRICT = '{ "openTanyao": false }'

  test('open pages follow a config file as it is made, changed and removed', async () => {
    const editor = await startEditor({ capabilities: { workspace: { inlayHint: { refreshSupport: true } } } })
    expect(await editor.open('posts/a.md', TANYAO).diagnostics()).toEqual([])
    editor.write('mjt.config.json', STRICT)
    await eventually(() => editor.codes('posts/a.md')).toEqual(['false-claim'])
    expect(editor.events).toContain('refresh hints')
    editor.write('posts/mjt.config.json', '{}')
    await eventually(() => editor.codes('posts/a.md')).toEqual([])
    rmSync(join(editor.folder, 'posts/mjt.config.json'))
    await eventually(() => editor.codes('posts/a.md')).toEqual(['false-claim'])
  })

  test("front matter comes before the config, and an unsaved page has the folder's", async () => {
    const editor = await startEditor()
    editor.write('mjt.config.json', STRICT)
    const page = editor.open('a.md', `---\nmjt:\n  openTanyao: true\n  lang: fr\n---\n${TANYAO}`)
    expect(await page.diagnostics()).toMatchObject([{ code: 'bad-setting', range: { start: { line: 3 } } }])
    const unsaved = editor.open('untitled:Untitled-1', `<nowiki>{{#mjt: 1}}</nowiki>\n\n ${TANYAO}`, 'wikitext')
    expect(await unsaved.diagnostics()).toMatchObject([{ code: 'false-claim' }])
  })

  test("a config's mistake is shown once, on that file, while a page depends on it", async () => {
    const editor = await startEditor()
    editor.write('mjt.config.json', '{ "rules": "tenho" }')
    const pages = [editor.open('a.md', TANYAO), editor.open('b.md', TANYAO)]
    for (const page of pages) expect(await page.diagnostics()).toEqual([])
    expect(editor.codes('mjt.config.json')).toEqual(['bad-setting'])
    expect(editor.events).toEqual([expect.stringMatching(/"tenhou".*mjt\.config\.json:1:3/)])

    pages[0].close()
    await editor.open('c.md', '').diagnostics()
    expect(editor.codes('mjt.config.json')).toEqual(['bad-setting'])
    editor.write('mjt.config.json', '{ "rules": "tenhou" }')
    await eventually(() => editor.codes('mjt.config.json')).toEqual([])
  })
})

test("a closed page's diagnostics go, and it has no answers", async () => {
  const editor = await startEditor()
  const page = editor.open('a.md', '<<#mjt: 1>>')
  expect(await page.diagnostics()).toHaveLength(1)
  page.close()
  await eventually(() => editor.codes('a.md')).toEqual([])
  expect(await page.ask('inlayHint', { range: WHOLE })).toBeNull()
})

test('it ends when it is told to, and when its editor goes away', async () => {
  const [polite, abrupt] = await Promise.all([startEditor(), startEditor()])
  await polite.connection.sendRequest('shutdown')
  await polite.connection.sendNotification('exit')
  abrupt.server.stdin.end()
  expect(await Promise.all([polite.exited, abrupt.exited])).toEqual([
    [0, null],
    [1, null],
  ])
})

describe('on a page of odds', () => {
  const PAGE = Array.from(
    { length: 14 },
    (_, index) => `<<#mjt: 23557m24679p3588s | turn=${index + 1} | show=odds>>\n`,
  ).join('\n')
  const START = { line: 0, character: 0 }

  test('a hint comes once its tag is searched', async () => {
    const page = (await startEditor()).open('a.md', '<<#mjt: 123456m789p2399s7z | turn=5 | show=odds>>')
    const [{ label }] = await page.ask('inlayHint', { range: WHOLE })
    expect(label).toMatch(/^tenpai, most expected points: 7z/)
  })

  test('other requests are answered during the search, and a keystroke ends it', async () => {
    const page = (await startEditor()).open('a.md', PAGE)
    const hints = page.ask('inlayHint', { range: WHOLE })
    await page.ask('definition', { position: START })
    page.edit({ range: { start: START, end: START }, newText: 'A' })
    await expect(hints).rejects.toMatchObject({ message: 'The page has changed.' })
  })
})
