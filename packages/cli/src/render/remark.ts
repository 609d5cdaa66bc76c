import remarkMjt from '@tilemark/remark'
import rehypeSlug from 'rehype-slug'
import rehypeStringify from 'rehype-stringify'
import remarkGfm from 'remark-gfm'
import remarkParse from 'remark-parse'
import remarkRehype from 'remark-rehype'
import { unified } from 'unified'
import type { Engine } from './engines.ts'

export const render: Engine = (markdown, options) =>
  String(
    unified()
      .use(remarkParse)
      .use(remarkGfm)
      .use(remarkMjt, options)
      .use(remarkRehype, { allowDangerousHtml: true })
      .use(rehypeSlug)
      .use(rehypeStringify, { allowDangerousHtml: true })
      .processSync(markdown),
  )
