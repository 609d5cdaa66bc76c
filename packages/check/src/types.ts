import type { Span } from '@tilemark/core'
import type { Diagnostic, Tag } from '@tilemark/mjt'

export type Format = 'markdown' | 'mdx' | 'html' | 'wiki' | 'mediawiki-xml'

/** A tag and its place in a document. */
export interface DocumentTag extends Tag {
  /** The whole tag or fence. */
  readonly span: Span
  /** Where a span of `body` stands in the document, whatever entities, line prefixes or line ends lie between. */
  readonly locate: (span: Span) => Span
  /** In HTML, markup within `span` whose other half lies outside it, such as a `</b>`. Write it after the drawing. */
  readonly keptMarkup?: string
  /** In wiki text, the template whose arguments `body` is put together from, such as `machi`. */
  readonly template?: string
}

/** The tags that share one set of `@name`s: a whole document, or one page of a MediaWiki export. */
export interface ScannedPage {
  readonly title?: string
  readonly tags: readonly DocumentTag[]
  /** What is wrong before any tag is read, such as an unclosed tag. Spans are offsets into the document. */
  readonly diagnostics: readonly Diagnostic[]
}
