import type { Html, Image, ImageReference, Literal } from 'mdast'
import { defaultHandlers, type Handle, type Options } from 'mdast-util-to-markdown'
import { replaceInAlt } from './alt-text.ts'
import type { MjtFence, MjtTag } from './nodes.ts'

const AFTER_MARKER = '\\s*[#＃][mM][jJ][tT]\\s*[:：]'
const STAND_IN = '\uFDD0' // A noncharacter, which no text holds.

/** Writes the tags in alt text as they were, and lets the usual handler escape the rest. */
const image: Handle = (node: Image | ImageReference, parent, state, info) => {
  const write = defaultHandlers[node.type] as Handle
  if (!node.data?.mjt) return write(node, parent, state, info)
  const { source = node.alt ?? '', tags } = node.data.mjt
  const sources: string[] = []
  const alt = replaceInAlt(source, tags, (tag) => (sources.push(tag.source), STAND_IN))
  let next = 0
  return write({ ...node, alt }, parent, state, info).replaceAll(STAND_IN, () => sources[next++] ?? STAND_IN)
}

/** Writes every tag back as its author typed it, rendered or not, and keeps an escaped one escaped. */
export function toMarkdown(): Options {
  const peeking = (handle: Handle, peek: Handle): Handle => Object.assign(handle.bind(undefined), { peek })
  return {
    unsafe: [
      { character: '<', after: `<${AFTER_MARKER}`, inConstruct: ['phrasing', 'label'] },
      { character: '{', after: `\\{${AFTER_MARKER}`, inConstruct: ['phrasing', 'label'] },
      { character: '«', after: AFTER_MARKER, inConstruct: ['phrasing', 'label'] },
    ],
    join: [(_left, right) => (right.data?.hName === 'script' ? -1 : right.type === 'mjtSprite' ? 0 : undefined)],
    handlers: {
      mjtTag: (node: MjtTag) => node.source,
      mjtFence: (node: MjtFence, parent, state, info) => state.handle(node.code, parent, state, info),
      mjtSprite: () => '',
      // The page's script is such a node, with no text. MDX writes its own in the same way.
      ...{ mdxjsEsm: (node: Literal) => node.value },
      image: peeking(image, () => '!'),
      imageReference: peeking(image, () => '!'),
      html: peeking(
        (node: Html) => node.data?.mjtSource ?? node.value,
        () => '<',
      ),
    },
  }
}
