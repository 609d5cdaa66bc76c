import { HTML_NAMES, roleOf, type Attributes, type Span } from '@tilemark/shared'

/** Stands for each character whose meaning only the wiki knows. */
export const UNKNOWN = '\uFFFC'

const MARKUP = /<!--|<([a-z][a-z\d]*)(?=[\s/>])[^<>]*>|\{\{[!=]\}\}/gi
/** The wiki's own elements whose content is not wiki text, and HTML's for code. */
const VERBATIM = ['nowiki', 'pre', 'syntaxhighlight', 'source', 'math', 'templatedata', ...HTML_NAMES.code]

/** An element whose content is not wiki text. */
export interface Verbatim extends Span {
  readonly name: string
  readonly isFence: boolean
  readonly content: Span
}

/** A template's argument, without the spaces round it. */
export interface Argument extends Span {
  readonly text: string
}

function attributesOf(startTag: string): Attributes {
  return (name) => {
    const found = new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)|'([^']*)|([^\\s>]*))`, 'i').exec(startTag)
    return found?.[1] ?? found?.[2] ?? found?.[3]
  }
}

/** The end tag of an element whose content begins at `from`. With `mayNest`, that of an inner one is passed over. */
function findEndTag(text: string, name: string, from: number, mayNest: boolean): Span | undefined {
  const tags = new RegExp(`</${name}\\s*>${mayNest ? `|<${name}(?=[\\s>])` : ''}`, 'gi')
  tags.lastIndex = from
  for (let depth = 1, tag; (tag = tags.exec(text));) {
    depth += tag[0].startsWith('</') ? -1 : 1
    if (depth === 0) return { start: tag.index, end: tags.lastIndex }
  }
  return undefined
}

/**
 * Wiki text of the same length, in which comments are spaces, `{{!}}` and `{{=}}` are their characters, and
 * `<nowiki>` and its like are `UNKNOWN`.
 */
export function hideVerbatim(text: string): { visible: string; elements: Verbatim[] } {
  const elements: Verbatim[] = []
  const opener = new RegExp(MARKUP)
  // One search that reaches the page's end is enough for each name. More would take quadratic time.
  const neverClosed = new Set<string>()
  const unbalanced = new Set(VERBATIM)
  let result = ''
  for (let match; (match = opener.exec(text));) {
    const [markup, element] = match
    let end = opener.lastIndex
    let filler = UNKNOWN
    if (markup === '<!--') {
      const closer = text.indexOf('-->', end)
      end = closer < 0 ? text.length : closer + 3
      filler = ' '
    } else if (element) {
      const name = element.toLowerCase()
      const attribute = markup.includes('=') ? attributesOf(markup) : () => undefined
      const isFence = name !== 'figure' && roleOf(name, attribute) === 'fence'
      const isSkipped = attribute('class')
        ?.split(/\s+/)
        .some((one) => HTML_NAMES.skippedClasses.includes(one))
      if (!isFence && !isSkipped && !VERBATIM.includes(name)) continue
      const content = { start: end, end }
      if (!markup.endsWith('/>')) {
        // MediaWiki reads an element that never closes as plain text.
        if (neverClosed.has(name)) continue
        let endTag = findEndTag(text, name, end, !unbalanced.has(name))
        if (!endTag) {
          unbalanced.add(name)
          endTag = findEndTag(text, name, end, false)
        }
        if (endTag) [content.end, end] = [endTag.start, endTag.end]
        else neverClosed.add(name)
      }
      elements.push({ name, isFence, start: match.index, end, content })
    }
    const hidden = markup.startsWith('{') ? `  ${markup === '{{!}}' ? '|' : '='}  ` : filler.repeat(end - match.index)
    result += text.slice(result.length, match.index) + hidden
    opener.lastIndex = end
  }
  return { visible: result + text.slice(result.length), elements }
}

export interface Braces extends Span {
  /** `{{{1}}}` and not `{{name}}`. */
  readonly parameter: boolean
}

/** Every template and parameter, inner ones first. Like MediaWiki, it takes three braces where both sides have them. */
export function matchBraces(text: string): Braces[] {
  const matched: Braces[] = []
  const open: { start: number; count: number }[] = []
  for (const { 0: run, index } of text.matchAll(/\{{2,}|\}{2,}/g)) {
    if (run.startsWith('{')) {
      open.push({ start: index, count: run.length })
      continue
    }
    let end = index
    for (let opening; (opening = open.at(-1)) && index + run.length - end >= 2;) {
      const width = Math.min(opening.count, index + run.length - end, 3)
      opening.count -= width
      end += width
      const start = opening.start + opening.count
      matched.push({ start, end, parameter: width === 3 })
      if (opening.count < 2) open.pop()
    }
  }
  return matched
}

/** Text of the same length in which the spans are `UNKNOWN`. They may nest. */
export function hide(text: string, spans: readonly Span[]): string {
  let result = ''
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (start >= result.length) result += text.slice(result.length, start) + UNKNOWN.repeat(end - start)
  }
  return result + text.slice(result.length)
}
