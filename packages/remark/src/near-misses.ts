import { findNearMisses, type Diagnostic } from '@tilemark/mjt'
import { relocate } from '@tilemark/host'
import { mayHoldTags, shift, type Span } from '@tilemark/shared'
import type { Nodes, Parents } from 'mdast'

/** An image's alt text as it is written, with its code blanked. The tree has neither its place nor its code. */
function altOf(image: string): string {
  const written = image
    .slice('!['.length)
    .replace(/\\.|(`+)[^]*?\1/g, (part, code) => (code ? ' '.repeat(part.length) : part))
  let depth = 1
  for (const { 0: mark, index } of written.matchAll(/\\.|[[\]]/g)) {
    if (mark === '[') depth++
    else if (mark === ']' && --depth === 0) return written.slice(0, index)
  }
  return written
}

const missesAt = (start: number, text: string): Diagnostic[] =>
  findNearMisses(text).map((miss) => relocate(miss, (span) => shift(span, start)))

/** The near misses in a paragraph, a heading or a cell, in order. They are sought in its source, outside code and markup. */
export function nearMissesIn(block: Parents, source: string, spanOf: (node: Nodes) => Span): Diagnostic[] {
  const { start, end } = spanOf(block)
  const text = source.slice(start, end)
  if (!mayHoldTags(text)) return []

  const inAlt: Diagnostic[] = []
  const isHidden = new Uint8Array(text.length)
  const hide = (from: number, to: number): unknown =>
    isHidden.fill(1, Math.max(from - start, 0), Math.max(to - start, 0))
  function visit(node: Nodes): void {
    const span = spanOf(node)
    if (node.type === 'image' || node.type === 'imageReference') {
      for (const miss of missesAt(span.start + '!['.length, altOf(source.slice(span.start, span.end)))) inAlt.push(miss)
    }
    // A near miss may be what opens an HTML tag or an autolink.
    if (!('children' in node)) return void (node.type === 'text' || hide(span.start + 1, span.end))
    const last = node.children.at(-1)
    if (node.type === 'link' && last?.position) hide(spanOf(last).end, span.end)
    node.children.forEach(visit)
  }
  block.children.forEach(visit)
  return missesAt(start, text)
    .filter(({ span }) => !isHidden[span.start - start])
    .concat(inAlt)
    .sort((one, other) => one.span.start - other.span.start)
}
