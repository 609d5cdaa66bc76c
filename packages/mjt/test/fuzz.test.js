import fc from 'fast-check'
import { expect, it } from 'vitest'
import {
  evaluateTags,
  findTags,
  OPTIONS,
  renderEvaluations,
  suggestClaims,
  summarize,
  toHtml,
  toJson,
  toSvg,
  toText,
} from '../src/index.ts'
import { elementsOf, PON, render, TWO_PAIRS } from './support.js'

const HANDS = [
  PON,
  TWO_PAIRS,
  '3335666p111456s',
  "1111m567p3455s 7'77z",
  "22m78p 5'55z 6'66z 7'77z",
  '000z45s00000000z',
  '1114z',
  '11z',
  '19m19p19s1234567z',
  "1p111444z02203'33z",
  '99m123456789p234s',
  '0000000000000z',
  '1m',
  '357p',
  '',
  'value=mangan',
  'value=2 han 40 fu',
  '@a',
]
const EXTRAS = [
  'ron',
  'tsumo',
  'ron=5z',
  'tsumo=9p',
  'kan=3p',
  'kan=1m',
  'draw=1m',
  'draw=0z',
  'id=a',
  'rules=tenhou,jpml-a',
  'rules=tenhou-sanma',
  'expect=furiten',
  'expect=no yaku',
  'expect=legal',
  'expect=tenpai',
  'cut=1m',
  'cut=9s',
  'answer=1m',
  'answer=3p kan',
  'play=cut 1m, draw 5z',
  'play=riichi',
  "play=pon 9'99s",
  'play=draw 5z, cut 9s',
  'expect=4 tiles',
  'mark=1',
]
const SHOWS = OPTIONS.find(({ name }) => name === 'show').values.map((view) => `show=${view}`)
const junk = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc.string({ unit: fc.constantFrom(...'0123456789mpszx\'"-@=:;|\\ \n'), maxLength: 30 }),
)
const option = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...EXTRAS) },
  { weight: 3, arbitrary: fc.constantFrom(...SHOWS) },
  { weight: 5, arbitrary: fc.constantFrom(...OPTIONS.map(({ example }) => example)) },
  { weight: 1, arbitrary: fc.tuple(fc.constantFrom(...OPTIONS), junk).map(([{ name }, value]) => `${name}=${value}`) },
)
const subject = fc.oneof({ weight: 8, arbitrary: fc.constantFrom(...HANDS) }, { weight: 1, arbitrary: junk })
const tag = fc.record({
  body: fc
    .tuple(subject, fc.array(option, { maxLength: 4 }))
    .map(([tiles, options]) => [tiles, ...options].join(' | ')),
  form: fc.constantFrom('inline', 'block', 'fence'),
})

it('any page gives every output, and diagnostics inside their tags', () => {
  const check = (tags) => {
    const evaluations = evaluateTags(tags)
    const rendered = renderEvaluations(evaluations).tags
    evaluations.forEach((evaluation, index) => {
      for (const { span } of evaluation.diagnostics) {
        expect(span.start >= 0 && span.start <= span.end && span.end <= tags[index].body.length).toBe(true)
      }
      const failed = evaluation.diagnostics.some(({ severity }) => severity === 'error')
      const markup = toHtml(rendered[index].element)
      expect(markup.includes('class="mjt-error"')).toBe(failed)
      const outputs = [
        markup,
        toText(evaluation),
        summarize(evaluation),
        JSON.stringify(toJson(evaluation)),
        ...suggestClaims(evaluation),
      ]
      expect([...outputs, failed ? '' : toSvg(evaluation)].join()).not.toMatch(/undefined|NaN|\[object/)
    })
  }
  fc.assert(fc.property(fc.array(tag, { minLength: 1, maxLength: 2 }), check), {
    numRuns: Number(process.env.FUZZ_RUNS ?? 1500),
  })
})

it("an author's text never becomes markup, an attribute or CSS", () => {
  const pieces = ['<script>', '</svg>', '" onload="', "'", '{{', '{%', '&lt;', 'url(', '1px', ')', '\u001b[', ' ']
  const hostile = fc.array(fc.constantFrom(...pieces), { maxLength: 5 }).map((parts) => `${parts.join('')}evil`)
  const places = ['', '1m | ', ...OPTIONS.map(({ name }) => `${PON} | ron=2s | ${name}=`)]
  const check = (place, text, form) => {
    const { element } = render(place + text, form)
    for (const { tagName, properties } of elementsOf(element)) {
      // The serializer escapes these two, and nothing runs them.
      const { dataMjt: _source, ariaLabel: _spoken, ...others } = properties
      expect(tagName + JSON.stringify(others)).not.toContain('evil')
    }
    expect(toHtml(element).replace(/ (?:data-mjt|aria-label)="[^"]*"/g, '')).not.toMatch(/<script|\{\{|\{%/)
    expect(toHtml(element)).not.toContain('\u001b')
  }
  fc.assert(fc.property(fc.constantFrom(...places), hostile, fc.constantFrom('inline', 'block'), check), {
    numRuns: 1500,
  })
})

it('found tags never overlap', () => {
  const text = fc
    .array(fc.constantFrom('<<#mjt:', '{{#mjt:', '>>', '}}', '<', '{', '\\', '\n', '1m'))
    .map((parts) => parts.join(''))
  fc.assert(
    fc.property(text, (source) =>
      findTags(source).every((found, index, all) => found.end <= (all[index + 1]?.start ?? source.length)),
    ),
  )
})
