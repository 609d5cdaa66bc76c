// The one rule for where a tag may stand in HTML. Every scanner reads it, and passes test/html-cases.js.
import { afterFenceName } from './tag-syntax.ts'

/** What an element means for the text in it. */
export type HtmlRole =
  /** Its text, or its `body` attribute, is a tag's body. */
  | 'hand'
  /** Its code is a fence's content. */
  | 'fence'
  /** It stays as it is, unless it is the `<pre>` round a fence's `<code>`. */
  | 'preformatted'
  | 'skipped'
  /** A tag may run through it. */
  | 'formatting'
  /** A tag may stand in it, and can't cross its edges. */
  | 'container'

export type Attributes = (name: string) => string | null | undefined

export const HAND_ELEMENT = 'mjt-hand'

/** Code, edit fields, and text in which no drawing can stand. */
const SKIPPED =
  /^(?:code|kbd|samp|tt|textarea|select|option|script|style|title|template|noscript|iframe|svg|math|xmp|noembed|noframes|plaintext)$/
/** The author's own choice, code editors, and what we drew. */
const SKIPPED_CLASS = /^(?:mjt-skip|CodeMirror|cm-editor|ace_editor|monaco-editor|mjt-value|mjt-error)$/
const FORMATTING =
  /^(?:a|abbr|b|bdi|big|br|cite|del|dfn|em|font|i|ins|mark|nobr|q|s|small|span|strike|strong|sub|sup|time|u|var|wbr)$/
const LANGUAGE_CLASS = /^(?:language|lang|highlight|highlight-source)-(.*)/
const LINE_NUMBERS = /^(?:ln|lnt|lineno|linenos|gutter|rouge-gutter)$/

const classesOf = (attribute: Attributes): string[] => attribute('class')?.split(/\s+/) ?? []

/** Whether a Markdown tool or a highlighter marked the element as an `mjt` fence. */
function isFence(name: string, classes: readonly string[], attribute: Attributes): boolean {
  const isCode = name === 'pre' || name === 'code'
  if (!isCode && name !== 'div' && name !== 'figure') return false
  const languages = [
    ...classes.map((one) => LANGUAGE_CLASS.exec(one)?.[1] ?? (isCode && one === 'mjt' ? one : '')),
    ...['data-lang', 'data-language', 'lang'].map(attribute),
  ]
  return languages.some((language) => language && afterFenceName(language) !== undefined)
}

const isOptedOut = (attribute: Attributes): boolean =>
  classesOf(attribute).some((one) => SKIPPED_CLASS.test(one)) ||
  (attribute('contenteditable') ?? 'false').toLowerCase() !== 'false'

/** `name` is in lower case. */
export function roleOf(name: string, attribute: Attributes): HtmlRole {
  const classes = classesOf(attribute)
  if (isOptedOut(attribute)) return 'skipped'
  if (name === HAND_ELEMENT) return 'hand'
  if (isFence(name, classes, attribute)) return 'fence'
  if (name === 'pre') return 'preformatted'
  const isDrawn = (name === 'figure' || name === 'span') && classes.includes('mjt')
  const isWikiDiff = name === 'table' && classes.includes('diff')
  if (SKIPPED.test(name) || isDrawn || isWikiDiff) return 'skipped'
  return FORMATTING.test(name) ? 'formatting' : 'container'
}

/** Within a fence: what a highlighter added, and the author didn't write. */
export const isLineNumber = (attribute: Attributes): boolean =>
  classesOf(attribute).some((one) => LINE_NUMBERS.test(one))

/** What can hold a paragraph's text directly. Headings, list items and cells keep the one-line form. */
export const holdsParagraphs = (name: string): boolean =>
  /^(?:p|div|blockquote|section|article|main|aside|figure|body)$/.test(name)

/** What ends the paragraph beside it. */
export const isBlock = (name: string): boolean =>
  holdsParagraphs(name) || /^(?:h[1-6]|ul|ol|dl|table|pre|hr|header|footer|nav|form|details|script)$/.test(name)

/** What an element's edge is in a page's plain text, where a cut tag's claim is sought: a cell's edge was a pipe. */
export const edgeOf = (name: string): string => (name === 'td' || name === 'th' ? '|' : '\n\n')

/** Whether an element may be meant to hold a body, as `<div class="mjt">` is, though it is no tag. */
export const isMarkedAsOurs = (role: HtmlRole, attribute: Attributes): boolean =>
  role !== 'fence' && role !== 'hand' && classesOf(attribute).includes('mjt') && !isOptedOut(attribute)

/** A quick test for HTML that may have an element whose text is meant as a body: `<mjt-hand>` or `<div class="mjt">`. */
export const mayHoldBodies = (html: string): boolean => /<mjt-hand|\bclass(?:name)?\s*=[^<>]{0,200}\bmjt\b/i.test(html)

/** HTML reads `<<mjt: 5m>>` as an element, so a slip of that kind is in no text. */
export const isMistypedTag = (name: string): boolean => /^mjt(?![\w-])/.test(name)

/** A JSX tag as HTML of the same length. Only its site can work out an expression, so they are left out. */
export const jsxAsHtml = (tag: string): string =>
  tag.replace(/(?:[\w-]{1,64}=)?\{[^]*\}/, (expression) => ' '.repeat(expression.length))
