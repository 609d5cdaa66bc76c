import { parseTiles } from '@tilemark/core'
import { Prose } from '@tilemark/host'
import { findUnreadInElement, outlineTag, type Diagnostic } from '@tilemark/mjt'
import { closerOf } from '@tilemark/shared'
import { isNode, textOf, type Attributes, type Node } from './tree.ts'

/** A diagnostic, with the text that its span lies in: Pandoc's tree tells no file or line. */
export type Finding = Diagnostic & { readonly text: string }

const HAND_SIZE = 13

/** What stays text in a document. */
export class UnreadText extends Prose<Finding> {
  /** The table being read. Its end in the prose is known once it is over. */
  #table: { end: number } | undefined

  add(text: string): void {
    const table = this.#table
    this.text += text
    this.endStretch(text, table ? '|' : '\n\n', (found, start) =>
      found.map((one) => ({ ...(table ? withDroppedCells(one, this.text.slice(start, table.end)) : one), text })),
    )
  }

  inTable<Result>(read: () => Result): Result {
    const outer = this.#table
    const table = (this.#table = { end: 0 })
    const result = read()
    table.end = this.text.length
    this.text += '\n\n'
    this.#table = outer
    return result
  }
}

/**
 * Pandoc drops the cells that a row has too many, before a filter runs. So the claims of a tag that has lost its closer
 * can't be seen, and a hand, unlike a few tiles, is taken to have had one.
 */
function withDroppedCells(found: Diagnostic, restOfTable: string): Diagnostic {
  if (found.code !== 'unclosed-tag' || found.severity === 'error') return found
  const [rest = ''] = restOfTable.slice(found.span.end).split(/[#＃]mjt/i, 1)
  const { text } = outlineTag({ body: rest, form: 'inline' }).subject
  const isHand = /^[@＠]/.test(text) || parseTiles(text).tiles.length >= HAND_SIZE
  if (!isHand || rest.includes(closerOf(restOfTable[found.span.start]!))) return found
  const message =
    'A bare "|" cut this tag, and Pandoc dropped the rest of it, with any claim. Separate options with ";" or "\\|".'
  return { ...found, severity: 'error', code: 'tag-cut-by-table', message }
}

/** The text of blocks, with a line end after each. */
function linesOf(value: unknown): string {
  if (!Array.isArray(value)) return ''
  return value.map((node) => textOf(node) + (isNode(node) && /^(?:Para|Plain)$/.test(node.t) ? '\n' : '')).join('')
}

/** A bare body in a `Div` or a `Span` of class `mjt`, which is how Pandoc reads those elements of HTML. */
export function bareBodyIn({ t, c }: Node): Finding[] {
  if (t !== 'Div' && t !== 'Span') return []
  const [[, classes], content] = c as [Attributes, Node[]]
  if (!classes.includes('mjt')) return []
  const text = linesOf(content)
  const span = { start: 0, end: text.search(/\n|$/) }
  return findUnreadInElement(() => undefined, text).map((found) => ({ ...found, span, text }))
}
