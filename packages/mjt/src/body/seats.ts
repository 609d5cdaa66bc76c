// Players' names, and seats, which are winds or those names.
import { WIND_NAMES, WINDS, type Wind } from '@tilemark/core'
import { fold } from '@tilemark/shared'
import { error, plain, quote, unknownWord } from '../diagnostics.ts'
import { anyOf } from '../languages/spellings/lexicon.ts'
import type { Diagnostic } from '../types.ts'
import type { Names, Reader, ValueType } from './option.ts'
import { pieceOf, type Piece } from './outline.ts'
import { itemsOf, refuse } from './values.ts'
import { readWind } from './words.ts'

const LONGEST_NAME = 40
const QUOTED = /^(?:["“”„＂][^]*["”“＂]|「[^]*」)$/
/** One item between commas. In quotes it may hold a comma itself, as in `A, "B, red"`. */
const ITEM = /(?<=^|[,，、])(?:\s*(?:["“”„＂][^"“”＂]*["”“＂]|「[^」]*」)\s*(?=$|[,，、])|[^,，、]*)/g
const AND = new RegExp(`^${anyOf('and')}$`)

/** `白 鶴` is `白鶴`, and `bear` is `Bear`. */
export const nameKey = (name: string): string => fold(name).replace(/\s/g, '')

const isLetterOfWind = (text: string): boolean => /^[eswn]$/.test(fold(text))

function itemsWithQuotes({ text, span }: Piece): Piece[] {
  return Array.from(text.matchAll(ITEM), (item) => pieceOf(item[0], span.start + item.index))
}

function decoded(bytes: string): string {
  try {
    return decodeURIComponent(bytes)
  } catch {
    return bytes
  }
}

/** In quotes, `%7C` is `|`. Marks that turn the direction of text would reach beyond the name. */
function nameIn(text: string): string {
  const name = QUOTED.test(text) ? text.slice(1, -1).replace(/(?:%[\da-f]{2})+/gi, decoded) : text
  return plain(name.replace(/\p{Bidi_C}/gu, ''))
}

function whyNoName(text: string, earlier: readonly string[]): string | undefined {
  const name = nameIn(text)
  if (name === '') return 'A name is empty. Give one for each player.'
  if ([...name].length > LONGEST_NAME) return `A name has at most ${LONGEST_NAME} characters. Shorten ${quote(name)}.`
  if (earlier.some((other) => nameKey(other) === nameKey(name))) {
    return `Two players are named ${quote(name)}. Add something that tells them apart.`
  }
  if (QUOTED.test(text)) return undefined
  if (/^["“”„＂]/.test(text))
    return 'This quote is not closed. Inside a name, write %22 for ", %7C for | and %3B for ;.'
  if (/[=:＝：]/.test(text)) return `Put "|" before an option or, if ${quote(text)} is a name, put it in quotes.`
  if (!isLetterOfWind(text)) return undefined
  return `${text} always means a wind. For a player of that name, write "${text}" with its quotes, here and wherever you mean the player.`
}

export const readNames: Reader<Names> = (value, option, problems) => {
  const names: string[] = []
  for (const { text, span } of itemsWithQuotes(value)) {
    const why = whyNoName(text, names)
    if (why) {
      problems.push(error('bad-names', why, text ? span : value.span))
      return undefined
    }
    names.push(nameIn(text))
  }
  if (names.length === 3 || names.length === 4) return names
  const message = `names= takes a name for each player, from East, with commas between, and has ${names.length}. Put a name with a comma in quotes. For example: ${option.example}`
  problems.push(error('bad-names', message, value.span))
  return undefined
}

function seatOfName(text: string, names: Names | undefined): Wind | undefined {
  if (!names || isLetterOfWind(text)) return undefined
  return WINDS[names.findIndex((name) => nameKey(name) === nameKey(nameIn(text)))]
}

/** A wind in any spelling, or a player's name. */
export const readSeat: Reader<Wind> = (value, option, problems, names) => {
  const { text, span } = value
  const [named, wind] = [seatOfName(text, names), QUOTED.test(text) && names ? undefined : readWind(text)]
  if (named && wind && named !== wind) {
    const message = `${quote(text)} is a wind, and also the player at ${WIND_NAMES[WINDS.indexOf(named)]}. Write ${wind} for the wind, or "${text}" with its quotes for the player.`
    problems.push(error('ambiguous-seat', message, span))
    return undefined
  }
  if (named ?? wind) return named ?? wind
  if (!names) return refuse(value, option, 'a wind: E, S, W or N, or a name from names=', problems)
  // The names are not known, over an error that is reported elsewhere. This tag is then not evaluated.
  if (names.length === 0) return 'E'
  const advice = `Write a wind, or one of: ${names.join(', ')}.`
  problems.push(unknownWord('unknown-player', `No player is named ${quote(text)}.`, value, names, advice))
  return undefined
}

/** `ES` or `東南` is a seat for each letter. Beside names, `New` is more likely a slip in one. */
function lettersOf(word: Piece, names: Names | undefined): Piece[] {
  const isRun = !readWind(word.text) && [...word.text].every(readWind) && !(names && /[a-z]/.test(word.text))
  return isRun ? itemsOf(word, /./gu) : [word]
}

/** `E, S`, `E and S`, `ES` or `Fox, Owl`. */
export const readSeats: Reader<readonly Wind[]> = (value, option, problems, names) => {
  const unlessName = (piece: Piece, cut: (whole: Piece) => Piece[]): Piece[] =>
    names && (seatOfName(piece.text, names) ?? QUOTED.test(piece.text)) ? [piece] : cut(piece)
  const words = (names ? itemsWithQuotes(value) : itemsOf(value))
    .flatMap((item) => unlessName(item, (whole) => itemsOf(whole, /[^\s/・+]+/g).filter(({ text }) => !AND.test(text))))
    .flatMap((word) => unlessName(word, (whole) => lettersOf(whole, names)))
  const found: Diagnostic[] = []
  const seats = words.flatMap((word) => readSeat(word, option, found, names) ?? [])
  if (found.length === 0 && seats.length > 0) return [...new Set(seats)]
  if (!names || !found[0]) return refuse(value, option, 'seats: E, S, W or N, or names from names=', problems)
  problems.push(found[0])
  return undefined
}

export const ONE_SEAT: ValueType<Wind> = { kind: 'wind', values: WINDS, takesNames: true, read: readSeat }
export const SEAT_LIST = { values: WINDS, takesNames: true, read: readSeats } as const
