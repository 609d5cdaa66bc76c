import type { Element } from 'hast'
import { lettering } from './lettering.ts'
import { ARROW, CALL, LABEL_TEXT, RIICHI, WIN } from './palette.ts'
import { box, group, penPath } from './svg.ts'

const ARROWS = [
  'M0 62V-46m-34 34 34-36 34 36',
  'M0-46V62m-34-34 34 36 34-36',
  'M42 8h-82m32-34-34 34 34 34',
  'M-42 8h82m-32-34 34 34-34 34',
]

const LABELS = [
  ['チー', 'CHII', CALL],
  ['ポン', 'PON', CALL],
  ['カン', 'KAN', CALL],
  ['ツモ', 'TSUMO', WIN],
  ['ロン', 'RON', WIN],
  ['リーチ', 'RIICHI', RIICHI],
] as const

/** Letters side by side, turned to read downwards. */
function latinWord(word: string): Element {
  const widths: number[] = [...word].map((letter) => (letter === 'I' ? 11 : letter === 'M' ? 30 : 26))
  const length = widths.reduce((sum, width) => sum + width)
  let x = -length / 2
  const places = widths.map((width) => [Math.round((x += width) - width / 2), 0] as const)
  const scale = Math.min(1.6, 146 / length).toFixed(2)
  return group({ transform: `translate(0 8)rotate(90)scale(${scale} 1.6)` }, lettering(word, places, LABEL_TEXT, 5.5))
}

function kanaColumn(kana: string): Element {
  const places = [...kana].map((_, index) => [0, 60 * index - 30 * (kana.length - 1)] as const)
  const scale = kana.length > 2 ? '1.1 .82' : '1.15'
  return group({ transform: `translate(0 8)scale(${scale})` }, lettering(kana, places, LABEL_TEXT, 8.5))
}

/** `0x` to `3x` are arrows and `4x` to `9x` labels, in kana or in Latin letters. */
export function sign(digit: number, latin: boolean): Element {
  const arrow = ARROWS[digit]
  if (arrow) return penPath(arrow, ARROW, 15)
  const [kana, word, fill] = LABELS[digit - ARROWS.length]!
  return group({}, box(100, -76, 92, 22, { fill }), latin ? latinWord(word) : kanaColumn(kana))
}
