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

/** `0x` to `3x` are arrows and `4x` to `9x` labels, which read downwards in kana or in Latin letters. */
export function sign(digit: number, latin: boolean): Element {
  const arrow = ARROWS[digit]
  if (arrow) return penPath(arrow, ARROW, 15)
  const [kana, word, fill] = LABELS[digit - ARROWS.length]!
  const [text, step, weight] = latin ? [word, word.length > 5 ? 20 : 26, 5.5] : [kana, 60, 8]
  const start = (step * (1 - text.length)) / 2
  const scale = Math.min(latin ? 1.7 : 1.2, 148 / (step * text.length)).toFixed(2)
  return group(
    {},
    box(100, -76, 92, 26, { fill }),
    group(
      { transform: latin ? `translate(0 8)rotate(90)scale(${scale} 1.7)` : `translate(0 8)scale(1.15 ${scale})` },
      lettering(text, latin ? [start, 0] : [0, start], latin ? [step, 0] : [0, step], LABEL_TEXT, weight),
    ),
  )
}
