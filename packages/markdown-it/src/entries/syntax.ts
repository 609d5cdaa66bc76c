import type { FoundTag } from '@tilemark/mjt/host'
import type { MarkdownIt } from 'markdown-it'
import { listTags } from '../list-tags.ts'
import type { AnyMarkdownIt } from '../plugin.ts'
import { tokenizeTag } from '../tokenize.ts'

/**
 * Teaches an instance the syntax alone, and gives a function that lists a page's tags without checking or drawing them.
 * Offsets are into the source with LF line ends.
 */
export function tagLister(instance: AnyMarkdownIt): (source: string) => FoundTag[] {
  const md = instance as MarkdownIt
  md.inline.ruler.before('autolink', 'mjt', tokenizeTag)
  return (source) => {
    const state = new md.core.State(source, md, {})
    md.core.process(state)
    return listTags(state).map(({ found }) => found)
  }
}
