import type { Nodes } from 'hast'
import { toHtml as serialize } from 'hast-util-to-html'

/** An element as HTML. Double braces are written as references, or a Vue or Liquid template would run an author's text. */
export function toHtml(node: Nodes): string {
  return serialize(node).replace(/\{(?=[{%#])/g, '&#123;')
}
