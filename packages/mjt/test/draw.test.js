import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { parseTiles } from '@tilemark/core'
import fc from 'fast-check'
import { toHtml } from 'hast-util-to-html'
import { describe, expect, test } from 'vitest'
import { imageOf, inlineSvg, sceneOf, spriteFor, standaloneSvg } from '../src/draw/index.ts'

const EVERY_FACE = '0123456789m0123456789p0123456789s0123456789z0123456789x'

const tiles = (text) => parseTiles(text).tiles.map((tile) => ({ ...tile, gap: tile.before === 'gap' }))
const hand = (text) => ({ groups: text.split(' ').map(tiles) })
const draw = (text, { label = 'a hand', numerals, ...size } = {}) => inlineSvg(hand(text), label, size, numerals)
const file = (text, size, lines) => standaloneSvg(sceneOf(hand(text)), { label: 'a hand' }, size, lines)
const all = (node, tagName) => [
  ...(node.tagName === tagName ? [node] : []),
  ...(node.children ?? []).flatMap((child) => all(child, tagName)),
]
const names = (node) => all(node, 'use').map((use) => use.properties.href.slice('#mjt-'.length))
const places = (node) => all(node, 'use').map(({ properties: { x = 0, y = 0 } }) => [Number(x), Number(y)])
const definitions = (...trees) => all(spriteFor(trees), 'defs')[0].children
const ids = (...trees) => definitions(...trees).map((node) => node.properties.id.slice('mjt-'.length))
const viewBox = (svg) => svg.properties.viewBox.split(' ').map(Number)

const anyTile = fc.record({
  face: fc.constantFrom(...tiles(EVERY_FACE).map((tile) => tile.face)),
  pose: fc.constantFrom('upright', 'sideways', 'stacked'),
  gap: fc.boolean(),
})

describe('a row of tiles', () => {
  test('is one labelled picture', () => {
    const html = toHtml(draw('12m', { label: '1, 2 of "characters"' }))
    expect(html).toMatch(/^<svg class="mjt-tiles" role="img" aria-label="1, 2 of &#x22;characters&#x22;"/)
  })

  test('sets groups further apart than a gap, and a gap further than neighbours', () => {
    const [a, b, c, d] = places(draw('12-3m 4m')).map(([x]) => x)
    expect(c - b).toBeGreaterThan(b - a)
    expect(d - c).toBeGreaterThan(c - b)
  })

  test('leaves the room of one tile for a blank', () => {
    expect(places(draw('1m8z3m'))).toEqual(places(draw('123m')).toSpliced(1, 1))
  })

  test('stacks a red five on a plain one, and a back on a back', () => {
    const stack = draw('0"p')
    expect(names(stack)).toEqual(['0p-side', '5p-side'])
    expect(places(stack)[0][1]).toBeLessThan(places(stack)[1][1])
    expect(names(draw('0"z'))).toEqual(['0z-side', '0z-side'])
  })

  test('keeps four kans in one picture, and cuts a longer row between its groups', () => {
    expect(draw("1m 1m 2'222p 3'333p 4'444p 5'555p").tagName).toBe('svg')
    const long = draw('1234m 1234p 1234s 1234z 5678m 5678p')
    expect(long.children.map((piece) => names(piece).length)).toEqual([4, 4, 4, 4, 4, 4])
    expect(toHtml(long).match(/role="img"/g)).toHaveLength(1)
  })

  test('has every tile in order and inside its picture, with every reference defined once', () => {
    fc.assert(
      fc.property(fc.array(fc.array(anyTile, { maxLength: 12 })), fc.boolean(), (groups, numerals) => {
        const drawing = inlineSvg({ groups }, '', {}, numerals)
        const faces = groups.flat().flatMap(({ face, pose }) => {
          if (face === '8z') return []
          return pose === 'stacked' ? [face, { '0m': '5m', '0p': '5p', '0s': '5s' }[face] ?? face] : [face]
        })
        expect(names(drawing).map((name) => name.slice(0, 2))).toEqual(faces)
        for (const svg of all(drawing, 'svg')) {
          const widths = names(svg).map((name) => (name.endsWith('-side') ? 160 : 120))
          places(svg).forEach(([x], index) => expect(x + widths[index]).toBeLessThanOrEqual(viewBox(svg)[2]))
        }
        const sprite = spriteFor([drawing])
        expect(sprite === undefined).toBe(faces.length === 0)
        if (!sprite) return
        expect(ids(drawing).sort()).toEqual([...new Set([...names(drawing), ...names(sprite)])].sort())
        expect(toHtml(sprite)).not.toMatch(/undefined|NaN/)
      }),
    )
  })
})

