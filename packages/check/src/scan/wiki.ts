import type { TagMatch } from '@tilemark/mjt'
import type { DocumentTag, ScannedPage } from '../types.ts'
import { decodeEntities } from './entities.ts'
import { scanMachi } from './machi.ts'
import { scanPlainText } from './plain-text.ts'
import { joinPages } from './relocate.ts'
import { hide, hideVerbatim, matchBraces, UNKNOWN } from './wiki-markup.ts'
import { tagsCutByTables } from './wiki-tables.ts'

/** The tags and `{{machi}}` templates in wiki text. One that holds a template or a parameter can't be checked. */
export function scanWiki(source: string): ScannedPage {
  const visible = hideVerbatim(source)
  const braces = matchBraces(visible)
  const text = hide(
    visible,
    braces.filter(({ parameter }) => parameter),
  )
  const plain = scanPlainText(text, (match) => isAlone(text, match))
  const written = plain.tags.filter(({ body }) => !body.includes(UNKNOWN) && !body.includes('{{')).map(decodeBody)
  const cut = tagsCutByTables(text, source, written)
  const templates = braces.flatMap((span) => scanMachi(text, span) ?? [])
  const { tags, diagnostics } = joinPages([
    { tags: written, diagnostics: [...plain.diagnostics, ...cut] },
    ...templates,
  ])
  return { tags: tags.toSorted((a, b) => a.span.start - b.span.start), diagnostics }
}

/** Authors write `&#39;` where two apostrophes would start italics. */
function decodeBody(tag: DocumentTag): DocumentTag {
  if (!tag.body.includes('&')) return tag
  const body = decodeEntities(tag.body, 0)
  return { ...tag, body: body.text, locate: (span) => tag.locate(body.locate(span)) }
}

function isAlone(text: string, { start, end }: TagMatch): boolean {
  return endsParagraph(text, start - 1, -1) && endsParagraph(text, end, 1)
}

/** Whether a blank line, a heading or the page's edge comes next in that direction. */
function endsParagraph(text: string, from: number, step: 1 | -1): boolean {
  let lineEnds = 0
  for (let at = from; at >= 0 && at < text.length && lineEnds < 2; at += step) {
    const char = text[at]!
    if (char === '\n') lineEnds++
    else if (char.trim() !== '') return lineEnds === 1 && char === '='
  }
  return true
}
