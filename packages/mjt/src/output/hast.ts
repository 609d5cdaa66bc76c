import type { Element, ElementContent, Properties } from 'hast'

export type Content = ElementContent | string

export function h(tagName: string, properties: Properties, children: readonly Content[]): Element {
  const nodes = children.filter((child) => child !== '')
  return {
    type: 'element',
    tagName,
    properties,
    children: nodes.map((child) => (typeof child === 'string' ? { type: 'text', value: child } : child)),
  }
}

/** With a space after each, so that words stay apart where a search index or an excerpt strips the tags. */
export function apart(blocks: readonly Content[]): Content[] {
  return blocks.flatMap((block) => (block === '' ? [] : [block, ' ']))
}
