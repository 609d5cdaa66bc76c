import { findNearMisses, findTags, matchTag, type Diagnostic, type TagMatch } from '@tilemark/mjt'
import { indexAt, mayHoldTags } from '@tilemark/shared'
import type { MarkdownIt, StateCore, StateInline, Token } from 'markdown-it'

/** What a token of type `mjt`, `mjt_near_miss` or `mjt_fence` carries. */
export type TagMeta = {
  /** The text that it was parsed from. Other plugins change the `content` of its parent: a task list cuts it. */
  source?: string
  /** Offsets into `source`. */
  match?: TagMatch
  nearMiss?: Diagnostic
  html?: string
  /** The hidden paragraph that a lone tag stands in for. */
  paragraph?: Token
}

export const metaOf = (token: Token): TagMeta => (token.meta ??= {})

/** Where a tag or a near miss may begin. */
interface Stop {
  readonly at: number
  readonly nearMiss?: Diagnostic
}

/** What markdown-it takes as text at one go. It would run past `«` and `＜`. */
const PLAIN = /[^\n!#$%&*+\-:<=>@[\\\]^_`{}~]*/y

const stopsOfState = new WeakMap<StateInline, readonly Stop[]>()
/** The last text that can hold no tag. The rule runs at every step, and most text is like that. */
let tagless: string | undefined

function findStops(state: StateInline): readonly Stop[] {
  const { src } = state
  if (!mayHoldTags(src)) {
    tagless = src
    return []
  }
  const stops: Stop[] = [
    ...findTags(src).map(({ start }) => ({ at: start })),
    ...findNearMisses(src).map((nearMiss) => ({ at: nearMiss.span.start, nearMiss })),
  ]
  if (stops.length > 0) letEmphasisTouchTags(state)
  stopsOfState.set(state, stops)
  return stops.sort((one, other) => one.at - other.at)
}

/** By CommonMark, `は**{{#mjt:5m}}**を` has no emphasis, since brackets are punctuation. A tag counts as a word. */
function letEmphasisTouchTags(state: StateInline): void {
  const { src, tokens } = state
  const scanDelims = state.scanDelims.bind(state)
  state.scanDelims = (start, canSplitWord) => {
    const run = scanDelims(start, canSplitWord)
    if (!canSplitWord) return run
    const last = tokens.at(-1)
    const followsTag = last?.type === 'mjt' && metaOf(last).match!.end === start
    const precedesTag = matchTag(src, start + run.length, state.posMax) !== undefined
    return { ...run, can_open: run.can_open || precedesTag, can_close: run.can_close || followsTag }
  }
}

function addText(state: StateInline, silent: boolean, text: string, end: number): true {
  if (!silent) state.pending += text
  state.pos = end
  return true
}

/** Takes a whole tag, or the opener of an unclosed one. A near miss is only marked, and is read as it would be. */
function tokenizeTag(state: StateInline, silent: boolean): boolean {
  const { src, pos, posMax } = state
  if (src === tagless) return false
  // Markdown itself has no escape for this bracket.
  if (src.startsWith('\\«', pos) && matchTag(src, pos + 1, posMax)) return addText(state, silent, '«', pos + 2)
  const stops = stopsOfState.get(state) ?? findStops(state)
  if (stops.length === 0) return false
  const match = matchTag(src, pos, posMax)
  if (match) {
    if (!silent)
      Object.assign(state.push('mjt', '', 0), { content: src.slice(pos, match.end), meta: { source: src, match } })
    state.pos = match.end
    return true
  }
  const index = indexAt(pos, stops.length - 1, (at) => stops[at]!.at)
  const { at, nearMiss } = stops[index]!
  if (at === pos && nearMiss && !silent) state.push('mjt_near_miss', '', 0).meta = { source: src, nearMiss }
  const next = at > pos ? at : stops[index + 1]?.at
  if (next === undefined || next >= posMax) return false
  PLAIN.lastIndex = pos
  PLAIN.test(src)
  return PLAIN.lastIndex > next && addText(state, silent, src.slice(pos, next), next)
}

export function addTagSyntax(md: MarkdownIt, isIdle: () => boolean = () => false): void {
  md.inline.ruler.before('text', 'mjt', (state, silent) => !isIdle() && tokenizeTag(state, silent))
}

/**
 * markdown-it-attrs takes a paragraph whose text is `{...}`, after a list or a table, for their attributes and removes
 * it. The other spelling means the same and is as long.
 */
export function hideFromAttrs({ src, tokens }: StateCore): void {
  if (!src.includes('{{')) return
  for (const inline of tokens) {
    const match = inline.children?.[0]?.type === 'mjt' ? metaOf(inline.children[0]).match : undefined
    if (!match || !inline.content.startsWith('{{')) continue
    const closer = match.closed ? '>>' : ''
    inline.content = `<<${inline.content.slice(2, match.bodyEnd)}${closer}${inline.content.slice(match.end)}`
  }
}

/** With `html: false` a comment is text to markdown-it, but the tags in it are still commented out. */
export function dropCommentedTags(children: readonly Token[]): void {
  let commented: Token[] | undefined
  for (const token of children) {
    if (token.type === 'mjt' || token.type === 'mjt_near_miss') commented?.push(token)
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