test('a river has rows of six, and is wider for a sideways tile', () => {
  const river = (text) => inlineSvg({ ...hand(text), river: true }, '')
  const rows = places(river('123456789m12345p')).map(([, y]) => y)
  expect([...new Set(rows)].map((y) => rows.filter((row) => row === y).length)).toEqual([6, 6, 2])
  expect(viewBox(river("123456789m123'45p"))[2]).toBe(5 * 120 + 160)
})

describe('the sprite', () => {
  test('holds only what is shown', () => {
    expect(ids(draw('22p'), draw('2p')).sort()).toEqual(['2p', '2p-art', 'coin', 'up'])
  })

  test.each([2, 3, 4, 5, 6, 7, 8, 9, 0])('the %i has as many circles, and as many sticks', (rank) => {
    const count = (face, motif) => names(spriteFor([draw(face)])).filter((name) => name === motif).length
    expect([count(`${rank}p`, 'coin'), count(`${rank}s`, 'stick')]).toEqual([rank || 5, rank || 5])
  })

  test('gives an id the same meaning on every page', () => {
    const whole = definitions(draw(EVERY_FACE, { numerals: true }), draw(EVERY_FACE), draw("5'm"))
    for (const part of definitions(draw("5'5m1s7z"))) expect(whole).toContainEqual(part)
  })

  test('has nothing that breaks when it is hidden, repeated or filtered', () => {
    const html = toHtml(spriteFor([draw(EVERY_FACE, { numerals: true })]))
    expect(html).not.toMatch(/<style|<text|url\(|display:none/)
    expect(html.match(/style=/g)).toHaveLength(1)
  })

  test.each([
    ["234m567p3455s 7'77z", 3000],
    ['19m19p19s1234567z', 4000],
    [EVERY_FACE, 8000],
  ])('with %s is under %i bytes gzipped', (text, bytes) => {
    const drawing = draw(text)
    expect(gzipSync(toHtml([spriteFor([drawing]), drawing])).length).toBeLessThan(bytes)
  })
})

describe('a standalone file', () => {
  const size = (svg) => /^<svg [^>]*width="(\d+)" height="(\d+)"/.exec(svg).slice(1).map(Number)

  test('has plain colours, SVG attribute names and its own definitions', () => {
    const svg = file(EVERY_FACE)
    expect(svg).not.toMatch(/var\(|style=|strokeW/)
    expect(svg).toContain('stroke-linecap="round"')
    for (const [, id] of svg.matchAll(/href="#(.*?)"/g)) expect(svg).toContain(`id="${id}"`)
  })

  test('has the size that was asked for', () => {
    expect(size(file('123m', { width: '40px' }))[0]).toBe(120)
    expect(size(file('123m', { height: '40px' }))[1]).toBe(40)
    expect(size(file('123m', { height: '3em' }))[1]).toBe(48)
  })

  test('keeps its lines as text, without characters that XML forbids', () => {
    const svg = file('1m', {}, ['<b>&\0\ud800 var(--x,#fff)'])
    expect(svg).toContain('>&#60;b&#62;&#38;\ufffd\ufffd var(--x,#fff)</text>')
  })

  test.each(['many short words '.repeat(20), '役牌'.repeat(80), 'x'.repeat(300)])('wraps a long line', (line) => {
    const svg = file('1m', {}, [line])
    const text = [...svg.matchAll(/<text.*?>(.*?)</g)].map((match) => match[1]).join('')
    expect(text.replaceAll(' ', '')).toBe(line.replaceAll(' ', ''))
    expect(size(svg)[0]).toBeLessThan(500)
  })

  test('is stood for by an image with the same label and style', () => {
    const drawing = draw('123m', { width: '30px' })
    const { style } = drawing.properties
    const image = imageOf(sceneOf(hand('123m')), 'a hand', { width: '30px' }, '/a.svg')
    expect(image.properties).toMatchObject({ src: '/a.svg', alt: 'a hand', width: 90, height: 44, style })
  })
})

test('the manual lists every colour with its default', () => {
  const manual = readFileSync(new URL('../../../docs/theming.md', import.meta.url), 'utf8')
  const pairs = (text, pattern) => Object.fromEntries([...text.matchAll(pattern)].map((match) => match.slice(1)))
  const drawn = pairs(toHtml(spriteFor([draw(EVERY_FACE)])), /var\((--[\w-]+),(#\w+)\)/g)
  expect(drawn).toHaveProperty('--mjt-face')
  expect(pairs(manual, /`(--[\w-]+)` +\| `(#\w+)`/g)).toMatchObject(drawn)
})
