import fc from 'fast-check'
import { expect, it } from 'vitest'
import { DEPTH, FACE_HEIGHT, FACE_WIDTH } from '../src/art/body.ts'
import { inlineSvg } from '../src/draw/index.ts'
import { textWidth } from '../src/draw/text.ts'

/** How far the letters of a font may reach above and below their baseline, in em. */
const [ASCENT, DESCENT] = [0.9, 0.25]
/** The least room between a riichi stick and a line of text. */
const CLEARANCE = 8
/** Positions are rounded when they are written. */
const ROUNDING = 1

function transformed([x, y], transform = '') {
  const steps = [...transform.matchAll(/(\w+)\((\S+?)(?: (\S+))?\)/g)].reverse()
  for (const [, step, a, b] of steps) {
    const [cos, sin] = [Math.cos((a * Math.PI) / 180), Math.sin((a * Math.PI) / 180)]
    if (step === 'translate') [x, y] = [x + Number(a), y + Number(b)]
    else if (step === 'scale') [x, y] = [x * a, y * a]
    else [x, y] = [x * cos - y * sin, x * sin + y * cos]
  }
  return [x, y]
}

/** Two opposite corners of a tile, a line of text or a stick. A tile's `x` and `y` are those of its place in a row. */
function cornersOf({ tagName, properties, children }) {
  const [x, y, width, height, size] = ['x', 'y', 'width', 'height', 'fontSize'].map((name) => +(properties[name] ?? 0))
  if (tagName === 'text') {
    const half = (size * textWidth(children[0].value.trim(), { size: 1 })) / 2
    return [
      [-half, y - ASCENT * size],
      [half, y + DESCENT * size],
    ]
  }
  if (tagName === 'rect' && height < FACE_WIDTH)
    return [
      [x, y - CLEARANCE],
      [x + width, y + height],
    ]
  if (tagName !== 'use' || /mark/.test(properties.href)) return undefined
  const [across, down] = /2p/.test(properties.href) ? [FACE_HEIGHT, FACE_WIDTH] : [FACE_WIDTH, FACE_HEIGHT]
  const [left, bottom] = [x - FACE_WIDTH / 2, y + FACE_HEIGHT / 2]
  return [
    [left, bottom - down],
    [left + across, bottom + DEPTH],
  ]
}

/** What a node draws. The tiles of one hand or river share a `parent`, and may touch each other. */
function shapesOf(node, parent) {
  if (node.type !== 'element') return []
  const corners = cornersOf(node)
  if (corners) return [{ corners, parent: node.tagName === 'use' ? parent : node, name: node.tagName }]
  return node.children
    .flatMap((child) => shapesOf(child, node))
    .map((shape) => ({ ...shape, corners: shape.corners.map((at) => transformed(at, node.properties.transform)) }))
}

const spans = ({ corners }) => [0, 1].map((axis) => corners.map((corner) => corner[axis]).sort((a, b) => a - b))
const overlap = (one, other) =>
  one.spans.every(
    ([from, to], axis) => Math.min(to, other.spans[axis][1]) - Math.max(from, other.spans[axis][0]) > ROUNDING,
  )

// Every tile that lies on its side is a 2p, so that its size can be told from its name.
const upright = (count) => Array.from({ length: count }, () => ({ face: '1m', pose: 'upright' }))
const withPose = (tiles, at, pose) => tiles.map((tile, index) => (index === at ? { face: '2p', pose } : tile))
const withMarks = (tiles, marked) =>
  tiles.map((tile, index) => (marked.includes(index) ? { ...tile, marks: ['mark'] } : tile))
const some = (most) => fc.array(fc.nat(most), { maxLength: 4 })

const meld = fc
  .tuple(fc.nat(2), fc.constantFrom('sideways', 'stacked'))
  .map(([at, pose]) => withPose(upright(3), at, pose))
const hand = fc
  .tuple(fc.array(meld, { maxLength: 4 }), fc.boolean(), some(13), fc.nat(4))
  .map(([melds, shown, marked, norths]) =>
    [withMarks(upright(shown ? 14 - 3 * melds.length : 0), marked), ...melds, upright(norths)].filter(
      ({ length }) => length,
    ),
  )
const river = fc
  .tuple(fc.nat(30), fc.nat(30), some(30))
  .map(([count, riichi, marked]) => withMarks(withPose(upright(count), riichi, 'sideways'), marked))
const seat = (side) =>
  fc.record({
    side: fc.constant(side),
    name: fc.constantFrom('East', 'South', '東家'),
    score: fc.constantFrom(undefined, '0', '25,000', '−100,000'),
    riichi: fc.boolean(),
    river,
    hand: side === 0 ? fc.nat(4).map((norths) => (norths ? [upright(norths)] : [])) : hand,
  })
const table = fc.record({
  seats: fc.tuple(...[0, 1, 2, 3].map(seat)),
  round: fc.constantFrom('', 'South 4', '南4局'),
  counters: fc.subarray(['12 honba', '2 riichi sticks']),
  dora: fc.nat(5).map(upright),
  doraLabel: fc.constant('Dora indicator'),
})

it('keeps every hand, river, stick and line of a table on the felt and clear of the others', () => {
  fc.assert(
    fc.property(hand, table, (groups, drawn) => {
      const drawing = inlineSvg({ groups, table: drawn }, '')
      const shapes = shapesOf(drawing).map((shape) => ({ ...shape, spans: spans(shape) }))
      expect(shapes.length).toBeGreaterThanOrEqual(4 + drawn.seats.flatMap(({ river }) => river).length)
      const describe = ({ name, spans }) => `${name} at ${spans.flat().map(Math.round)}`
      const clashes = shapes.flatMap((one, index) =>
        shapes
          .slice(index + 1)
          .filter((other) => one.parent !== other.parent && overlap(one, other))
          .map((other) => `${describe(one)} and ${describe(other)}`),
      )
      expect(clashes).toEqual([])

      const [x, y, width, height] = drawing.properties.viewBox.split(' ').map(Number)
      const isOutside = ({ spans: [across, down] }) =>
        across[0] < x || across[1] > x + width || down[0] < y || down[1] > y + height
      expect(shapes.filter(isOutside).map(describe)).toEqual([])
    }),
    { numRuns: 100 },
  )
})
