import { NOTHING_FOUND, type Scan } from '@tilemark/host'
import { HandError, kindOf, parseTiles, waits, type Span } from '@tilemark/core'
import type { Diagnostic } from '@tilemark/mjt'
import { Excerpt } from '@tilemark/shared'
import type { Argument } from './wiki-markup.ts'
import { addWikiText, isKnown, warnOfUnknown, type WikiPage } from './wiki-text.ts'

const WIN = /\b(?:agari|ron|tsumo|wins?|winning|won)\b|和了|[あ上和]がり|アガリ|ロン|ツモ|自摸/i

/**
 * riichi.wiki's `{{machi|pattern=...|tiles called=...|tilewaits=...|yasume=...}}`, as the tag that claims the same:
 * `pattern called | waits=tilewaits yasume`. Where `wait status` names a win, the tiles given are only some of the waits.
 */
export function scanMachi(page: WikiPage, span: Span, given: ReadonlyMap<string, Argument>): Scan {
  if (!given.has('pattern')) return NOTHING_FOUND
  const pick = (...names: string[]): Argument[] => names.flatMap((name) => given.get(name) ?? [])
  const append = (excerpt: Excerpt, prefix: string, values: readonly Argument[]): Excerpt => {
    for (const [index, { text, start }] of values.entries()) {
      addWikiText(excerpt.add(index ? ' ' : prefix, start, start), page, text, start)
    }
    return excerpt
  }
  const body = append(new Excerpt(), '', pick('pattern', 'tiles called'))
  const stated = pick('tilewaits', 'yasume')
  const all = body.text + append(new Excerpt(), ' ', stated).text
  if (!isKnown(all)) return { tags: [], diagnostics: warnOfUnknown(all, page, span) }

  const won = WIN.test(given.get('wait status')?.text ?? '')
  const diagnostics = won ? stated.flatMap((tiles) => checkWinningTiles(body.text, tiles)) : []
  if (!won) append(body, ' | waits=', stated)
  const locate = (part: Span): Span => body.locate(part)
  return { tags: [{ body: body.text, form: 'block', span, locate, template: 'machi' }], diagnostics }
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
  const wrong = parseTiles(text).tiles.filter(({ face }) => !all.includes(kindOf(face)))
  if (wrong.length === 0) return []
  const truth = all.length > 0 ? `It waits on ${all.join(' ')}.` : 'It is not in tenpai.'
  const message = `This hand doesn't win on ${wrong[0]!.face}. ${truth}`
  return [{ severity: 'error', code: 'false-claim', message, span: { start, end } }]
}
