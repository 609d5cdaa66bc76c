// Reads a hand's moves. A turn runs from its seat to the next one, so commas and line breaks are only for the eye.
import { error, quote } from '../diagnostics.ts'
import { badValue } from '../rules/check.ts'
import { WINDS } from '../tiles/winds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { MoveSpellings, MoveWord, ParsedMoves, WrittenMove } from '../types/replay.ts'
import type { Wind } from '../types/situation.ts'
import { TABLE_WORDS, type Token, tokensOf } from './words.ts'

/** The least and the most tiles that a word takes. Any other takes none. */
// prettier-ignore
const TILE_COUNTS: Partial<Record<MoveWord, readonly [number, number]>> = {
  draw: [1, 1], cut: [0, 1], riichi: [0, 1], chi: [2, 3], pon: [1, 3], kan: [0, 4], indicator: [1, 1], tsumo: [0, 14], ron: [0, 14],
}
// prettier-ignore
const EXAMPLES: Partial<Record<MoveWord, string>> = {
  chi: 'S chi 345m 9p', pon: 'N pon 1z 9p', kan: 'E 3p kan 5m', indicator: 'indicator 3p', riichi: 'W 4p riichi 7s',
}
const A_TURN = 'E 5m 9p'

const seatOf = ({ word }: Token): number => WINDS.indexOf(word as Wind)
const beginsTurn = (token: Token): boolean => seatOf(token) >= 0 || TABLE_WORDS.includes(token.word as MoveWord)

/** The word that a tile with none stands for: `E 5m 9p` is `E draw 5m cut 9p`. */
function impliedAfter(last: WrittenMove | undefined): MoveWord | undefined {
  if (!last || last.type === 'kan' || last.type === 'kita') return 'draw'
  return last.type === 'draw' || last.type === 'chi' || last.type === 'pon' ? 'cut' : undefined
}

/** Adds one turn's moves, or returns why its tokens are no turn. */
function readTurn(tokens: readonly Token[], moves: WrittenMove[]): string | undefined {
  const span = { start: tokens[0]!.start, end: tokens.at(-1)!.end }
  if (!beginsTurn(tokens[0]!)) return `Begin it with its seat, as in ${A_TURN}.`
  const seat = seatOf(tokens[0]!) < 0 ? undefined : seatOf(tokens[0]!)
  let last: WrittenMove | undefined
  let isBare = false
  for (let at = seat === undefined ? 0 : 1; at < tokens.length; at++) {
    isBare = !tokens[at]!.word
    let type = (tokens[at]!.word as MoveWord | undefined) ?? impliedAfter(last)
    if (!type || (seat === undefined && last)) return `It has too much for one turn. Begin the next with its seat.`
    const [least, most] = TILE_COUNTS[type] ?? [0, 0]
    if (!isBare && most > 0 && tokens[at + 1]?.tiles) at++
    let { tiles } = tokens[at]!
    if ((tiles?.length ?? 0) < least || (tiles?.length ?? 0) > most) {
      return `Write it like ${EXAMPLES[type] ?? A_TURN}, with a space between a draw and its discard.`
    }
    if (type === 'tsumo' && tiles?.length === 1 && impliedAfter(last) === 'draw') {
      // `E tsumo 5m` wins on that draw, and `E tsumo 5m 9p` only draws it.
      if (at === tokens.length - 1) moves.push({ type: 'draw', seat, tiles, span })
      else type = 'draw'
    }
    // `W 4p 7s riichi` is `W 4p riichi 7s`.
    if (type === 'riichi' && !tiles && last?.type === 'cut') tiles = moves.pop()!.tiles
    moves.push((last = { type, seat, tiles, span }))
  }
  if (!last) return `A seat needs its move, as in ${A_TURN}. The winds as tiles are 1z to 4z.`
  // `S 3s` discards its draw.
  if (isBare && last.type === 'draw') moves.push({ type: 'cut', seat, tiles: undefined, span })
  return undefined
}

/** Reads the text of `moves=`, such as `E 5m 9p, S 3s, W ron`. It judges no move. Never throws. */
export function parseMoves(text: string, spellings?: MoveSpellings): ParsedMoves {
  if (typeof text !== 'string') return { moves: [], diagnostics: [badValue('moves', text, `text, such as ${A_TURN}`)] }
  const diagnostics: Diagnostic[] = []
  const tokens = tokensOf(text, spellings instanceof Map ? spellings : undefined, diagnostics)
  const moves: WrittenMove[] = []
  if (diagnostics.length > 0) return { moves, diagnostics }
  for (let first = 0, next = 1; first < tokens.length; next++) {
    if (next < tokens.length && !beginsTurn(tokens[next]!)) continue
    const why = readTurn(tokens.slice(first, next), moves)
    const span = { start: tokens[first]!.start, end: tokens[next - 1]!.end }
    if (why) diagnostics.push(error('bad-move', span, `${quote(text.slice(span.start, span.end))} is no move. ${why}`))
    first = next
  }
  return { moves, diagnostics }
}
