import type { Span } from '@tilemark/core'
import type { Tag } from '../types.ts'

/** A piece of a tag's body, without the spaces around it. */
export interface Piece {
  readonly text: string
  readonly span: Span
}

export interface OutlinedOption extends Piece {
  readonly name: Piece
  /** Absent for a flag; empty when nothing follows the `=`. */
  readonly value?: Piece
}

/** A body cut into its parts, none of them read yet. */
export interface Outline {
  /** The tile string, or `@name`. Empty if the body begins with an option. */
  readonly subject: Piece
  readonly options: readonly OutlinedOption[]
}

const SEPARATOR = String.raw`\\?\||[;｜；]`
/** After "=", typographers curl a quote either way, or not at all. */
const QUOTED = `["“”„][^]*?["”“]|['‘’][^]*?['’‘]|「[^]*?」`
const SPACE = /[\s\u200b-\u200d\u2060]/
const EQUALS = /[=:＝：]/
const NAMED_VALUE = /^[a-zａ-ｚ][a-zａ-ｚ _-]+[=:＝：]/i

/** Matches one part and its separator. A separator inside a wholly quoted caption is text. */
function partPattern(separator: string): RegExp {
  const caption = String.raw`\s*caption\s*[=:＝：]\s*(?:${QUOTED})\s*?`
  return new RegExp(`(${caption}|[^]*?)(?:${separator}|$)`, 'giy')
}

const TAG_PART = /* @__PURE__ */ partPattern(SEPARATOR)
const FENCE_PART = /* @__PURE__ */ partPattern(`${SEPARATOR}|[\r\n]`)

export function pieceOf(text: string, offset: number): Piece {
  let start = 0
  let end = text.length
  while (start < end && SPACE.test(text[start]!)) start++
  while (end > start && SPACE.test(text[end - 1]!)) end--
  return { text: text.slice(start, end), span: { start: offset + start, end: offset + end } }
}

function outlineOption(piece: Piece): OutlinedOption {
  const { text, span } = piece
  const equals = text.search(EQUALS)
  if (equals < 0) return { text, span, name: piece }
  const name = pieceOf(text.slice(0, equals), span.start)
  return { text, span, name, value: pieceOf(text.slice(equals + 1), span.start + equals + 1) }
}

/** Prettier puts a backslash before `*` and `_` in Markdown's text. */
function unescaped(piece: Piece): Piece {
  return { ...piece, text: piece.text.replace(/\\([*_])/g, '$1') }
}

const MOVES = /^moves\s*[=:＝：]/i
/** A line that is an option, or a flag such as `numerals`. The colon of `E: 5m 9p` makes none. */
const NO_MOVES = /^.[^=:＝：]+[=:＝：]|^(?!ryuukyoku)[a-z\d][\w.-]+$/i

/** `moves=` runs on over semicolons, and over the lines of a fence. */
function joinMoves(pieces: readonly Piece[], body: string): Piece[] {
  const joined: Piece[] = []
  for (const piece of pieces) {
    const last = joined.at(-1)
    const runsOn = last && MOVES.test(last.text) && /^[\s;；]*$/.test(body.slice(last.span.end, piece.span.start))
    const start = runsOn && !NO_MOVES.test(piece.text) ? joined.pop()!.span.start : undefined
    joined.push(start === undefined ? piece : pieceOf(body.slice(start, piece.span.end), start))
  }
  return joined
}

/** Cuts a body at its separators. It judges nothing, so an editor can use it on a half-typed tag. */
export function outlineTag({ body, form }: Tag): Outline {
  const start = form === 'fence' ? body.length - body.trimStart().length : 0
  const parts = body.slice(start).matchAll(form === 'fence' ? FENCE_PART : TAG_PART)
  const pieces = Array.from(parts, (part) => pieceOf(part[1]!, start + part.index))
  const subject = NAMED_VALUE.test(pieces[0]!.text) ? pieceOf('', pieces[0]!.span.start) : pieces.shift()!
  const written = pieces.filter((piece) => piece.text !== '')
  const options = joinMoves(written, body).map(outlineOption)
  if (form === 'fence' || !body.includes('\\')) return { subject, options }
  return {
    subject: unescaped(subject),
    options: options.map(({ name, value, ...option }) => ({
      ...option,
      name: unescaped(name),
      ...(value && { value: unescaped(value) }),
    })),
  }
}
