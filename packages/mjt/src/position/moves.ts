// The options of a whole hand: its moves, and the moment of it that a tag is about.
import { parseMoves, type MoveSpellings, type MoveWord, type Wind, type WrittenMove } from '@tilemark/core'
import { fold } from '@tilemark/shared'
import { defineOption, type Reader } from '../body/option.ts'
import { pieceOf } from '../body/outline.ts'
import { readSeat } from '../body/seats.ts'
import { refuse } from '../body/values.ts'
import { readCount } from '../body/words.ts'
import { placeIn, plain } from '../diagnostics.ts'
import { anyOf, SPELLINGS } from '../languages/spellings/lexicon.ts'
import type { Diagnostic } from '../types.ts'

export interface WrittenMoves {
  readonly moves: readonly WrittenMove[]
  /** The moves' spans count from the start of this text. */
  readonly text: string
  /** Where that text begins in the body that has it. */
  readonly start: number
}

let spellings: MoveSpellings | undefined

/** The words of `play=`, and those that only a whole hand needs, in every language. */
function moveSpellings(): MoveSpellings {
  const lists = SPELLINGS.flatMap(({ keywords: { draw, cut, riichi, chi, pon, kan }, moves }) => [
    ...Object.entries({ draw, cut, riichi, chi, pon, kan }),
    ...Object.entries(moves),
  ])
  return new Map(lists.flatMap(([word, list]) => list?.split(', ').map((one) => [one, word as MoveWord | Wind]) ?? []))
}

const readMoves: Reader<WrittenMoves> = (value, option, problems) => {
  const { moves, diagnostics } = parseMoves(value.text, (spellings ??= moveSpellings()))
  problems.push(...diagnostics.map((found) => placeIn(found, value.span)))
  if (diagnostics.length > 0) return undefined
  if (moves.length === 0) return refuse(value, option, 'the turns of a hand', problems)
  return { moves, text: value.text, start: value.span.start }
}

/** These pointed at the tiles, or went on from the hand, of another moment. */
const OF_ANOTHER_MOMENT = ['seat', 'play', 'cut', 'mark', 'dim', 'labels', 'only', 'choices', 'answer', 'blocks']

export const MOVES = defineOption<WrittenMoves>({
  example: 'moves=E 5m 9p, S 3s, W pon 3s 1z',
  summary: 'A whole hand from the deal, beside the hands as dealt and dora-indicator=',
  read: readMoves,
  plain: ({ text }) => plain(text),
})

export type At = { readonly seat: Wind; readonly turn: number } | 'end'

const END = new RegExp(`^${anyOf('end')}$`)
/** `S7`, `South, 7th turn` or `南家7巡目`. The turn is the last number. */
const SEAT_AND_TURN = /^(.+?)[\s,、:-]*((?:turn\s*)?(?:\p{Nd}+|[一二三四五六七八九十]+)\P{Nd}*)$/u

const readAt: Reader<At> = (value, option, problems, names) => {
  if (END.test(fold(value.text))) return 'end'
  const [, who = '', when = ''] = SEAT_AND_TURN.exec(value.text) ?? []
  const found: Diagnostic[] = []
  const [seat, turn] = [
    readSeat(pieceOf(who, value.span.start), option, found, names),
    readCount(when.replace(/^turn/, ''), 'turn'),
  ]
  if (names && turn && found[0]) return void problems.push(found[0])
  return seat && turn ? { seat, turn } : refuse(value, option, 'a seat and the number of its discard, or end', problems)
}

export const AT = defineOption<At>({
  example: 'at=S7',
  summary: "A moment of moves=: just before that seat's seventh discard, or end",
  read: readAt,
  takesNames: true,
  plain: (at) => (at === 'end' ? at : `${at.seat}${at.turn}`),
  ends: OF_ANOTHER_MOMENT,
})
