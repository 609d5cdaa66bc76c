import { findNearMisses } from '@tilemark/mjt'
import { placeWarning, type FoundTag } from '@tilemark/mjt/host'
import { mayHoldTags } from '@tilemark/shared'
import type { Nodes, Parents } from 'mdast'

export interface Span {
  readonly start: number
  readonly end: number
}

/** The near misses in a paragraph, a heading or a cell, in order. They are sought in its source, outside code and markup. */
export function nearMissesIn(block: Parents, source: string, spanOf: (node: Nodes) => Span): FoundTag[] {
  const { start, end } = spanOf(block)
  const text = source.slice(start, end)
  const misses = mayHoldTags(text) ? findNearMisses(text) : []
  if (misses.length === 0) return []

  const isHidden = new Uint8Array(text.length)
  const hide = (from: number, to: number): unknown =>
    isHidden.fill(1, Math.max(from - start, 0), Math.max(to - start, 0))
  function visit(node: Nodes): void {
    const span = spanOf(node)
    // A near miss may be what opens an HTML tag or an autolink.
    if (!('children' in node)) return void (node.type === 'text' || hide(span.start + 1, span.end))
    const last = node.children.at(-1)
    if (node.type === 'link' && last?.position) hide(spanOf(last).end, span.end)
    node.children.forEach(visit)
  }
  block.children.forEach(visit)
  return misses.filter(({ span }) => !isHidden[span.start]).map((miss) => placeWarning(text, miss, (at) => start + at))
}
