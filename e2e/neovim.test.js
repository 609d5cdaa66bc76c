import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { findEditor, makeHome } from './support/editors.js'

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url))
const [, SET_UP] = /```lua\n([^]*?)```/.exec(readFileSync(path('../docs/editors.md'), 'utf8'))

const pageWith = (yaku) => `役牌\r\n\r\n🀄😀 中 {{#mjt: 234m567p3455s 7'77z | ron=2s | yaku=${yaku}}}\r\n`

test.each(['post.md', 'post.mdx', 'post.wiki', 'post.html'])(
  "Neovim, set up by the manual's lines, gets a diagnostic in %s and applies its fix",
  async (name) => {
    const { home, env } = makeHome({
      '.config/nvim/init.lua': SET_UP,
      'bin/mjt': `#!/bin/sh\nexec "${process.execPath}" "${path('../packages/cli/bin/mjt.js')}" "$@"\n`,
      [name]: pageWith('haku'),
    })
    const session = ['--headless', '-S', path('support/neovim-session.lua')]
    const options = { cwd: home, env: { ...env, PAGE: name }, timeout: 110_000 }
    const { stdout } = await promisify(execFile)(findEditor('nvim'), session, options)

    const seen = JSON.parse(stdout)
    const hover = expect.stringContaining('1 han 30 fu')
    expect(seen).toEqual({ code: 'false-claim', marked: 'haku', hint: '1 han 30 fu, 1,000', hover })
    expect(seen.hover).not.toContain('data:')
    expect(readFileSync(join(home, name), 'utf8')).toBe(pageWith('chun'))
  },
)
