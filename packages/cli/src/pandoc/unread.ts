import { parseTiles, type Span } from '@tilemark/core'
import { findUnread, findUnreadInElement, outlineTag, type Diagnostic } from '@tilemark/mjt'
import { closerOf, mayHoldTags } from '@tilemark/shared'
import { isNode, textOf, type Attributes, type Node } from './tree.ts'

/** A diagnostic, with the text that its span lies in: Pandoc's tree tells no file or line. */
export interface Finding {
  readonly text: string
  readonly diagnostic: Diagnostic
}

const HAND_SIZE = 13

/** What stays text in a document. It is judged once all is read, since a claim may stand in a later cell or paragraph. */
export class UnreadText {
  #prose = ''
  /** The table being read. Its end in the prose is known once it is over. */
  #table: { end: number } | undefined
  readonly #stretches: (Span & { readonly table: { readonly end: number } | undefined })[] = []

  add(text: string): void {
    const start = this.#prose.length
    if (mayHoldTags(text)) this.#stretches.push({ start, end: start + text.length, table: this.#table })
    this.#prose += text + (this.#table ? '|' : '\n\n')
  }

  inTable<Result>(read: () => Result): Result {
    const outer = this.#table
    const table = (this.#table = { end: 0 })
    const result = read()
    table.end = this.#prose.length
    this.#prose += '\n\n'
    this.#table = outer
    return result
  }

  findings(): Finding[] {
    const prose = this.#prose
    return this.#stretches.flatMap(({ start, end, table }) =>
      findUnread(prose, { start, end }).map((found) => {
        const { severity, code, message, span } = table ? withDroppedCells(found, prose, table.end) : found
        const diagnostic = { severity, code, message, span: { start: span.start - start, end: span.end - start } }
        return { text: prose.slice(start, end), diagnostic }
      }),
    )
  }
}

/**
 * Pandoc drops the cells that a row has too many, before a filter runs. So the claims of a tag that has lost its closer
 * can't be seen, and a hand, unlike a few tiles, is taken to have had one.
 */
function withDroppedCells(found: Diagnostic, prose: string, tableEnd: number): Diagnostic {
  if (found.code !== 'unclosed-tag' || found.severity === 'error') return found
  const [rest = ''] = prose.slice(found.span.end, tableEnd).split(/[#＃]mjt/i, 1)
  const { text } = outlineTag({ body: rest, form: 'inline' }).subject
  const isHand = /^[@＠]/.test(text) || parseTiles(text).tiles.length >= HAND_SIZE
  if (!isHand || rest.includes(closerOf(prose[found.span.start]!))) return found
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
  return findUnreadInElement(() => undefined, text).map((found) => ({ text, diagnostic: { ...found, span } }))
}
