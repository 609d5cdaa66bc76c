import { matchTag, type TagMatch } from '@tilemark/mjt'
import type { StateCore, StateInline, Token } from 'markdown-it'

const LESS_THAN = 60
const LEFT_BRACE = 123

/** What a token of type `mjt` or `mjt_fence` carries. */
export type TagMeta = {
  /** Offsets into the text that the token's parent was parsed from. */
  match?: TagMatch
  html?: string
  /** The hidden paragraph that a lone tag stands in for. */
  paragraph?: Token
}

export const metaOf = (token: Token): TagMeta => (token.meta ??= {})

/** The inline rule. It takes a whole tag, or the opener of an unclosed one. */
export function tokenizeTag(state: StateInline, silent: boolean): boolean {
  const marker = state.src.charCodeAt(state.pos)
  if (marker !== LESS_THAN && marker !== LEFT_BRACE) return false
  const match = matchTag(state.src, state.pos, state.posMax)
  if (!match) return false
  if (!silent) {
    const token = state.push('mjt', '', 0)
    token.content = state.src.slice(match.start, match.end)
    metaOf(token).match = match
  }
  state.pos = match.end
  return true
}

/** A quick test for pages that can't hold a tag, which are most. */
export const mayHaveTags = (source: string): boolean => /mjt/i.test(source)

/**
 * markdown-it-attrs takes a paragraph whose text is `{...}`, after a list or a table, for their attributes and removes
 * it. The other spelling means the same and is as long.
 */
export function hideFromAttrs({ src, tokens }: StateCore): void {
  if (!src.includes('{{')) return
  for (const inline of tokens) {
    const match = inline.children?.[0]?.type === 'mjt' ? metaOf(inline.children[0]).match : undefined
    if (!match || !inline.content.startsWith('{{')) continue
    inline.meta = { ...inline.meta, mjtContent: inline.content }
    const closer = match.closed ? '>>' : ''
    inline.content = `<<${inline.content.slice(2, match.bodyEnd)}${closer}${inline.content.slice(match.end)}`
  }
}

/** The text that an inline token was parsed from. */
export const contentOf = (inline: Token): string => (inline.meta?.mjtContent as string | undefined) ?? inline.content

/** With `html: false` a comment is text to markdown-it, but the tags in it are still commented out. */
export function dropCommentedTags(children: readonly Token[]): void {
  let commented: Token[] | undefined
  for (const token of children) {
    if (token.type === 'mjt') commented?.push(token)
    if (token.type !== 'text') continue
    for (const [mark] of token.content.matchAll(/<!--|-->/g)) {
      if (mark === '<!--') commented ??= []
      else {
        for (const tag of commented ?? []) tag.type = 'text'
        commented = undefined
      }
    }
  }
}
