// The whole table as one scene, about its centre. Each seat is laid out as the bottom one, and then turned to its side.
import type { Element } from 'hast'
import { FACE_HEIGHT, FACE_WIDTH, TILE_HEIGHT } from '../art/body.ts'
import { box, circle, element, group } from '../art/svg.ts'
import { drawRows } from './drawing.ts'
import { compose, riverRows, slotsOf, type Row, type Scene } from './layout.ts'
import { textWidth } from './note.ts'
import { round } from './size.ts'
import type { DrawnSeat, DrawnTable, DrawnTile, DrawOptions } from './types.ts'

/** Half the side of the centre, which is as wide as a river's row with a sideways tile. */
const CENTRE = 400
const GAP = 20
const ROW_HEIGHT = TILE_HEIGHT + 4
const LEAST_ROWS = 2
const MARGIN = 30
/** The player's hand is the largest thing, and the other hands the smallest. */
const [OWN_SCALE, OTHER_SCALE] = [1.22, 0.88]
const OTHER_BAND = GAP + OTHER_SCALE * TILE_HEIGHT + MARGIN

const COLOURS = {
  felt: '#2c5f52',
  rim: '#1d4037',
  panel: '#16302a',
  text: '#f6f2e6',
  quiet: '#b9cbc3',
  dealer: '#ffc857',
}
const RIICHI_DOT = '#d7352a'
const FONT = "Helvetica,Arial,'Liberation Sans','DejaVu Sans',sans-serif"
/** How far each side is turned: the player's, the next one's, the one across, and the one before. */
const TURNS = [0, -90, 180, 90]

function turned(side: number, ...children: Element[]): Element {
  return group(side ? { transform: `rotate(${TURNS[side]})` } : {}, ...children)
}

/** A scene with the left end of its first row's top at x and y. */
function placed({ uses }: Scene, x: number, y: number, scale: number = 1): Element {
  const [left, top] = [x + (scale * FACE_WIDTH) / 2, y + (scale * FACE_HEIGHT) / 2].map(round)
  return group({ transform: `translate(${left} ${top})${scale === 1 ? '' : ` scale(${round(scale)})`}` }, ...uses)
}

/** One row, centred under `y`, at the largest scale up to `most` that fits in `room`. */
function fitted(row: Row, y: number, most: number, room: number, numerals: boolean): Element {
  const scene = compose([row], numerals)
  const scale = Math.min(most, room / scene.width)
  return placed(scene, (-scale * scene.width) / 2, y + (most - scale) * TILE_HEIGHT, scale)
}

/** A centred line, made smaller if it would be wider than `room`. The space keeps words apart when it is copied. */
function line(text: string, y: number, size: number, room: number, fill: string, bold: boolean = false): Element {
  const fontSize = Math.min(size, Math.floor(room / textWidth(text)))
  return element('text', { y, fontSize, fill, ...(bold && { fontWeight: 700 }) }, [{ type: 'text', value: `${text} ` }])
}

function riichiStick(y: number): Element[] {
  return [box(330, y - 13, y + 13, 13, { fill: COLOURS.text }), circle(9, { cy: y, fill: RIICHI_DOT })]
}

/** The wind and the score, on the seat's edge of the centre. The one across is not turned on its head. */
function nameplate({ side, name, score, isDealer }: DrawnSeat): Element {
  const [size, y] = [84, CENTRE - 82]
  const text = score ? `${name} ${score}` : name
  const fill = isDealer ? COLOURS.dealer : COLOURS.text
  const baseline = (side === 2 ? -y : y) + Math.round(0.35 * size)
  return turned(side === 2 ? 0 : side, line(text, baseline, size, 2 * (CENTRE - 130), fill, side === 0))
}

function middle({ round: title, counters, dora, doraLabel }: DrawnTable, numerals: boolean): Element[] {
  const room = 2 * (CENTRE - 150)
  const scale = 0.92
  const parts: [height: number, draw: (top: number) => Element][] = []
  if (title) parts.push([104, (top) => line(title, top + 82, 100, room, COLOURS.text, true)])
  for (const text of counters) parts.push([66, (top) => line(text, top + 54, 64, room, COLOURS.quiet)])
  if (dora.length > 0) {
    parts.push([scale * TILE_HEIGHT + 12, (top) => fitted(slotsOf([dora]), top + 12, scale, room, numerals)])
    parts.push([58, (top) => line(doraLabel, top + 54, 58, room, COLOURS.quiet)])
  }
  let top = -parts.reduce((sum, [height]) => sum + height, 0) / 2
  return parts.map(([height, draw]) => draw(Math.round((top += height) - height)))
}

function drawSeat(seat: DrawnSeat, reach: number, numerals: boolean): Element {
  const { side, river, hand, riichi } = seat
  const rows = riverRows(river)
  return turned(
    side,
    ...(rows.length > 0 ? [placed(compose(rows, numerals), GAP - CENTRE, CENTRE + GAP)] : []),
    ...(riichi ? riichiStick(CENTRE - 26) : []),
    ...(side > 0 ? [fitted(slotsOf(hand), reach + GAP, OTHER_SCALE, 2 * reach - 4 * GAP, numerals)] : []),
  )
}

/** `hand` is the player's, which lies at the bottom with what its seat set aside. */
function composeTable(hand: Row, table: DrawnTable, numerals: boolean): Scene {
  const rows = Math.max(LEAST_ROWS, ...table.seats.map(({ river }) => riverRows(river).length))
  // From the middle to the far edge of the rivers.
  const reach = CENTRE + GAP + rows * ROW_HEIGHT
  const half = Math.round(reach + OTHER_BAND)
  const aside = slotsOf([hand.map(({ tile }) => tile), ...table.seats[0]!.hand]).slice(hand.length)
  const own = [...hand, ...aside]
  const handTop = reach + 2 * GAP
  const bottom = own.length > 0 ? Math.round(handTop + OWN_SCALE * TILE_HEIGHT + MARGIN) : half
  const text = { fontFamily: FONT, textAnchor: 'middle', style: 'user-select:none' }
  const uses = [
    box(2 * half - 12, 6 - half, bottom - 6, 56, { fill: COLOURS.felt, stroke: COLOURS.rim, strokeWidth: 12 }),
    box(2 * CENTRE, -CENTRE, CENTRE, 44, { fill: COLOURS.panel }),
    group(text, ...table.seats.map(nameplate), ...middle(table, numerals)),
    ...table.seats.map((seat) => drawSeat(seat, reach, numerals)),
    ...(own.length > 0 ? [fitted(own, handTop, OWN_SCALE, 2 * (half - MARGIN), numerals)] : []),
  ]
  const [width, height] = [2 * half, half + bottom]
  return { uses, viewBox: `${-half} ${-half} ${width} ${height}`, width, height }
}

/** The whole table, with the player's hand in `groups`. */
export function drawTable(groups: readonly (readonly DrawnTile[])[], table: DrawnTable, options: DrawOptions): Element {
  return drawRows([], { ...options, scene: composeTable(slotsOf(groups), table, options.numerals ?? false) })
}
