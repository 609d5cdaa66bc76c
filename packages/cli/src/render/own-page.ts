import { checkDocument } from '@tilemark/check'
import type { Document } from '../input/document.ts'
import { isPlaceholder, type OldFile } from '../output/destination.ts'
import { hasKeptTags } from '../site/kept-tags.ts'

/** The mark of a whole page that was made from Markdown. */
const OUR_HEAD =
  /^<!doctype html>[^]*?<link rel="icon" href="data:,">\s*<style>\s*:root\{color-scheme:light dark;--paper:/
/** The mark of a rendered HTML file. */
export const COPY_MARK = '<!--Written by mjt render-->'
/** A fragment is marked at both ends, which tells it from a page that it was pasted into. */
export const FRAGMENT_MARKS = ['<!--From mjt render-->\n', '<!--End of mjt render-->\n'] as const

/** Whether a file is one that an earlier run wrote. If its author has since put tags in it, it is a source. */
export function isOwnPage(old: OldFile, document: Document): boolean {
  const { head, tail } = old
  const [first, last] = FRAGMENT_MARKS.map((mark) => mark.trim()) as [string, string]
  const isFragment = head.startsWith(first) && tail.trimEnd().endsWith(last)
  const isMarked = isFragment || OUR_HEAD.test(head) || head.includes(COPY_MARK)
  if (!(isMarked || isPlaceholder(old, /\.x?html?$/i)) || hasKeptTags(head)) return false
  return showsTags(document) || checkDocument(head, { format: 'html' }).tags.length === 0
}

/** A tag that Markdown escapes becomes text, which in HTML reads as a tag. */
function showsTags({ format, text, tags }: Document): boolean {
  const openers = text.match(/[#＃]mjt/gi)?.length ?? 0
  return format === 'markdown' && openers > tags.filter(({ form }) => form !== 'fence').length
}
