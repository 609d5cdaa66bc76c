import markdownItMjt, { type Options } from '@tilemark/markdown-it'
import remarkMjt, { rehypeMjt } from '@tilemark/remark'
import MarkdownIt from 'markdown-it'
import frontMatter from 'markdown-it-front-matter'
import rehypeSanitize from 'rehype-sanitize'
import rehypeStringify from 'rehype-stringify'
import remarkFrontmatter from 'remark-frontmatter'
import remarkGfm from 'remark-gfm'
import remarkParse from 'remark-parse'
import remarkRehype from 'remark-rehype'
import { unified } from 'unified'

// The editor lists the problems, and the preview marks them in place.
const OPTIONS: Options = { config: false, onError: 'warn', onDiagnostic() {} }

/** Raw HTML stays text, as it does in markdown-it. */
const NO_HTML = { micromarkExtensions: [{ disable: { null: ['htmlFlow', 'htmlText'] } }] }

/** Markdown as HTML that is safe to show, whoever wrote it. */
export const ENGINES = {
  remark: (markdown: string): string =>
    unified()
      .data(structuredClone(NO_HTML) as object)
      .use([remarkParse, remarkFrontmatter, remarkGfm])
      .use(remarkMjt, OPTIONS)
      .use([remarkRehype, rehypeSanitize, rehypeMjt, rehypeStringify])
      .processSync(markdown)
      .toString(),
  'markdown-it': (markdown: string): string =>
    new MarkdownIt({ html: false })
      .use(frontMatter, () => {})
      .use(markdownItMjt, OPTIONS)
      .render(markdown),
}

export type Engine = keyof typeof ENGINES
