import { OPTIONS } from '@tilemark/mjt'
import { expect, test } from 'vitest'
import manifest from '../package.json'
import { COMMANDS } from '../src/commands/index.ts'
import * as cli from '../src/index.ts'
import { enterFolder, mjt } from './support.js'

test('exports', () => expect(Object.keys(cli)).toEqual(['run']))

test('--version', async () => expect(await mjt(['--version'])).toMatchObject({ code: 0, out: `${manifest.version}\n` }))

test('the help lists every command, and is a wrong call if nobody asked for it', async () => {
  const { code, out } = await mjt(['--help'])
  expect(code).toBe(0)
  for (const name of Object.keys(COMMANDS)) expect(out).toContain(`\n  ${name} `)
  expect(await mjt([])).toMatchObject({ code: 2, out: '', err: out })
})

test.each(Object.keys(COMMANDS))('the help of %s has every flag and fits 80 columns', async (name) => {
  const { code, out } = await mjt([name, '-h'])
  expect(code).toBe(0)
  for (const flag of Object.keys((await COMMANDS[name].load()).command.flags)) expect(out).toContain(`--${flag}`)
  expect(out.split('\n').filter((line) => line.length > 80)).toEqual([])
  expect((await mjt(['help', name])).out).toBe(out)
})

test('the help of score has every option', async () => {
  const { out } = await mjt(['score', '--help'])
  for (const { example } of OPTIONS) expect(out).toContain(`  ${example}`)
})

test.each([
  [['rendr'], 'Did you mean "render"?'],
  [['chekc'], 'Did you mean "check"?'],
  [['constructor'], 'There is no command "constructor".\n'],
  [['post.md'], '"mjt render"'],
  [['--verison'], 'Did you mean "--version"?'],
  [['check', '--jsno'], 'Did you mean "--json"?'],
  [['check', '-json'], 'Did you mean "--json"?'],
  [['check', '--json=1'], '--json takes no value'],
  [['check'], 'Name what to check'],
  [['check', 'b.md'], 'There is no file or folder "b.md"'],
  [['check', '*.wiki'], 'matches no document'],
  [['check', 'a.txt'], 'Add --format'],
  [['check', 'a.md', '--rules', 'tenho'], 'Did you mean "tenhou"?'],
  [['check', 'a.md', '--set', 'tanyao'], 'NAME=VALUE'],
  [['check', 'a.md', '--config', 'b.json'], 'There is no settings file'],
  [['render', 'a.md', '-o'], '-o needs a value'],
  [['render', 'a.md', '-o', '--fragment'], '-o needs a value'],
  [['render', 'a.md', '--engine', 'markdownit'], 'Did you mean "markdown-it"?'],
  [['render', 'a.md', 'a.html'], 'put -o before it'],
  [['render', 'a.md', '-o', './a.md'], 'would overwrite the source'],
  [['render', 'a.md', '-o', 'a.txt/page.html'], 'not a directory'],
  [['render', 'a.md', '--watch'], '-o to write to'],
  [['render', 'a.mdx'], 'render takes Markdown and HTML'],
  [['render', '.'], 'Name a folder for the pages'],
  [['score'], 'Give a hand in quotes'],
  [['score', '123m', 'ron=1m'], 'one pair of quotes'],
  [['svg', '1m', '--png', '--scale', 'big'], '--scale needs a number'],
  [['eval', 'a.txt'], 'mjt eval < FILE'],
])('%j is a wrong call', async (args, advice) => {
  enterFolder({ 'a.md': 'a', 'a.txt': 'a', 'a.mdx': 'a' })
  expect(await mjt(args)).toMatchObject({ code: 2, out: '', err: expect.stringContaining(advice) })
})
