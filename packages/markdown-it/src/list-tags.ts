import type { TagMatch } from '@tilemark/mjt'
import { align, findTagsInRawHtml, LineIndex, placeTag, type FoundTag } from '@tilemark/mjt/host'
import type { StateCore, Token } from 'markdown-it'
import { contentOf, dropCommentedTags, mayHaveTags, metaOf } from './tokenize.ts'

/** A tag, and the token that its result goes in. */
export type TokenTag = { readonly found: FoundTag; readonly token: Token } & (
  | { readonly place: 'text' | 'alt' | 'fence' | 'title' }
  | { readonly place: 'heading'; readonly inline: Token }
  | { readonly place: 'html'; readonly html: string; readonly match: TagMatch }
)

type ToSource = (offset: number) => number
type Range = { start: number; end: number }

interface Context {
  readonly place: 'text' | 'alt' | 'title' | 'heading'
  readonly inline: Token
  readonly alone?: boolean
  readonly inTableCell?: boolean
}

/** Every tag among a page's tokens. markdown-it knows only a block's lines, so each is found again in those. */
export function listTags(state: StateCore): TokenTag[] {
  const { src, tokens, md } = state
  const tags: TokenTag[] = []
  const lines = new LineIndex(src)
  const startOf = (line: number): number => lines.offset({ line: line + 1, column: 1 })
  const rangeOf = ({ map }: Token): Range =>
    map && !state.inlineMode ? { start: startOf(map[0]), end: startOf(map[1]) } : { start: 0, end: src.length }

  function inChildren(children: Token[], text: string, toSource: ToSource, context: Context): void {
    if (!md.options.html) dropCommentedTags(children)
    let cursor = 0
    for (const token of children) {
      if (token.type === 'mjt') {
        const match = metaOf(token).match!
        const found = placeTag(text, match, toSource, context)
        tags.push({ ...context, token, found: context.inTableCell ? withEscapedPipes(found) : found })
        cursor = match.end
      } else if (token.type === 'image' && token.children) {
        const label = Math.max(text.indexOf(`![${token.content}]`, cursor), 0) + '!['.length
        const alt = { ...context, place: 'alt', alone: false } as const
        inChildren(token.children, token.content, (offset) => toSource(label + offset), alt)
        cursor = label + token.content.length
      }
    }
  }

  /** Returns the end of the cell, where the search for the next one starts. */
  function inCell(inline: Token, row: Range): number {
    const text = contentOf(inline)
    // The table rule turned each `\|` into `|`.
    const { toSource, end } = align(text.replaceAll('|', '\\|'), src, row)
    const pipes = [0]
    for (let at = 0; at < text.length; at++) pipes.push(pipes[at]! + (text[at] === '|' ? 1 : 0))
    const context = { place: 'text', inline, inTableCell: true } as const
    inChildren(inline.children ?? [], text, (offset) => toSource(offset + (pipes[offset] ?? 0)), context)
    return end
  }

  function inInline(inline: Token, opening: Token | undefined): void {
    const text = contentOf(inline)
    const children = inline.children ?? []
    const alone = opening?.type === 'paragraph_open' && children.filter(isSomething).length === 1
    const place = opening?.type === 'heading_open' ? 'heading' : 'text'
    const count = tags.length
    inChildren(children, text, align(text, src, rangeOf(inline)).toSource, { place, inline, alone })
    if (tags[count]?.found.form === 'block') metaOf(tags[count].token).paragraph = opening
  }

  function inFence(token: Token): void {
    const body = token.content.replace(/\n$/, '')
    const { start, end } = rangeOf(token)
    const firstLineEnd = start + Math.max(src.slice(start, end).indexOf('\n'), 0)
    const { toSource } = align(body, src, { start: firstLineEnd, end })
    tags.push({ place: 'fence', token, found: { form: 'fence', body, inTableCell: false, start, end, toSource } })
  }

  function inHtml(token: Token): void {
    const html = token.content
    const { toSource } = align(html, src, rangeOf(token))
    for (const match of findTagsInRawHtml(html)) {
      tags.push({ place: 'html', token, html, match, found: placeTag(html, match, toSource) })
    }
  }

  /** A container's title is parsed only when it is rendered, apart from its page. Its tags are the page's all the same. */
  function inTitle(token: Token): void {
    const children: Token[] = []
    md.inline.parse(token.info, md, { references: state.env.references }, children)
    const start = startOf(token.map?.[0] ?? 0)
    const { toSource } = align(token.info, src, { start, end: startOf((token.map?.[0] ?? 0) + 1) })
    inChildren(children, token.info, toSource, { place: 'title', inline: token })
  }

  let row: Range = { start: 0, end: src.length }
  for (const [index, token] of tokens.entries()) {
    const opening = tokens[index - 1]
    if (token.type === 'tr_open') {
      if (token.map) row = rangeOf(token)
    } else if (token.type === 'inline') {
      if (!mayHaveTags(token.content)) continue
      if (opening?.type === 'td_open' || opening?.type === 'th_open') row.start = inCell(token, row)
      else inInline(token, opening)
    } else if (token.type === 'fence') {
      if (/^\s*mjt(?:\s|$)/i.test(token.info)) inFence(token)
    } else if (token.type === 'html_block') {
      if (mayHaveTags(token.content)) inHtml(token)
    } else if (token.type.startsWith('container_') && token.nesting === 1 && mayHaveTags(token.info)) inTitle(token)
  }
  return tags
}

const isSomething = ({ type, content }: Token): boolean => type !== 'text' || content !== ''

/** A cell's tag with its pipes as they were written, as other hosts see it. */
function withEscapedPipes(found: FoundTag): FoundTag {
  const start = found.toSource(0)
  return { ...found, body: found.body.replaceAll('|', '\\|'), toSource: (offset) => start + offset }
}
