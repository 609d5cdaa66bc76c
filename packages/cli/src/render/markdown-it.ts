import markdownItMjt from '@tilemark/markdown-it'
import Slugger from 'github-slugger'
import MarkdownIt, { type StateCore } from 'markdown-it'
import footnotes from 'markdown-it-footnote'
import taskLists from 'markdown-it-task-lists'
import type { Engine } from './engines.ts'

const LONGEST_LINK = 2000

export const render: Engine = (markdown, options) => {
  const md = new MarkdownIt({ html: true, linkify: true }).use(footnotes).use(taskLists).use(markdownItMjt, options)
  // GFM links a bare address that starts with www., but not every name that could be one, such as README.md.
  md.linkify.add('www.', {
    validate: (text, at, linkify) =>
      Math.max(linkify.testSchemaAt(`//www.${text.slice(at, at + LONGEST_LINK)}`, 'http:', 0) - '//www.'.length, 0),
    normalize: (match) => void (match.url = `http://${match.url}`),
  })
  md.core.ruler.push('heading_ids', addHeadingIds)
  return md.render(markdown)
}

/** The same ids as GitHub's, and the other engine's. */
function addHeadingIds({ tokens }: StateCore): void {
  const slugger = new Slugger()
  for (const [index, token] of tokens.entries()) {
    if (token.type !== 'heading_open') continue
    const words = tokens[index + 1]!.children!.filter(({ type }) => type === 'text' || type === 'code_inline')
    token.attrSet('id', slugger.slug(words.map(({ content }) => content).join('')))
  }
}
