// The rule for HTML, in the WordPress plugin's two scanners. Neither needs a running WordPress.
import { execFileSync } from 'node:child_process'
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, inject, test, vi } from 'vitest'
import { folded, HTML_CASES } from '../packages/shared/test/html-cases.js'

const ZIP = fileURLToPath(new URL('../hosts/wordpress/dist/tilemark-wordpress.zip', import.meta.url))
const SCAN = String.raw`
  spl_autoload_register(fn ($class) => require 'tilemark/includes/' . explode('\\', $class)[1] . '.php');
  $bodiesIn = fn ($html) => array_column(Tilemark\Scanner::tagsIn($html), 'body');
  echo json_encode(array_map($bodiesIn, json_decode(stream_get_contents(STDIN))));`

test('the PHP, as it is packed, finds the tags of each case', () => {
  const cwd = mkdtempSync(join(inject('runFolder'), 'plugin-'))
  execFileSync('unzip', ['-q', ZIP], { cwd })
  const input = JSON.stringify(HTML_CASES.map(([, html]) => html))
  const found = JSON.parse(execFileSync('php', ['-d', 'display_errors=1', '-r', SCAN], { cwd, input }))
  // It writes a fence's lines with separators between them.
  const bodies = found.map((row) => row.map((body) => folded(body.replaceAll(' | ', ' '))))
  expect(HTML_CASES.map(([name], index) => [name, bodies[index]])).toEqual(
    HTML_CASES.map(([name, , expected]) => [name, expected]),
  )
})

vi.stubGlobal('wp', { i18n: { __: (text) => text } })
// The editor needs the DOM only to quote a problem.
vi.stubGlobal(
  'DOMParser',
  class {
    parseFromString = (textContent) => ({ body: { textContent } })
  },
)
const { scanPieces } = await import('../hosts/wordpress/src/scan.ts')

test.each(HTML_CASES)('the editor: %s', (_, html, bodies, codes = []) => {
  const { tags, diagnostics } = scanPieces([{ html, place: 'Title' }])
  expect([tags.map(({ body }) => folded(body)), diagnostics.map(({ code }) => code)]).toEqual([bodies, codes])
})
