import type { Element } from 'hast'
import { penPath, type Place } from './svg.ts'

// Pen strokes, each relative to its letter's centre. Latin letters and digits fill 16 by 26, kana 52 by 44.
const STROKES: Readonly<Record<string, string>> = {
  1: 'm-5-8 7-5v26',
  2: 'm-8-7c1-9 17-8 15 2-1 6-10 11-15 18h16',
  3: 'm-7-13h14l-8 10c13 0 11 24-7 14',
  4: 'm4 13v-26l-13 19h18',
  5: 'm7-13h-12l-2 12c19-8 19 21-1 12',
  6: 'm5-13q-12 2-13 17a8 8 0 1 0 0-1',
  7: 'm-8-13h16l-10 26',
  8: 'm0-1c-11-4-7-12 0-12s11 8 0 12c-13 4-8 14 0 14s13-10 0-14',
  9: 'm-5 13q12-2 13-17a8 8 0 1 0 0 1',
  A: 'm-9 13 9-26 9 26m-3-7h-12',
  C: 'm8-10c-21-13-21 33 0 20',
  E: 'm7-13h-14v26h14m-2-13h-12',
  G: 'm8-10c-23-13-23 34 1 21v-10h-7',
  H: 'm-8-13v26m0-13h16m0-13v26',
  I: 'm0-13v26',
  K: 'm-7-13v26m15-26-14 14m4-4 10 16',
  M: 'm-10 13v-26l10 18 10-18v26',
  N: 'm-8 13v-26l16 26v-26',
  O: 'm0-13c-12 0-12 26 0 26s12-26 0-26',
  P: 'm-7 13v-26h5c14 0 14 15 0 15h-5',
  R: 'm-7 13v-26h5c13 0 13 14 0 14h-5m7 0 8 12',
  S: 'm7-11c-13-7-21 7-7 11s6 18-8 11',
  T: 'm-9-13h18m-9 0v26',
  U: 'm-8-13v17c0 12 16 12 16 0v-17',
  W: 'm-13-13 6 26 7-22 7 22 6-26',
  h: 'm-6-13v26m0-13c4-7 12-5 12 1v12',
  チ: 'm18-22q-16 6-36 6m-8 15h52m-25-15q4 30-17 38',
  // The long vowel, as it is written in a column.
  ー: 'm0-19v38',
  ポ: 'm-26-10h36m-12-12v44h-6m-8-21-9 15m37-15 9 15m2-43a6 6 0 1 0 1 0',
  ン: 'm-23-18 13 9m-12 29q36-3 47-33',
  カ: 'm-24-10h46q1 24-5 31h-9m-10-43q1 32-21 44',
  ツ: 'm-23-17 5 13m14-16 5 13m23-11q-3 33-37 39',
  モ: 'm-20-19h40m-46 17h52m-31-17v32q0 7 8 7h19',
  ロ: 'm-22 21v-39h44v39m0-4h-44',
  リ: 'm-16-20v23m32-23v16q0 21-23 26',
}

/** Writes each letter of `text` with its centre at its place. */
export function lettering(text: string, places: readonly Place[], colour: string, weight: number): Element {
  return penPath(
    [...text].map((letter, index) => `M${places[index]!.join(' ')}${STROKES[letter]}`).join(''),
    colour,
    weight,
  )
}
