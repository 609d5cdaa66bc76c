import fc from 'fast-check'
import { toHtml as slowTwin } from 'hast-util-to-html'
import { expect, test } from 'vitest'
import { renderTags, toHtml } from '../src/index.ts'
import { render, VIEW_EXAMPLES } from './support.js'

const expectSame = (node) => expect(toHtml(node).replaceAll('&#123;', '{')).toBe(slowTwin(node))

test.each([{}, { lang: 'ja', numerals: true }, { images: { directory: 'a', url: '/a&b' } }])(
  'every view is written as hast-util-to-html writes it, under %j',
  (settings) => {
    const bodies = [...VIEW_EXAMPLES, '1m | <b>']
    const page = renderTags(
      bodies.flatMap((body) => ['block', 'inline'].map((form) => ({ body, form }))),
      settings,
    )
    for (const { element } of page.tags) expectSame(element)
    if (page.sprite) expectSame(page.sprite)
  },
)

test('so is any text, and the attributes that a host adds', () => {
  const text = fc.string({ unit: fc.constantFrom(...'\0\n "&\'`<>=/{a東') })
  fc.assert(
    fc.property(text, (value) => {
      const { element } = render(`123m | caption=a${value}`)
      const added = { id: value, 'data-line': value, dataX: 1, tabIndex: 0, hidden: '', open: true, inert: false }
      const children = [...element.children, { type: 'text', value }]
      expectSame({ ...element, properties: { ...element.properties, ...added }, children })
    }),
  )
})
