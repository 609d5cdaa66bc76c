import type { Element } from 'hast'
import { stick } from './bamboo.ts'
import { feather } from './bird.ts'
import { body, FACE_HEIGHT, FACE_WIDTH } from './body.ts'
import { coin, petals } from './circles.ts'
import { carving, glyph } from './faces.ts'
import { lettering } from './lettering.ts'
import { dashes, outline, redFace, shade } from './overlays.ts'
import { BLACK, BLUE } from './palette.ts'
import { sign } from './signs.ts'
import { group, ID_PREFIX, use } from './svg.ts'

const MOTIFS: Readonly<Record<string, () => Element>> = {
  up: () => body(false, false),
  down: () => body(false, true),
  'up-side': () => body(true, false),
  'down-side': () => body(true, true),
  man: () => glyph('萬'),
  coin,
  petals,
  stick,
  feather,
}

const OVERLAYS = { mark: outline, tsumogiri: shade, called: dashes } as const

export type Overlay = keyof typeof OVERLAYS

const HONOUR_INDEXES = ['', 'E', 'S', 'W', 'N', 'Wh', 'G', 'R']

/** The faces that a reader can't count or read without help: kanji, the bird and the labels. */
const NEEDS_INDEX = /\dm|[1-7]z|1s|[4-9]x/

/** The name of a whole tile: `5m`, `5m-side`, and with a corner numeral `5m-n` and `5m-n-side`. */
export function tileName(face: string, sideways: boolean, numerals: boolean): string {
  return face + (numerals && NEEDS_INDEX.test(face) ? '-n' : '') + (sideways ? '-side' : '')
}

/** The carving, moved aside to make room for a numeral or letter in the corner. */
function indexed(face: string, art: Element[]): Element[] {
  const digit = Number(face[0])
  const index = face[1] === 'z' ? HONOUR_INDEXES[digit]! : String(digit || 5)
  const left = index[0] === 'W' ? -26 : -31
  return [
    group({ transform: 'translate(7 11)scale(.82)' }, ...art),
    group(
      { transform: 'scale(1.2)' },
      lettering(
        index,
        [
          [left, -44],
          [left + 26, -44],
        ],
        face[1] === 'm' ? BLUE : BLACK,
        5,
      ),
    ),
  ]
}

/** Keeps the left and bottom edges of a sideways tile where an upright one has them. */
function lying(...parts: Element[]): Element {
  const shift = (FACE_HEIGHT - FACE_WIDTH) / 2
  return group({ transform: `translate(${shift} ${shift})` }, ...parts)
}

function tile(face: string, numerals: boolean, sideways: boolean): Element {
  const isSign = face[1] === 'x'
  const base = isSign ? [] : [use((face === '0z' ? 'down' : 'up') + (sideways ? '-side' : ''))]
  if (/^0[mps]/.test(face)) base.push(redFace(sideways))
  const carved = face === '0z' || face === '5z' ? [] : [use(`${face}-art`)]
  const art = isSign ? [sign(Number(face[0]), numerals)] : numerals ? indexed(face, carved) : carved
  if (!sideways) return group({}, ...base, ...art)
  return lying(...base, group({ transform: 'rotate(-90)' }, ...art))
}

function overlay(name: string): Element | undefined {
  const draw = OVERLAYS[name.replace('-side', '') as Overlay]
  return draw && (name.endsWith('-side') ? lying(draw(true)) : draw(false))
}

/** What the id `mjt-NAME` stands for, on every page. */
export function definition(name: string): Element {
  const face = name.slice(0, 2)
  const art = name.endsWith('-art')
    ? carving(face)!
    : (MOTIFS[name]?.() ?? overlay(name) ?? tile(face, name.includes('-n'), name.endsWith('-side')))
  return { ...art, properties: { id: ID_PREFIX + name, ...art.properties } }
}
