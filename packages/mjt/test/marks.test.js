import { describe, expect, it } from 'vitest'
import { toSvg } from '../src/index.ts'
import { codes, elementsOf, evaluate, json, marks, render, text } from './support.js'

const drawing = (body) => elementsOf(render(body).element).findLast(({ properties }) => properties.role === 'img')
const uses = (body) => drawing(body).children.filter(({ tagName }) => tagName === 'use')

/** The places, from 1, of the tiles that an overlay lies on. */
function placesOf(body, overlay) {
  const all = uses(body).map(({ properties }) => properties.href.slice('#mjt-'.length).replace('-side', ''))
  return all.flatMap((name, index) =>
    name === overlay ? [all.slice(0, index).filter((one) => /^\d/.test(one)).length] : [],
  )
}

describe('marks', () => {
  it.each([
    ['77789m | mark=7m', [3]],
    ['77789m | mark=77m', [2, 3]],
    ['77789m | mark=1, 4', [1, 4]],
    ['77789m | mark=１，４', [1, 4]],
    ['550m | mark=5m', [2]],
    ["1m 7'77z | draw=1m | mark=1m", [2]],
  ])('%s', (body, places) => expect(placesOf(body, 'mark')).toEqual(places))

  it('raise a tile, fade another, and leave a picture a picture', () => {
    const body = '11111m2p | mark=2p | dim=1'
    expect(json(body)).toEqual({ diagnostics: [], tiles: '1m 1m 1m 1m 1m 2p' })
    const [first, second, , , , last] = uses(body).map(({ properties }) => properties)
    expect([Number(first.opacity) < 1, second.opacity, Number(last.y) < 0]).toEqual([true, undefined, true])
  })

  it('are spoken, and are in the terminal', () => {
    const body = '456m-88s | mark=5m | dim=4m | labels=, pair'
    expect(drawing(body).properties.ariaLabel).toContain(
      '; marked: 5 of characters; dimmed: 4 of characters; pair: 8, 8 of bamboo',
    )
    expect(text(body)).toBe('456m-88s\nmarked: 5m · dimmed: 4m · pair: 88s')
  })

  it.each(["19m4'z2p | show=river", "1m | discards=19m4'z2p | show=river"])('lie on the river of %s', (river) => {
    const body = `${river} | tsumogiri=2,3 | called=2p`
    expect([placesOf(body, 'tsumogiri'), placesOf(body, 'called')]).toEqual([[2, 3], [4]])
    expect(text(body)).toContain('Shaded: discarded as drawn. Dashed: taken by a call.')
  })

  it.each([
    ['123m | mark=4m', 'no-such-tile', '4m'],
    ['123m | dim=11m', 'no-such-tile', '11m'],
    ['123m | mark=1, 4', 'no-such-tile', '4'],
    ['123m | mark=0', 'no-such-tile', '0'],
    ['1m | seat=E | tsumogiri=1', 'no-such-tile', 'tsumogiri=1'],
    ['1m | discards=2p | called=1m', 'no-such-tile', '1m'],
    ['123m-55p | labels=run, pair, more', 'no-such-group', 'more'],
    ['123m | show=river | labels=run', 'no-such-group', 'labels=run'],
  ])('%s is an error', (body, code, marked) => expect(marks(evaluate(body))).toEqual([[code, marked]]))
})

describe('labels', () => {
  const texts = (body) => drawing(body).children.filter(({ tagName }) => tagName === 'text')

  it('stand under the middle of their groups, and an empty one skips a group', () => {
    const body = '456m-34p-1z-88s | labels=run, , , "a, b"'
    const tileAt = (place) => Number(uses(body)[place].properties.x ?? 0)
    expect(texts(body).map(({ children, properties }) => [children[0].value.trim(), Number(properties.x)])).toEqual([
      ['run', tileAt(1)],
      ['a, b', (tileAt(6) + tileAt(7)) / 2],
    ])
  })

  it('push their neighbours away rather than overlap', () => {
    const distance = (labels) => Number(uses(`1z-2z | labels=${labels}`)[1].properties.x)
    expect(distance('isolated, isolated')).toBeGreaterThan(1.5 * distance('a, b'))
  })

  it('are text in a file too', () => {
    const evaluation = evaluate('12m | labels=<b>')
    expect(codes(evaluation)).toEqual([])
    expect(toSvg(evaluation)).toMatch(/<text[^>]*>&#60;b&#62;/)
  })
})
