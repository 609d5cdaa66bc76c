import { format, resolveConfig } from 'prettier'
import { describe, expect, it } from 'vitest'
import { fileURLToPath } from 'node:url'
import { OPTIONS, readSettings } from '../src/index.ts'
import { camelCase } from '../src/body/words.ts'
import { SETTINGS } from '../src/settings.ts'
import { json } from './support.js'

describe('readSettings', () => {
  it('reads keys and values as people write them', () => {
    const written = {
      $schema: 'x',
      rules: 'M.League',
      'double-wind-fu': '4',
      openTanyao: 'no',
      size: '2EM',
      numerals: true,
    }
    const settings = { rules: 'm-league', doubleWindFu: 4, openTanyao: false, size: '2em', numerals: true }
    expect(readSettings(written)).toEqual({ settings, problems: [] })
  })

  it.each([
    [{ rule: 'tenhou' }, 'rule', 'Did you mean "rules"?'],
    [{ rules: 'tenho' }, 'rules', 'Did you mean "tenhou"?'],
    [{ size: '1px;color:red' }, 'size', 'CSS unit'],
    [{ lang: ['ja'] }, 'lang', 'en, ja'],
    [{ images: { directory: 'x' } }, 'images', '"url"'],
    [JSON.parse('{"__proto__": 1}'), '__proto__', 'no setting'],
    ['tenhou', '', 'keys with values'],
  ])('refuses %j', (data, key, advice) => {
    expect(readSettings(data)).toEqual({ settings: {}, problems: [{ key, message: expect.stringContaining(advice) }] })
  })
})

// 20 + 10 for a closed ron + 8 for the nines, and then the pair: 42 with 4 fu, 40 with 2.
it.each([
  [{}, '', 50],
  [{ rules: 'wrc-2025' }, '', 40],
  [{ doubleWindFu: 2 }, '', 40],
  [{ doubleWindFu: 2 }, 'double-wind-fu=4', 50],
  [{ doubleWindFu: 2 }, 'rules=tenhou', 50],
])('a double-wind pair under %j and "%s" makes %i fu', (settings, option, fu) => {
  expect(json(`234m999p23478s11z | ron=9s | riichi | dealer | round=E | ${option}`, settings).score.fu).toBe(fu)
})

/** Holds a committed file to its source. `vitest -u` writes it again. */
async function expectGenerated(content, path) {
  const filepath = fileURLToPath(new URL(path, import.meta.url))
  await expect(await format(content, { ...(await resolveConfig(filepath)), filepath })).toMatchFileSnapshot(filepath)
}

it('the JSON schema describes every setting', async () => {
  const text = { type: 'string' }
  const kinds = {
    count: { type: 'integer', minimum: 0 },
    length: { ...text, pattern: '^[0-9]*\\.?[0-9]+[A-Za-z]+$' },
    images: {
      type: 'object',
      properties: { directory: text, url: text },
      required: ['directory', 'url'],
      additionalProperties: false,
    },
  }
  const summaries = {
    ...Object.fromEntries(OPTIONS.map(({ name, summary }) => [camelCase(name), summary])),
    rules: 'The ruleset of tags that name none',
    lang: 'The language of the views',
    size: "A tile's height, as a CSS length",
    onError: 'Whether an error fails the build, or is shown in place',
    images: 'Write tiles as <img> of SVG files in a directory that is served at a URL',
  }
  const properties = Object.entries(SETTINGS).map(([key, values]) => [
    key,
    { description: summaries[key], ...(Array.isArray(values) ? { enum: values } : kinds[values]) },
  ])
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'mjt.config.json',
    type: 'object',
    properties: { $schema: text, ...Object.fromEntries(properties) },
    additionalProperties: false,
  }
  await expectGenerated(JSON.stringify(schema, null, 2), '../schema.json')
})

it('the manual lists every option', async () => {
  const table = (group) => {
    const rows = OPTIONS.filter((option) => option.group === group).map(({ example, summary, values = [] }) => {
      return `| \`${example}\` | ${summary} | ${values.map((value) => `\`${value}\``).join(', ')} |`
    })
    return ['| Option | Meaning | Values |', '|-|-|-|', ...rows].join('\n')
  }
  const manual = [
    '# Options',
    'Every option of a tag. [The notation](notation.md) says how they combine. Any flag can be switched off with `=no`.',
    ...['## Situation', table('situation'), '## Claims', table('claim'), '## Display', table('display')],
    '## Rules',
    "Each field overrides the ruleset's own value, which [Rulesets](rulesets.md) lists.",
    table('rule'),
  ]
  await expectGenerated(manual.join('\n\n'), '../../../docs/options.md')
})
