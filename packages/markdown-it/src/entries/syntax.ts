import type { Scan } from '@tilemark/host'
import { mayHoldBodies, mayHoldTags } from '@tilemark/shared'
import type { MarkdownIt, StateCore } from 'markdown-it'
import { scanTokens } from '../list-tags.ts'
import type { AnyMarkdownIt } from '../plugin.ts'
import { addTagSyntax } from '../tokenize.ts'

const LISTING = Symbol('listing')

/** Most of the time goes into the emphasis and links of prose, and a block with no tag needs neither. */
function skipProse({ env, src, tokens }: StateCore): void {
  // An element's body may be a paragraph of its own.
  if (!(LISTING in env) || mayHoldBodies(src)) return
  for (const token of tokens) if (token.type === 'inline' && !mayHoldTags(token.content)) token.content = ''
}

/**
 * Teaches an instance the syntax alone, and gives a function that lists a page's tags without checking or drawing them.
 * Offsets are into the source with LF line ends.
 */
export function tagLister(instance: AnyMarkdownIt): (source: string) => Scan {
  const md = instance as MarkdownIt
  addTagSyntax(md)
  md.core.ruler.before('inline', 'mjt_skip_prose', skipProse)
  return (source) => {
    const state = new md.core.State(source, md, { [LISTING]: true })
    md.core.process(state)
    return scanTokens(state)
  }
}
