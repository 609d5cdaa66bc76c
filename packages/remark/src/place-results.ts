import { toHtml, type RenderedTag } from '@tilemark/mjt'
import { replaceSpans } from '@tilemark/mjt/host'
import type { Element } from 'hast'
import type { Data, Html, Image, ImageReference } from 'mdast'
import { replaceInAlt } from './alt-text.ts'
import type { TreeTag } from './list-tags.ts'
import type {} from 'mdast-util-to-hast'

/** What makes remark-rehype and MDX turn a node into this element. Unlike an `html` node, it needs no permission. */
export function asElement({ tagName, properties, children }: Element): Data {
  return { hName: tagName, hProperties: properties, hChildren: children }
}

/** Puts each result in the tree, and keeps what it takes to write the source back. */
export function placeResults(tags: readonly TreeTag[], results: readonly (RenderedTag | undefined)[]): void {
  const images = new Set<Image | ImageReference>()
  const inHtml = new Map<Html, { start: number; end: number; text: string }[]>()

  for (const [index, tag] of tags.entries()) {
    const result = results[index]
    // An unclosed tag has only its value, which becomes text.
    if (!result) continue
    if (tag.place === 'html') {
      if (!inHtml.has(tag.node)) inHtml.set(tag.node, [])
      inHtml.get(tag.node)!.push({ ...tag.match, text: toHtml(result.element) })
    } else if (tag.place === 'fence') {
      const { node: code, parent } = tag
      const data = asElement(result.element)
      parent.children[tag.index] = { type: 'mjtFence', code, value: result.text, position: code.position, data }
    } else {
      // A faulty tag's text is its author's, and Docusaurus puts an unknown node's value in its contents as HTML.
      tag.node.value = tag.place === 'alt' ? result.text : result.text.replace(/[<&]/g, ' ')
      if (tag.place === 'alt') images.add(tag.image)
      else {
        const node = tag.found.form === 'block' ? tag.parent : tag.node
        node.data = { ...node.data, ...asElement(result.element) }
      }
    }
  }

  for (const image of images) {
    const alt = image.data!.mjt!
    alt.source ??= image.alt ?? ''
    image.alt = replaceInAlt(alt.source, alt.tags, ({ value }) => value)
  }
  for (const [node, replacements] of inHtml) {
    node.data = { ...node.data, mjtSource: node.value }
    node.value = replaceSpans(node.value, replacements)
  }
}
