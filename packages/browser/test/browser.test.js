import { renderTags, toHtml } from '@tilemark/mjt'
import { expect, test } from 'vitest'
import * as browser from '../src/index.ts'
import { attributeName } from '@tilemark/shared'

test('imports where there is no DOM, and exports only this', () => {
  expect(Object.keys(browser).sort()).toEqual(['defineHandElement', 'render'])
})

test('names every attribute as the HTML serializer does', () => {
  const hand = "234m567p3455s 7'77z"
  const bodies = [
    '0123456789m0123456789p0123456789s0123456789z0123456789x | caption=all',
    `${hand} | ron=2s | expect=2 han`,
    `${hand} | ron=2s | rules=tenhou,ema-2016`,
    `${hand} | show=waits`,
    `${hand} | show=river`,
    `9m${hand} | show=discards`,
    '1112m456p789s222z | riichi | kan=1m',
  ]
  const { tags, sprite } = renderTags(bodies.flatMap((body) => ['inline', 'block'].map((form) => ({ body, form }))))
  const propertiesOf = (node) => [...Object.keys(node.properties ?? {}), ...(node.children ?? []).flatMap(propertiesOf)]
  const properties = new Set([sprite, ...tags.map((tag) => tag.element)].flatMap(propertiesOf))
  expect(properties).toContain('strokeLineCap')
  for (const property of properties) {
    const html = toHtml({ type: 'element', tagName: 'svg', properties: { [property]: 'x' }, children: [] })
    const expected = property === 'colSpan' ? 'colspan' : /^<svg ([\w-]+)=/.exec(html)[1]
    expect(attributeName(property)).toBe(expected)
  }
})
