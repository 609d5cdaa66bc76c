import type { MarkdownIt, RendererRule } from 'markdown-it'
import { metaOf } from './tokenize.ts'

/**
 * In a heading, a tag is followed by its plain text and `mjt_text_end`. Slugs and contents read only `text` tokens, so
 * that text has to be one. It is emptied for just as long as it takes to render it.
 */
export function addRenderRules(md: MarkdownIt): void {
  let content = ''

  const html: RendererRule = (tokens, index) =>
    metaOf(tokens[index]!).html ?? md.utils.escapeHtml(tokens[index]!.content)

  md.renderer.rules.mjt = (tokens, index, ...rest) => {
    const text = tokens[index + 1]
    if (text && tokens[index + 2]?.type === 'mjt_text_end') {
      content = text.content
      text.content = ''
    }
    return html(tokens, index, ...rest)
  }
  md.renderer.rules.mjt_text_end = (tokens, index) => {
    if (tokens[index - 2]?.type === 'mjt') tokens[index - 1]!.content = content
    return ''
  }
  md.renderer.rules.mjt_near_miss = () => ''
  md.renderer.rules.mjt_fence = html
  md.renderer.rules.mjt_sprite = html
}
