import { checkDocument, formatOf } from '@tilemark/check'
import type { Document } from '../input/document.ts'
import type { OldFile } from '../output/destination.ts'

/** The head of each whole page that any release has made from Markdown. */
const OUR_HEAD =
  /^<!doctype html>[^]*?<link rel="icon" href="data:,">\s*<style>\s*:root\{color-scheme:light dark;--paper:/
const WHOLE_PAGE = /<(?:!doctype|html|head|body)[\s>]/i
const DRAWN = /<\w+ class="mjt(?:-(?:tiles|value|error|sprite))?[ "]/
const SPRITE = '<svg class="mjt-sprite"'

export interface Rendering {
  readonly document: Document
  readonly fragment: boolean
  /** Whether the target's name comes from the source's, in a folder of pages. */
  readonly namedAfterSource: boolean
}

/**
 * Whether a file is one that an earlier run wrote. Only its content can tell, since a fragment and a copied HTML file
 * bear no stamp. Where a source could look just the same, it is taken for one: a refusal loses nothing.
 */
export function isOwnPage({ path, text }: OldFile, { document, fragment, namedAfterSource }: Rendering): boolean {
  const fromMarkdown = document.format === 'markdown'
  if (hasTags(text) && !(fromMarkdown && showsTags(document))) return false
  if (OUR_HEAD.test(text)) return true

  const format = formatOf(path)
  const drawnAt = text.search(DRAWN)
  if (!WHOLE_PAGE.test(text) && isAllHtml(text) && format !== 'mediawiki-xml') {
    if (drawnAt >= 0 || (fromMarkdown && fragment)) return true
  }
  if (format !== 'html' && (format !== undefined || !text.trimStart().startsWith('<'))) return false
  if (!text.includes('<')) return true
  // In an HTML file we put the sprite first. A fragment that an author pasted has it last.
  if (drawnAt >= 0) return text.indexOf(SPRITE) <= drawnAt && (!fromMarkdown || text.includes(SPRITE))

  // What is left may be our copy of an HTML file that had no tags.
  if (fromMarkdown) return false
  const title = titleOf(text)
  return namedAfterSource || (title === titleOf(document.text) && (title !== undefined || document.tags.length === 0))
}

function hasTags(html: string): boolean {
  return checkDocument(html, { format: 'html' }).tags.length > 0
}

/** A tag that Markdown escapes becomes text, which in HTML reads as a tag. */
function showsTags({ text, tags }: Document): boolean {
  return (text.match(/[#＃]mjt/gi)?.length ?? 0) > tags.filter(({ form }) => form !== 'fence').length
}

/** Markdown that only starts with HTML goes on with a blank line and then text. */
function isAllHtml(text: string): boolean {
  return /^\s*<[a-z!]/i.test(text) && !/\n[ \t\r]*\n\s*[^<\s]/.test(text.replace(/<pre[\s>][^]*?(?:<\/pre>|$)/g, '<>'))
}

function titleOf(html: string): string | undefined {
  return /<title>([^<]*)<\/title>/i.exec(html)?.[1]
}
