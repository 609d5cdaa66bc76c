import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import MarkdownIt from 'markdown-it'
import { expect, onTestFinished, test, vi } from 'vitest'
import { extendMarkdownIt } from '../src/preview.ts'

const WIN = "<<#mjt: 234m567p3455s 7'77z | ron=2s>>"

function project(config) {
  const folder = mkdtempSync(join(tmpdir(), 'tilemark-preview-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const configure = (settings) => writeFileSync(join(folder, 'mjt.config.json'), JSON.stringify(settings))
  configure(config)
  return { folder, configure }
}

/** As VS Code does it: the page is parsed once with no name, and its tokens are rendered again and again. */
function preview(text, folder) {
  const md = extendMarkdownIt(new MarkdownIt({ html: true }))
  const tokens = md.parse(text, {})
  return () => md.renderer.render(tokens, md.options, { currentDocument: { fsPath: join(folder, 'post.md') } })
}

test('errors are shown in place, even where the page asks for a failed build', () => {
  const warn = vi.spyOn(console, 'warn')
  const { folder } = project({ onError: 'fail', rules: 'no such' })
  const html = preview(`---\nmjt:\n  onError: fail\n---\n\n<<#mjt: 123>>\n\n${WIN}`, folder)()
  expect(html).toContain('Add m, p, s or z')
  expect(html).toContain('1,000')
  expect(warn).not.toHaveBeenCalled()
})

test("tiles are inline and no file is written, whatever the site's images setting", () => {
  const { folder } = project({ images: { directory: 'tiles', url: '/tiles/' } })
  const html = preview(WIN, folder)()
  expect(html).toContain('<use')
  expect(html).not.toContain('<img')
  expect(readdirSync(folder)).toEqual(['mjt.config.json'])
})

test("the project's settings are read at each rendering", () => {
  const { folder, configure } = project({ lang: 'ja' })
  const render = preview(WIN, folder)
  expect(render()).toContain('30符')
  configure({ lang: 'en' })
  expect(render()).toContain('30 fu')
})
