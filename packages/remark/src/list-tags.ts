import { align, placeFence, placeTag, placeWarning, RawHtml, type FoundTag, type RawHtmlTag } from '@tilemark/host'
import { closerOf, jsxAsHtml, swallowedByLink } from '@tilemark/shared'
import type { Code, Image, ImageReference, Link, Nodes, Parents, Root } from 'mdast'
import { nearMissesIn, type Span } from './near-misses.ts'
import type { MjtTag } from './nodes.ts'

/** A tag, and where in the tree its result goes. A warning has no result. */
export type TreeTag = { readonly found: FoundTag } & (
  | { readonly place: 'text'; readonly node: MjtTag; readonly parent: Parents }
  | { readonly place: 'alt'; readonly node: MjtTag; readonly image: Image | ImageReference }
  | { readonly place: 'fence'; readonly node: Code; readonly parent: Parents; readonly index: number }
  | { readonly place: 'html'; readonly raw: RawHtmlTag<Nodes> }
  | { readonly place: 'none' }
)

interface Context {
  readonly inTableCell?: boolean
  /** A task's box shares the first paragraph with its text. */
  readonly inTask?: boolean
  readonly addsText?: boolean
  /** Those of the block that the walk has yet to pass, last first. */
  readonly nearMisses?: FoundTag[]
}

/**
 * Every tag in a tree that was parsed from `source` with `remarkMjtSyntax`, in order: those in text, in alt text and in
 * raw HTML, fences, and what stays text with a warning.
 */
export function listTags(tree: Root, source: string): FoundTag[] {
  return treeTags(tree, source).map(({ found }) => found)
}

const isJsx = (node: Nodes): boolean => /^mdxJsx(?:Flow|Text)Element$/.test(node.type)
const holdsHtml = (node: Nodes): boolean =>
  node.type === 'html' || isJsx(node) || ('children' in node && node.children.some(holdsHtml))

export function treeTags(tree: Root, source: string): TreeTag[] {
  const page = new RawHtml<Nodes, TreeTag>()
  // micromark's offsets don't count a byte-order mark.
  const shift = source.startsWith('\uFEFF') ? 1 : 0
  const spanOf = ({ position }: Nodes): Span => ({
    start: (position?.start.offset ?? 0) + shift,
    end: (position?.end.offset ?? 0) + shift,
  })
  const warn = (found: FoundTag): void => page.addTag({ place: 'none', found })

  function inText(node: MjtTag, alone: boolean, { inTableCell }: Context): FoundTag {
    const end = node.source.length
    const closed = node.body !== undefined
    const bodyEnd = closed ? end - closerOf(node.source).length : end
    const match = { start: 0, end, bodyStart: bodyEnd - (node.body?.length ?? 0), bodyEnd, closed }
    return placeTag(node.source, match, align(node.source, source, spanOf(node)).toSource, { alone, inTableCell })
  }

  function inBlock(node: Parents, context: Context): void {
    const nearMisses = nearMissesIn(node, source, spanOf).reverse()
    page.inBlock({ hasHtml: holdsHtml(node), isParagraph: node.type === 'paragraph' }, (addsText) => {
      visit(node, { ...context, inTableCell: node.type === 'tableCell', addsText, nearMisses })
      nearMisses.reverse().forEach(warn)
    })
  }

  /** In MDX, an element is JSX, whose tags are what lies before and after its children. */
  function inJsx(node: Parents & { name?: string | null }, context: Context): void {
    const { start, end } = spanOf(node)
    const [first] = node.children
    const opening = source.slice(start, first?.position ? spanOf(first).start : end)
    page.addHtml(node, jsxAsHtml(opening), (offset) => start + offset)
    if (!first) return
    visit(node, context)
    const closing = `</${node.name ?? ''}>`
    page.addHtml(node, closing, (offset) => end - closing.length + offset)
  }

  function inAddress(link: Link): void {
    const { start, end } = spanOf(link)
    const address = source.slice(start, end)
    const warning = /^[[<]/.test(address) ? undefined : swallowedByLink(address)
    if (warning) warn(placeWarning(address, warning, (offset) => start + offset))
  }

  function visit(parent: Parents, context: Context): void {
    const { nearMisses = [], addsText, inTask } = context
    for (const [index, node] of parent.children.entries()) {
      const reached = node.type === 'text' ? spanOf(node).end : spanOf(node).start + 1
      while (nearMisses.length > 0 && nearMisses.at(-1)!.start < reached) warn(nearMisses.pop()!)

      if (node.type === 'mjtTag') {
        const alone = parent.type === 'paragraph' && parent.children.length === 1 && !inTask
        page.addTag({ place: 'text', node, parent, found: inText(node, alone, context) })
        if (addsText) page.addText(node, node.source)
      } else if (node.type === 'text') {
        if (addsText) page.addText(node, node.value)
      } else if (node.type === 'code') {
        for (const found of placeFence(`${node.lang ?? ''} ${node.meta ?? ''}`, node.value, source, spanOf(node))) {
          page.addTag(
            found.form === 'fence' ? { place: 'fence', node, parent, index, found } : { place: 'none', found },
          )
        }
      } else if (node.type === 'image' || node.type === 'imageReference') {
        for (const tag of node.data?.mjt?.tags ?? []) {
          page.addTag({ place: 'alt', node: tag, image: node, found: inText(tag, false, context) })
        }
      } else if (node.type === 'html') {
        page.addHtml(node, node.value, align(node.value, source, spanOf(node)).toSource)
      } else if (node.type === 'paragraph' || node.type === 'heading' || node.type === 'tableCell') {
        inBlock(node, { inTask: index === 0 && parent.type === 'listItem' && typeof parent.checked === 'boolean' })
      } else if ('children' in node) {
        if (node.type === 'link') inAddress(node)
        if (isJsx(node)) inJsx(node, { ...context, addsText: true })
        else visit(node, context)
      }
    }
  }

  visit(tree, {})
  return page.finish((raw) => ({ place: 'html', raw, found: raw.found }))
}
