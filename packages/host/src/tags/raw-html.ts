import { escapeMarkup, indexAt, mayHoldBodies, type Span } from '@tilemark/shared'
import { placeWarning, replaceSpans, type FoundTag } from './found-tag.ts'
import { findTagsInHtml } from './html.ts'
import type { HtmlTag } from './html-text.ts'

/** A node of raw HTML, or of the Markdown text between two such. Its span is in the HTML of the whole page. */
interface Piece<Node> extends Span {
  readonly node: Node
  readonly content: string
  /** Absent for text. */
  readonly toSource?: (offset: number) => number
}

/** A tag in a Markdown page's raw HTML. */
export interface RawHtmlTag<Node> {
  readonly found: FoundTag
  /** The part of each node that it takes up. An inline `<mjt-hand>` is three nodes or more. */
  readonly parts: readonly (Span & { readonly node: Node; readonly content: string })[]
  readonly keptMarkup: string
}

/** Vue and JSX components, and Vue's slots. Their content is shown, whatever element they are named like. */
const COMPONENT = /(?<=<\/?)[A-Z](?=[a-z])|(?<=<)t(?=emplate\s+(?:#|v-))/g

/**
 * Holds a Markdown page to the rule for HTML. An engine gives it each node of raw HTML as it walks the page, and says
 * where its own tags lie among them: an element may open in one node and close in another.
 */
export class RawHtml<Node, Own extends { readonly found: FoundTag }> {
  #html = ''
  #mayHoldBlocks = false
  readonly #pieces: Piece<Node>[] = []
  readonly #own: { readonly tag: Own; readonly at: number }[] = []

  addHtml(node: Node, content: string, toSource: (offset: number) => number): void {
    this.#mayHoldBlocks ||= /<pre\b/i.test(content) || mayHoldBodies(content)
    this.#add({ node, content, toSource }, content.replace(COMPONENT, 'x'))
  }

  /** Markdown text, which may be the body of an element round it. */
  addText(node: Node, text: string): void {
    const content = escapeMarkup(text)
    this.#add({ node, content }, content)
  }

  /** Reads a paragraph, a heading or a cell. What it leaves open ends with it. `read` is told whether to add its text. */
  inBlock(
    { hasHtml, isParagraph }: { hasHtml: boolean; isParagraph: boolean },
    read: (addsText: boolean) => void,
  ): void {
    if (!hasHtml && !this.#mayHoldBlocks) return read(false)
    const name = isParagraph ? 'p' : 'label'
    this.#html += `<${name}>`
    read(true)
    this.#html += `</${name}>`
  }

  /** Something that the engine found itself. */
  addTag(tag: Own): void {
    this.#own.push({ tag, at: this.#html.length })
  }

  /** All the page's tags, in order: the engine's own that no element hides, and those in the HTML. */
  finish<Raw extends { readonly found: FoundTag }>(wrap: (tag: RawHtmlTag<Node>) => Raw): (Own | Raw)[] {
    const { tags, diagnostics, skipped } = findTagsInHtml(this.#pieces.length > 0 ? this.#html : '')
    const isSkipped = (at: number): boolean => {
      const span = skipped[indexAt(at, skipped.length - 1, (index) => skipped[index]!.start)]
      return span !== undefined && span.start <= at && at <= span.end
    }
    const shown = this.#own.filter(({ at }) => !isSkipped(at)).map(({ tag }) => tag)
    const raw = tags.flatMap((tag) => this.#place(tag) ?? [])
    const warned = new Set(shown.map(({ found }) => found.start))
    for (const warning of diagnostics) {
      const piece = this.#pieces[this.#pieceAt(warning.span.start)]!
      // In a paragraph, the engine has warned already.
      if (!piece.toSource) continue
      const found = placeWarning(this.#html, warning, (offset) => piece.toSource!(offset - piece.start))
      if (!warned.has(found.start)) raw.push({ found, parts: [], keptMarkup: '' })
    }
    return [...shown, ...raw.map(wrap)].sort((one, other) => one.found.start - other.found.start)
  }

  #add(piece: Omit<Piece<Node>, keyof Span>, html: string): void {
    const start = this.#html.length
    this.#html += html
    this.#pieces.push({ ...piece, start, end: start + html.length })
  }

  #pieceAt(offset: number): number {
    return indexAt(offset, this.#pieces.length - 1, (index) => this.#pieces[index]!.start)
  }

  #place({ body, form, span, locate, keptMarkup = '' }: HtmlTag): RawHtmlTag<Node> | undefined {
    const pieces = this.#pieces.slice(this.#pieceAt(span.start), this.#pieceAt(span.end - 1) + 1)
    const first = pieces[0]!
    if (!first.toSource) return undefined
    const toSource = (offset: number): number => {
      // Text follows its piece of HTML directly.
      const piece = pieces.findLast(({ start, toSource }) => toSource && start <= offset) ?? first
      return piece.toSource!(Math.min(offset, piece.end) - piece.start) + Math.max(offset - piece.end, 0)
    }
    const isElement = /^<[a-z]/i.test(this.#html.slice(span.start, span.start + 2))
    const found: FoundTag = {
      // Blank lines round a tag make it Markdown, and that is how to ask for the full view.
      form: isElement ? form : 'inline',
      body,
      inTableCell: false,
      start: toSource(span.start),
      end: toSource(span.end),
      toSource: (offset) => toSource(locate({ start: offset, end: offset }).start),
    }
    const parts = pieces.map(({ node, content, start, end }) => ({
      node,
      content,
      start: Math.max(span.start, start) - start,
      end: Math.min(span.end, end) - start,
    }))
    return { found, parts, keptMarkup }
  }

  /** The new content of each node that these tags take up, given each tag's HTML. */
  static fill<Node>(drawn: readonly (readonly [tag: RawHtmlTag<Node>, html: string])[]): Map<Node, string> {
    const edits = new Map<Node, { content: string; spans: (Span & { text: string })[] }>()
    for (const [{ parts, keptMarkup }, html] of drawn) {
      for (const [index, { node, content, start, end }] of parts.entries()) {
        if (!edits.has(node)) edits.set(node, { content, spans: [] })
        edits.get(node)!.spans.push({ start, end, text: index === 0 ? html + keptMarkup : '' })
      }
    }
    return new Map(Array.from(edits, ([node, { content, spans }]) => [node, replaceSpans(content, spans)]))
  }
}
