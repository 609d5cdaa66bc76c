import { expect, it } from 'vitest'
import { html, PON, render } from './support.js'

const stripped = (body, form) => html(body, form).replace(/<[^>]*>/g, '')

it('keeps words apart when the tags are stripped', () => {
  const words = stripped(`${PON} | ron=2s | dora=4s | caption=A pon`).replace(/\s+/g, ' ')
  expect(words).toContain(`Dora 4s 234m567p3455s 2s 7'77z 2 han 30 fu: 2,000 points Yaku Han Chun Red dragon 1 Dora`)
  expect(words).toMatch(/wait\) A pon$/)
})

it('gives a tile its notation once', () => expect(stripped('5m', 'inline')).toBe('5m'))

it.each(['inline', 'block'])('runs from left to right as %s', (form) => {
  expect(render(`${PON} | ron=2s`, form).element.properties.dir).toBe('ltr')
})

it('puts the header above the hand, and every figure that says something in the same frame', () => {
  const bodies = [`${PON} | ron=2s`, `${PON} | turn=3`, '1m | caption=One', '1m | labels=One']
  const figures = bodies.map((body) => render(body).element)
  expect(figures[0].children[0].properties.className).toEqual(['mjt-header'])
  expect(new Set(figures.map(({ properties }) => properties.style)).size).toBe(1)
})
