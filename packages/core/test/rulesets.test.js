import { HandError, RULESETS, RULE_VALUES, ruleset } from '@tilemark/core'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

/** The presets as the tables in the manual give them. */
function documented() {
  const page = readFileSync(new URL('../../../docs/rulesets.md', import.meta.url), 'utf8')
  const cellsOf = (row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.replace(/`|\(\?\)/g, '').trim())
      // Where yakuman don't stack, the page gives what is paid, and then the field's own value.
      .map((cell) => cell.replace(/^1 \((\d) if stacked\)$/, '$1'))
  const presets = {}
  for (const table of page.split('\n\n').filter((block) => /^\| Field +\| `/.test(block))) {
    const [[, ...names], , ...rows] = table.split('\n').map(cellsOf)
    for (const [option, ...cells] of rows) {
      const field = option.replace(/-(.)/g, (_, letter) => letter.toUpperCase())
      cells.forEach((cell, column) => {
        presets[names[column]] ??= {}
        const list = cell.includes(',') ? cell.split(',').map(Number) : undefined
        presets[names[column]][field] =
          list ?? { yes: true, no: false }[cell] ?? (/^\d+$/.test(cell) ? Number(cell) : cell)
      })
    }
  }
  return presets
}

test('the manual has every field of every preset', () => {
  expect(documented()).toEqual(RULESETS)
})

test.each(Object.keys(RULESETS))('%s is frozen, and has a valid value for each field', (rules) => {
  expect(Object.isFrozen(RULESETS[rules])).toBe(true)
  expect(Object.keys(RULESETS[rules])).toEqual(Object.keys(RULE_VALUES))
  expect(ruleset(RULESETS[rules])).toEqual(ruleset({ rules }))
})

test('a ruleset is a preset with its overrides', () => {
  expect(ruleset()).toEqual(RULESETS.tenhou)
  const situation = { rules: 'jpml-a', kiriage: true, players: undefined, ippatsu: true }
  expect(ruleset(situation)).toEqual({ ...RULESETS['jpml-a'], kiriage: true })
})

test.each([{ rules: 'ema' }, { kiriage: 'yes' }, { honbaPoints: -100 }, { kuitan: false }])(
  '%j is refused',
  (options) => {
    expect(() => ruleset(options)).toThrow(HandError)
  },
)
