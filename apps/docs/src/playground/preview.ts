// The preview has no scanner of its own. It draws the tags that the checker found, so the two cannot disagree.
import type { CheckedDocument } from '@tilemark/check'
import {
  defineElements,
  evaluateTags,
  renderEvaluations,
  toHtml,
  type Evaluation,
  type RenderedPage,
} from '@tilemark/mjt'
import { findFrontMatter } from '@tilemark/host'
import MarkdownIt from 'markdown-it'
import { deferringCache, SEARCHING } from '../slow-views.ts'

/** Stands in the Markdown for the tag of that index. Its brackets are noncharacters, which no text has. */
const MARK = /\uFDD0(\d+)\uFDD1/g
/** A mark alone in its block, and the block. */
const BLOCK_MARK = /<(p|h1)>(\uFDD0\d+\uFDD1)<\/\1>/g

function withMarks(text: string, { tags }: CheckedDocument): string {
  let marked = ''
  let from = findFrontMatter(text)?.bodyStart ?? 0
  for (const [index, { span, form }] of tags.entries()) {
    const mark = `\uFDD0${index}\uFDD1`
    // A fence spans whole lines, with their `> `. Like it, a heading is a block that needs no blank line around it.
    const fenceAsHeading = text.slice(span.start, span.end).replace(/[`~][^]*?(\n?)$/, `# ${mark}$1`)
    marked += text.slice(from, span.start) + (form === 'fence' ? fenceAsHeading : mark)
    from = span.end
  }
  return marked + text.slice(from)
}

/** A draft may come from a stranger's link, so its raw HTML is shown as text. Comments are left out. */
function markdownToBlocks(markdown: string): string[] {
  const md = new MarkdownIt({ html: true })
  const asText = (html: string): string => md.utils.escapeHtml(html.replace(/<!--(?:-?>|[^]*?(?:-->|$))/g, '').trim())
  md.renderer.rules.html_inline = (tokens, index) => asText(tokens[index]!.content)
  md.renderer.rules.html_block = (tokens, index) => `<p>${asText(tokens[index]!.content)}</p>\n`.replace('<p></p>', '')
  const tokens = md.parse(markdown, {})
  const ends = tokens.flatMap(({ level, nesting }, index) => (level === 0 && nesting < 1 ? index + 1 : []))
  return ends.map((end, index) => md.renderer.render(tokens.slice(ends[index - 1] ?? 0, end), md.options, {}))
}

type Sprite = NonNullable<RenderedPage['sprite']>

interface Drawing {
  readonly html: string
  readonly sprite: Sprite | undefined
  readonly script: string
}

/** A tag that a keystroke left alone keeps its evaluation, and so is drawn only once. */
const drawings = new WeakMap<Evaluation, Drawing>()

export function drawingOf(evaluation: Evaluation): Drawing {
  if (!drawings.has(evaluation)) {
    const { tags, sprite, script } = renderEvaluations([evaluation])
    if (script) defineElements()
    drawings.set(evaluation, { html: toHtml(tags[0]!.element), sprite, script: toHtml(script) })
  }
  return drawings.get(evaluation)!
}

/** One sprite with the definitions of all these. */
function joinedSprite(sprites: readonly Sprite[]): string {
  const [first] = sprites
  if (!first) return ''
  const definitions = sprites.flatMap(({ children }) => (children[0] as Sprite).children as Sprite[])
  const children = [...new Map(definitions.map((one) => [one.properties.id, one])).values()]
  return toHtml({ ...first, children: [{ ...(first.children[0] as Sprite), children }] })
}

const inPlaceCache = deferringCache()

/** A browser has no folder for image files, so the tiles are drawn in place whatever the front matter asks. */
export function evaluationsOf({ tags, settings }: CheckedDocument): readonly Evaluation[] {
  const { images, ...inPlace } = settings
  return images ? evaluateTags(tags, inPlace, inPlaceCache) : tags.map(({ evaluation }) => evaluation)
}

export interface Preview {
  /** The HTML of each top-level block. */
  readonly blocks: readonly string[]
  readonly sprite: string
  /** For a copy of the HTML. The preview itself needs none. */
  readonly script: string
}

/** A checked draft as HTML that is safe to show, whoever wrote it. A tag whose evaluation is absent is being searched. */
export function previewParts(
  text: string,
  checked: CheckedDocument,
  evaluations: readonly (Evaluation | undefined)[],
): Preview {
  const drawn = evaluations.map((evaluation) => evaluation && drawingOf(evaluation))
  const isBlock = (mark: string): boolean => checked.tags[Number(mark.slice(1, -1))]?.form !== 'inline'
  const draw = (mark: string, index: string): string => {
    const element = isBlock(mark) ? 'p' : 'span'
    return drawn[Number(index)]?.html ?? `<${element} class="searching">${SEARCHING}</${element}>`
  }
  const blocks = markdownToBlocks(withMarks(text, checked)).map((html) =>
    html
      .replace(BLOCK_MARK, (block, _, mark: string) => (isBlock(mark) ? mark : block))
      // An attribute, such as a picture's alt text, can hold no drawing.
      .replace(/<[^>]*>|[^<]+/g, (part) => part.replace(MARK, part.startsWith('<') ? () => '' : draw)),
  )
  const script = drawn.find((drawing) => drawing?.script)?.script ?? ''
  return { blocks, sprite: joinedSprite(drawn.flatMap((drawing) => drawing?.sprite ?? [])), script }
}

/** The same in one piece, which needs nothing else. */
export function previewOf(...draft: Parameters<typeof previewParts>): string {
  const { blocks, sprite, script } = previewParts(...draft)
  return blocks.join('') + sprite + script
}
