import type { Span } from '@tilemark/core'
import { findOption, outlineTag, type Diagnostic } from '@tilemark/mjt'
import { HTML_NAMES, type Excerpt } from '@tilemark/shared'
import { decodeHTMLStrict } from 'entities/decode'
import { UNKNOWN } from './wiki-markup.ts'

/** A page of wiki text. */
export interface WikiPage {
  readonly source: string
  /** Of the same length, with what only the wiki knows hidden. */
  readonly text: string
  /** By where each begins. */
  readonly nowikis: ReadonlyMap<number, Span & { readonly content: Span }>
}

const FORMATTING = HTML_NAMES.formatting.join('|')
/** Authors write `&#39;` or `<nowiki>` where two apostrophes would start italics. */
const MARKUP = new RegExp(String.raw`&#?\w{1,32};|</?(?:${FORMATTING})(?=[\s/>])[^<>]*>|${UNKNOWN}`, 'gi')
const ENTITY = /&#?\w{1,32};/g

const BEFORE_CLOSER = new RegExp(`</(?:${FORMATTING})>(?=>>)`, 'gi')

/** Blanks the `</b>` of `<<#mjt: <b>5m</b>>>`, whose bracket is no part of the closer. */
export const withClearClosers = (text: string): string =>
  text.replace(BEFORE_CLOSER, (endTag) => ' '.repeat(endTag.length))

function addDecoded(excerpt: Excerpt, source: string, { start, end }: Span): void {
  let from = start
  for (const { 0: entity, index } of source.slice(start, end).matchAll(ENTITY)) {
    excerpt.add(source.slice(from, start + index), from)
    from = start + index + entity.length
    excerpt.add(decodeHTMLStrict(entity), start + index, from)
  }
  excerpt.add(source.slice(from, end), from)
}

/** Adds the characters that a reader of the wiki would get for `written`, which is hidden text from `start` on. */
export function addWikiText(excerpt: Excerpt, page: WikiPage, written: string, start: number): Excerpt {
  let from = 0
  for (const { 0: markup, index } of written.matchAll(MARKUP)) {
    const nowiki = page.nowikis.get(start + index)
    if (index < from || (markup === UNKNOWN && !nowiki)) continue
    excerpt.add(written.slice(from, index), start + from)
    from = nowiki ? nowiki.end - start : index + markup.length
    if (/^<br\b/i.test(markup)) excerpt.add(' ', start + index, start + from)
    else if (!markup.startsWith('<'))
      addDecoded(excerpt, page.source, nowiki?.content ?? { start: start + index, end: start + from })
  }
  return excerpt.add(written.slice(from), start + from)
}

/** Whether nothing that is unknown bears on the tiles or the claims. */
export function isKnown(body: string): boolean {
  if (!body.includes(UNKNOWN)) return true
  const { subject, options } = outlineTag({ body, form: 'inline' })
  const isCaption = ({ name }: (typeof options)[number]): boolean => name.text.toLowerCase() === 'caption'
  return ![subject, ...options.filter((option) => !isCaption(option))].some(({ text }) => text.includes(UNKNOWN))
}

/** The warning for a body that isn't known. A template's own text gets one only if it makes a claim. */
export function warnOfUnknown(body: string, { source }: WikiPage, span: Span): Diagnostic[] {
  const { options } = outlineTag({ body, form: 'inline' })
  const hasClaim = options.some(({ name }) => findOption(name.text)?.group === 'claim')
  if (!hasClaim && source.slice(span.start, span.end).includes('{{{')) return []
  const message =
    'This is not checked: it holds a template or markup, whose text only the wiki knows. Write the tiles and claims out, or name a template\'s tile parameters in the "templates" setting.'
  return [{ severity: 'warning', code: 'unchecked-tag', message, span }]
}
