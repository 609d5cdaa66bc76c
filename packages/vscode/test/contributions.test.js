import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { analyze } from '@tilemark/language-server/features'
import { OPTIONS } from '@tilemark/mjt'
import oniguruma from 'vscode-oniguruma'
import textmate from 'vscode-textmate'
import { beforeAll, describe, expect, test } from 'vitest'
import { bodyGrammar } from '../scripts/grammar.mjs'

const read = (path) => JSON.parse(readFileSync(new URL(`../${path}`, import.meta.url), 'utf8'))
const { grammars } = read('package.json').contributes

test.each(Object.entries(read('snippets.json')))('the snippet "%s" is a true example as it comes', (_, { body }) => {
  const filled = [body]
    .flat()
    .join('\n')
    .replace(/\$\{\d:([^}]*)\}|\$\{\d\|([^,]*)[^}]*\}/g, '$1$2')
  const { tags, problems } = analyze(`${filled}\n\n<<#mjt: 234m567p3455s 7'77z | ron=2s | id=name>>`)
  expect(tags).toHaveLength(2)
  expect(problems).toEqual([])
})

describe('highlighting', () => {
  /** The scopes of VS Code's own grammar that ours must keep out of. */
  const MARKDOWN = {
    scopeName: 'text.html.markdown',
    patterns: [
      { name: 'markup.fenced_code.block.markdown', begin: '^```.*', end: '^```' },
      { name: 'markup.inline.raw.string.markdown', match: '`[^`]+`' },
      { name: 'comment.block.html', begin: '<!--', end: '-->' },
    ],
  }
  const BUILT = { './dist/body.json': JSON.parse(bodyGrammar()) }
  const load = ({ path }) => BUILT[path] ?? read(path)
  let grammar

  beforeAll(async () => {
    await oniguruma.loadWASM(readFileSync(createRequire(import.meta.url).resolve('vscode-oniguruma/release/onig.wasm')))
    const registry = new textmate.Registry({
      onigLib: Promise.resolve(oniguruma),
      loadGrammar: async (scope) =>
        scope === MARKDOWN.scopeName ? MARKDOWN : load(grammars.find(({ scopeName }) => scopeName === scope)),
      getInjections: (scope) => grammars.filter(({ injectTo }) => injectTo?.includes(scope)).map((g) => g.scopeName),
    })
    grammar = await registry.loadGrammar(MARKDOWN.scopeName)
  })

  /** Each piece that we colour, with the second word of its scope. */
  function coloured(text) {
    let state = textmate.INITIAL
    return text.split('\n').flatMap((line) => {
      const { tokens, ruleStack } = grammar.tokenizeLine(line, state)
      state = ruleStack
      return tokens
        .filter(({ scopes }) => /^(?!meta|punctuation).*\.mjt$/.test(scopes.at(-1)))
        .map(
          ({ startIndex, endIndex, scopes }) =>
            `${scopes.at(-1).split('.').at(-2)} ${line.slice(startIndex, endIndex)}`,
        )
    })
  }

  test('a tag', () => {
    expect(coloured("See <<#mjt: 55s 7'77z | riichi; ron=2s \\| expect=1 han>> here=1m")).toEqual([
      'tag <<#mjt:',
      'tiles 55s',
      "tiles 7'77z",
      'attribute-name riichi',
      'attribute-name ron',
      'unquoted 2s',
      'claim expect',
      'unquoted 1 han',
      'tag >>',
    ])
  })

  test("the wiki's spelling, a name, a size and a quoted caption", () => {
    expect(coloured('{{ #MJT: @pon | 40px | caption="a | b"}}')).toEqual([
      'tag {{ #MJT:',
      'reference @pon',
      'size 40px',
      'attribute-name caption',
      'quoted "a | b"',
      'tag }}',
    ])
  })

  test('every claim, and no other option, is coloured as a claim', () => {
    for (const { name, group } of OPTIONS)
      expect(coloured(`<<#mjt: 1m | ${name}=x>>`).includes(`claim ${name}`), name).toBe(group === 'claim')
  })

  test('a fence', () => {
    expect(coloured('```mjt\n123m\nwaits: 1m\n```\n456p')).toEqual([
      'tag mjt',
      'tiles 123m',
      'claim waits',
      'unquoted 1m',
    ])
  })

  test("a typographer's spelling", () => {
    expect(coloured('«#mjt: 1m» 2m')).toEqual(['tag «#mjt:', 'tiles 1m', 'tag »'])
  })

  test.each(['mjt{1}', 'mjt:hand.txt', '{.mjt}'])('a fence named %s', (name) => {
    expect(coloured(`\`\`\`${name}\n123m\n\`\`\``)).toEqual(['tag mjt', 'tiles 123m'])
  })

  test('an unclosed tag ends with its paragraph', () => {
    expect(coloured('<<#mjt: 1m\n\n2m')).toEqual(['tag <<#mjt:', 'tiles 1m'])
  })

  test.each(['`<<#mjt:1m>>`', '\\<<#mjt:1m>>', '<!-- <<#mjt:1m>> -->', '```md\n<<#mjt:1m>>\n```'])(
    'not in %j',
    (text) => {
      expect(coloured(text)).toEqual([])
    },
  )
})
