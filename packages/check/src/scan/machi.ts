import { HandError, parseTiles, waits, type Span } from '@tilemark/core'
import type { Diagnostic } from '@tilemark/mjt'
import type { ScannedPage } from '../types.ts'
import { Excerpt } from '@tilemark/shared'
import { hide, matchBraces, UNKNOWN } from './wiki-markup.ts'

interface Argument extends Span {
  readonly text: string
}

const OPENER = /\{\{\s*(?:template\s*:\s*)?machi\s*(?=\|)/iy
/** Bounds the work on templates that nest. A real one is a tenth of this. */
const LONGEST = 2000
const WIN = /\b(?:agari|ron|tsumo|wins?|winning|won)\b|和了|[あ上和]がり|アガリ|ロン|ツモ|自摸/i

/**
 * riichi.wiki's `{{machi|pattern=...|tiles called=...|tilewaits=...|yasume=...}}`, as the tag that claims the same:
 * `pattern called | waits=tilewaits yasume`. Where `wait status` names a win, the tiles given are only some of the waits.
 */
export function scanMachi(text: string, span: Span): ScannedPage | undefined {
  OPENER.lastIndex = span.start
  if (span.end - span.start > LONGEST || !OPENER.test(text)) return undefined
  const named = readArguments(text, { start: OPENER.lastIndex + 1, end: span.end - 2 })
  const pick = (...names: string[]): Argument[] => names.flatMap((name) => named.get(name) ?? [])
  const hand = pick('pattern', 'tiles called')
  const stated = pick('tilewaits', 'yasume')
  if (!named.has('pattern') || [...hand, ...stated].some((value) => value.text.includes(UNKNOWN))) return undefined

  const body = append(new Excerpt(), '', hand)
  const won = WIN.test(named.get('wait status')?.text ?? '')
  const diagnostics = won ? stated.flatMap((tiles) => checkWinningTiles(body.text, tiles)) : []
  if (!won) append(body, ' | waits=', stated)
  const locate = (part: Span): Span => body.locate(part)
  return { tags: [{ body: body.text, form: 'block', span, locate, template: 'machi' }], diagnostics }
}

function append(body: Excerpt, prefix: string, values: readonly Argument[]): Excerpt {
  for (const [index, { text, start }] of values.entries()) body.add(index ? ' ' : prefix, start, start).add(text, start)
  return body
}

/** The named arguments that have a value. As in MediaWiki, the last of a name counts. */
function readArguments(text: string, { start, end }: Span): Map<string, Argument> {
  const named = new Map<string, Argument>()
  let at = start
  for (const part of hideNested(text.slice(start, end)).split('|')) {
    const equals = part.indexOf('=')
    const name = part.slice(0, Math.max(equals, 0)).trim()
    const value = part.slice(equals + 1).trim()
    const valueStart = at + part.indexOf(value, equals + 1)
    if (value === '') named.delete(name)
    else named.set(name, { text: value, start: valueStart, end: valueStart + value.length })
    at += part.length + 1
  }
  return named
}

/** The pipes of a link or an inner template separate no arguments. */
function hideNested(text: string): string {
  return hide(text, matchBraces(text)).replace(/\[\[[^[\]]*\]\]/g, (link) => link.replaceAll('|', ' '))
}

function checkWinningTiles(hand: string, { text, start, end }: Argument): Diagnostic[] {
  let all: string[]
  try {
    all = waits(hand).map(({ tile }) => tile)
  } catch (error) {
    // The pattern may hold the winning tile already, or be only a part of a hand.
    if (error instanceof HandError) return []
    throw error
  }
  const wrong = parseTiles(text).tiles.filter(({ face }) => !all.includes(face.replace(/^0(?=[mps])/, '5')))
  if (wrong.length === 0) return []
  const truth = all.length > 0 ? `It waits on ${all.join(' ')}.` : 'It is not in tenpai.'
  const message = `This hand doesn't win on ${wrong[0]!.face}. ${truth}`
  return [{ severity: 'error', code: 'false-claim', message, span: { start, end } }]
}
