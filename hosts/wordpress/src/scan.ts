import { findTagsInHtml, type FoundTag, type Scan } from '@tilemark/host'
import type { Diagnostic } from '@tilemark/mjt'
import type { Piece } from './pieces.ts'
import { quoteAt, shortcodesAsElements, STRAY_MARK } from './shortcodes.ts'
import { wp } from './wordpress.ts'

/** `text` is what the author wrote. */
export type PieceDiagnostic = Diagnostic & { readonly piece: Piece; readonly text: string }

const BOUNDARY = /\n\n<!--piece (\d+)-->/g

/** The pieces are scanned as one text, since a shortcode may run over several paragraphs. */
export function scanPieces(pieces: readonly Piece[]): Scan<FoundTag & { readonly piece: Piece }, PieceDiagnostic> {
  const html = shortcodesAsElements(pieces.map(({ html }, index) => `\n\n<!--piece ${index}-->${html}`).join(''))
  const starts = Array.from(html.matchAll(BOUNDARY))
  const pieceAt = (offset: number): Piece => pieces[Number(starts.findLast(({ index }) => index <= offset)![1])]!
  const { tags, diagnostics } = findTagsInHtml(html)
  const found = tags.map((tag) => ({ ...tag, piece: pieceAt(tag.span.start) }))
  const isStray = ({ body }: FoundTag): boolean => body.startsWith(STRAY_MARK)
  const message = wp.i18n.__('Write the tiles and all options between [mjt] and [/mjt].', 'tilemark')
  const strays = found.filter(isStray).map(({ body, span, piece }): PieceDiagnostic => {
    return { severity: 'error', code: 'almost-a-tag', message, span, piece, text: body.slice(STRAY_MARK.length) }
  })
  const unread = diagnostics.map((one) => ({
    ...one,
    piece: pieceAt(one.span.start),
    text: quoteAt(html, one.span.start),
  }))
  return { tags: found.filter((tag) => !isStray(tag)), diagnostics: [...strays, ...unread] }
}
