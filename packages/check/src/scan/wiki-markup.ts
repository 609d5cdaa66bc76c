import type { Span } from '@tilemark/core'

/** Stands for each character whose meaning only the wiki knows. */
export const UNKNOWN = '\uFFFC'

const VERBATIM =
  /<!--|<(nowiki|pre|code|syntaxhighlight|source|math|templatedata|[a-z]+(?=\s[^<>]*\bmjt-skip\b))(?=[\s/>])[^<>]*>|\{\{[!=]\}\}/gi

/** An element whose content is not wiki text. */
export interface Verbatim extends Span {
  readonly name: string
  readonly content: Span
}

/** A template's argument, without the spaces round it. */
export interface Argument extends Span {
  readonly text: string
}

/**
 * Wiki text of the same length, in which comments are spaces, `{{!}}` and `{{=}}` are their characters, and
 * `<nowiki>` and its like are `UNKNOWN`.
 */
export function hideVerbatim(text: string): { visible: string; elements: Verbatim[] } {
  const elements: Verbatim[] = []
  const opener = new RegExp(VERBATIM)
  const neverClosed = new Set<string>()
  let result = ''
  for (let match; (match = opener.exec(text));) {
    const [markup, element] = match
    let end = opener.lastIndex
    let filler = UNKNOWN
    const name = element?.toLowerCase()
    const content = { start: end, end }
    if (markup === '<!--') {
      const closer = text.indexOf('-->', end)
      end = closer < 0 ? text.length : closer + 3
      filler = ' '
    } else if (name && !markup.endsWith('/>')) {
      // MediaWiki reads an element that never closes as plain text.
      if (neverClosed.has(name)) continue
      const closer = new RegExp(`</${name}\\s*>`, 'gi')
      closer.lastIndex = end
      const closed = closer.exec(text)
      if (closed) [content.end, end] = [closed.index, closer.lastIndex]
      else neverClosed.add(name)
    }
    if (name) elements.push({ name, start: match.index, end, content })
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
