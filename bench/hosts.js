import markdownItMjt from '@tilemark/markdown-it'
import remarkMjt from '@tilemark/remark'
import MarkdownIt from 'markdown-it'
import rehypeStringify from 'rehype-stringify'
import remarkParse from 'remark-parse'
import remarkRehype from 'remark-rehype'
import { unified } from 'unified'

/** A function from Markdown to HTML, through remark with some plugins. */
export function remarkWith(...plugins) {
  const processor = unified().use(remarkParse).use(plugins).use(remarkRehype).use(rehypeStringify).freeze()
  return (markdown) => String(processor.processSync(markdown))
}

function markdownItWith(...plugins) {
  const parser = plugins.reduce((md, plugin) => md.use(plugin), new MarkdownIt())
  return (markdown) => parser.render(markdown)
}

/** Each host without our plugin and with it. */
export const HOSTS = {
  remark: () => ({ bare: remarkWith(), ours: remarkWith(remarkMjt) }),
  'markdown-it': () => ({ bare: markdownItWith(), ours: markdownItWith(markdownItMjt) }),
}
