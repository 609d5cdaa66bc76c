import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { startEditor } from '../../language-server/test/editor.js'

test('the bundled server reads every format, and the settings', async () => {
  const editor = await startEditor({}, fileURLToPath(new URL('../dist/server.mjs', import.meta.url)))
  editor.write('mjt.config.json', '{ "rules": "tenho" }')
  for (const name of ['a.md', 'a.mdx', 'a.wiki', 'a.html']) {
    const page = editor.open(name, '---\nlang: ja\n---\n\n{{#mjt: 123}}')
    expect(await page.diagnostics()).toMatchObject([{ code: 'missing-suit' }])
  }
  expect(editor.codes('mjt.config.json')).toEqual(['bad-setting'])
})
