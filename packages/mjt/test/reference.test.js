import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { claimsPage, viewsPage } from '../scripts/manual/pages.mjs'
import { referenceFiles } from '../scripts/reference.mjs'
import { describeViews } from '../src/index.ts'

it.each(await referenceFiles())('$path is current', ({ path, content }) => {
  expect(readFileSync(path, 'utf8'), 'Run: npm run reference').toBe(content)
})

it.each([
  ['view', () => viewsPage([...describeViews(), { name: 'new', form: 'value' }])],
  ['claim', () => claimsPage([{ name: 'new' }])],
])('refuses a %s that has no words and no example', (_, make) => {
  expect(make).toThrow('in "new"')
})

it('refuses a figure with no input in ref/, and a value with no sentence', () => {
  const turned = (name, form) => describeViews().map((view) => (view.name === name ? { ...view, form } : view))
  expect(() => viewsPage(turned('han', 'figure'))).toThrow('ref/han.txt')
  expect(() => viewsPage(turned('score', 'value'))).toThrow('show=score has no example')
})
