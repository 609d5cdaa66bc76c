import type { TagMatch } from '@tilemark/mjt'
import { align, findTagsInRawHtml, placeTag, type FoundTag } from '@tilemark/mjt/host'
import type { Code, Html, Image, ImageReference, Nodes, Parents, Root } from 'mdast'
import type { MjtTag } from './nodes.ts'

/** A tag, and where in the tree its result goes. */
export type TreeTag = { readonly found: FoundTag } & (
  | { readonly place: 'text'; readonly node: MjtTag; readonly parent: Parents }
  | { readonly place: 'alt'; readonly node: MjtTag; readonly image: Image | ImageReference }
  | { readonly place: 'fence'; readonly node: Code; readonly parent: Parents; readonly index: number }
  | { readonly place: 'html'; readonly node: Html; readonly match: TagMatch }
)

/**
 * Every tag in a tree that was parsed from `source` with `remarkMjtSyntax`, in order: those in text, in alt text and in
 * raw HTML, fences, and unclosed ones.
 */
export function listTags(tree: Root, source: string): FoundTag[] {
  return treeTags(tree, source).map(({ found }) => found)
}

export function treeTags(tree: Root, source: string): TreeTag[] {
  const tags: TreeTag[] = []
  // micromark's offsets don't count a byte-order mark.
  const shift = source.startsWith('\uFEFF') ? 1 : 0
  const spanOf = ({ position }: Nodes): { start: number; end: number } => ({
    start: (position?.start.offset ?? 0) + shift,
    end: (position?.end.offset ?? 0) + shift,
  })

  function inText(node: MjtTag, alone: boolean, inTableCell: boolean): FoundTag {
    const end = node.source.length
    const closed = node.body !== undefined
    const bodyEnd = closed ? end - 2 : end
    const match = { start: 0, end, bodyStart: bodyEnd - (node.body?.length ?? 0), bodyEnd, closed }
    return placeTag(node.source, match, align(node.source, source, spanOf(node)).toSource, { alone, inTableCell })
  }

  function inFence(node: Code): FoundTag {
    const { start, end } = spanOf(node)
    const firstLineEnd = start + Math.max(source.slice(start, end).search(/[\r\n]/), 0)
    const { toSource } = align(node.value, source, { start: firstLineEnd, end })
    return { form: 'fence', body: node.value, inTableCell: false, start, end, toSource }
  }

  function visit(parent: Parents, inTableCell: boolean, inTask: boolean): void {
    for (let index = 0; index < parent.children.length; index++) {
      const node = parent.children[index]!
      if (node.type === 'mjtTag') {
        const alone = parent.type === 'paragraph' && parent.children.length === 1 && !inTask
        tags.push({ place: 'text', node, parent, found: inText(node, alone, inTableCell) })
      } else if (node.type === 'code' && node.lang?.toLowerCase() === 'mjt') {
        tags.push({ place: 'fence', node, parent, index, found: inFence(node) })
      } else if (node.type === 'image' || node.type === 'imageReference') {
        for (const tag of node.data?.mjt?.tags ?? []) {
          tags.push({ place: 'alt', node: tag, image: node, found: inText(tag, false, inTableCell) })
        }
      } else if (node.type === 'html') {
        const matches = findTagsInRawHtml(node.value)
        if (matches.length === 0) continue
        const { toSource } = align(node.value, source, spanOf(node))
        for (const match of matches) {
          tags.push({ place: 'html', node, match, found: placeTag(node.value, match, toSource) })
        }
      } else if ('children' in node) {
        // A task's box shares the first paragraph with its text.
        const task = index === 0 && parent.type === 'listItem' && typeof parent.checked === 'boolean'
        visit(node, inTableCell || node.type === 'tableCell', task)
      }
    }
  }

  visit(tree, false, false)
  return tags
}
