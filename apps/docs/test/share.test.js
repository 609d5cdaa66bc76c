import { expect, it } from 'vitest'
import { fileName } from '../src/share/files.ts'

it.each([
  ["234m567p3455s 7'77z | ron=2s", /^234m567p3455s-777z-ron-2s-\w+$/],
  ['../1m | caption=東/<b>', /^1m-caption-東-b-\w+$/],
  [`1m | caption=${'long words '.repeat(50)}`, /^1m-caption(?:-long|-words){9}-\w+$/],
  ['🀄', /^hand-\w+$/],
])('names the file of %j', (body, name) => {
  expect(fileName(body, '')).toMatch(name)
})

it('tells two pictures apart when their names begin alike', () => {
  expect(fileName('1m', '<svg>a</svg>')).not.toBe(fileName('1m', '<svg>b</svg>'))
})
