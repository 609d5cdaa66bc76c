import { formatProblem } from '@tilemark/shared'
import { expect, test } from 'vitest'
import { enterFolder, FALSE, mjt } from './support.js'

/** As a runner reads a log: it trims each line, and takes the old form anywhere in one. */
const commandsIn = (log) => log.split(/[\r\n]/).filter((line) => /^\s*::|##(vso)?\[/.test(line))

const TEXTS = ['::error::x', ' \u00a0::stop-commands::x', 'a\n::error::x', 'a\r::warning file=a::x', 'a ##[error]x']

test.each(TEXTS)('a file named %j starts no command', async (text) => {
  const name = `${text}.md`
  enterFolder({ [name]: FALSE })
  const calls = [
    ['check', '.'],
    ['check', '.', '--json'],
    ['render', name],
    ['render', name, '--on-error', 'warn', '-o', `${text}.html`],
    ['check', `${text}.wiki`],
    [text],
  ]
  for (const call of calls) {
    const { out, err } = await mjt(call)
    expect(out + err).toContain('x')
    expect(commandsIn(`${out}\n${err}`)).toEqual([])
  }
  const logged = formatProblem({ file: name, line: 1, column: 1, severity: 'error', code: 'a', message: text })
  expect(commandsIn(logged)).toEqual([])
})

test.each(TEXTS)('%j in a tag or a page starts no command', async (text) => {
  const calls = [
    [['score', `123m | caption="${text}"`]],
    [['score', `123m | ${text}`]],
    [['svg', `123m | caption="${text}"`]],
    [['eval'], `123m | ${text}`],
    [['check', '-'], `${text} <<#mjt:${text}>> ${FALSE}`],
    [['render', '-'], `a\n${text}\n\n\`\`\`\n${text}\n\`\`\``],
    [['render', '-', '--format', 'html'], text],
  ]
  for (const [call, input] of calls) {
    const { out, err } = await mjt(call, { input })
    expect(out + err).not.toBe('')
    expect(commandsIn(`${out}\n${err}`)).toEqual([])
  }
})

test("a page on standard output keeps its CSS, and its text's meaning", async () => {
  const input = '<style>\n::before, ::after {}</style>\n::error::x'
  expect((await mjt(['render', '-', '--format', 'html'], { input })).out).toBe(input.replace('::e', '&#58;:e'))
})

test('--github adds an annotation with a path from the repository, in which nothing can add a property', async () => {
  enterFolder({ 'a,b:%\n.md': `\n${FALSE}` })
  const col = FALSE.indexOf('2,000') + 1
  const env = { GITHUB_WORKSPACE: '..' }
  const annotation = new RegExp(
    `^::error file=mjt-\\w+/a%2Cb%3A%25%0A\\.md,line=2,endLine=2,col=${col},endColumn=${col + 4},title=mjt false-claim::The claim`,
  )
  expect(commandsIn((await mjt(['check', '.', '--github'], { env })).out)).toEqual([expect.stringMatching(annotation)])
  for (const call of [
    ['check', '.', '--json'],
    ['render', '.', '-o', 'site'],
  ]) {
    const { code, out, err } = await mjt([...call, '--github'], { env })
    expect([code, commandsIn(out), commandsIn(err)]).toEqual([1, [], [expect.stringMatching(annotation)]])
  }
})
