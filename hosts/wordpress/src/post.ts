// The tags of the post that is being edited. They are evaluated together, as they may refer to each other.
import { evaluateTags, EvaluationCache, findTags, readSettings, type Evaluation, type Tag } from '@tilemark/mjt'
import { HAND_BLOCK, tilemarkSite, wp, type Block } from './wordpress.ts'

export interface PostTag {
  readonly clientId: string
  readonly body: string
  readonly evaluation: Evaluation
}

const settings = {
  ...readSettings({ lang: tilemarkSite.language }).settings,
  ...readSettings(tilemarkSite.settings).settings,
}
const cache = new EvaluationCache()
const tagsByAttributes = new WeakMap<object, readonly Tag[]>()
const tagsByPost = new WeakMap<readonly Block[], readonly PostTag[]>()

export const SHORTCODE = /(?<!\[)\[mjt\]((?:(?!\[mjt\])[^])*?)\[\/mjt\]/g

/** As `Shortcode::bodyOf` reads it. */
const joinLines = (text: string): string =>
  text
    .split('\n')
    .map((line) => line.replace(/^[\s|;]+|[\s|;]+$/g, ''))
    .filter(Boolean)
    .join(' | ')

/** A block's own prose, without its inner blocks or its code. Empty if it can hold no tag. */
export function proseOf({ name, attributes }: Block): string {
  const html = name === HAND_BLOCK ? '' : wp.blocks.getSaveContent(name, attributes)
  if (!/mjt/i.test(html)) return ''
  const { body } = new DOMParser().parseFromString(html, 'text/html')
  body.querySelectorAll('code, pre, .mjt-skip').forEach((element) => element.remove())
  body.querySelectorAll('br').forEach((element) => element.replaceWith('\n'))
  return body.textContent
}

function tagsInProse(text: string): Tag[] {
  const bodies = [
    ...Array.from(text.matchAll(SHORTCODE), ([, content]) => joinLines(content!)),
    ...findTags(text).flatMap(({ closed, bodyStart, bodyEnd }) => (closed ? text.slice(bodyStart, bodyEnd) : [])),
  ]
  return bodies.map((body) => ({ body, form: 'inline' }))
}

function tagsOf(block: Block): readonly Tag[] {
  const { name, attributes } = block
  if (name === HAND_BLOCK)
    return String(attributes.body).trim() ? [{ body: String(attributes.body), form: 'fence' }] : []
  if (!tagsByAttributes.has(attributes)) tagsByAttributes.set(attributes, tagsInProse(proseOf(block)))
  return tagsByAttributes.get(attributes)!
}

export const withInner = (block: Block): Block[] => [block, ...block.innerBlocks.flatMap(withInner)]

export function evaluatePost(blocks: readonly Block[]): readonly PostTag[] {
  if (!tagsByPost.has(blocks)) {
    const found = blocks.flatMap(withInner).flatMap((block) => tagsOf(block).map((tag) => ({ block, tag })))
    const evaluations = evaluateTags(
      found.map(({ tag }) => tag),
      settings,
      cache,
    )
    const tags = found.map(({ block, tag }, index) => ({
      clientId: block.clientId,
      body: tag.body,
      evaluation: evaluations[index]!,
    }))
    tagsByPost.set(blocks, tags)
  }
  return tagsByPost.get(blocks)!
}

/** For a block that the post's own tree doesn't hold, such as one in a synced pattern. */
export const evaluateAlone = (body: string): Evaluation => evaluateTags([{ body, form: 'fence' }], settings)[0]!
