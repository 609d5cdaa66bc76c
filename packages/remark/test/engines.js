import markdownItMjt from '@tilemark/markdown-it'
import remarkMjt from '@tilemark/remark'
import { fromHtml } from 'hast-util-from-html'
import { selectAll } from 'hast-util-select'
import MarkdownIt from 'markdown-it'
import rehypeStringify from 'rehype-stringify'
import remarkGfm from 'remark-gfm'
import remarkParse from 'remark-parse'
import remarkRehype from 'remark-rehype'
import { unified } from 'unified'
import { expect } from 'vitest'

const RAW = { allowDangerousHtml: true }

/** Each turns Markdown into HTML, with tables and raw HTML. */
export const ENGINES = {
  remark: (value, options, path) =>
    String(
      unified()
        .use([remarkParse, remarkGfm, [remarkMjt, options], [remarkRehype, RAW], [rehypeStringify, RAW]])
        .processSync(path ? { value, path } : value),
    ),
  'markdown-it': (source, options, file) =>
    new MarkdownIt({ html: true }).use(markdownItMjt, options).render(source, { file }),
}

/** The HTML and the problems of a page that may have errors. */
export function renderLeniently(engine, source, options, file) {
  const problems = []
  const onDiagnostic = (problem) => problems.push(problem)
  return { html: ENGINES[engine](source, { onError: 'warn', onDiagnostic, ...options }, file), problems }
}

/** Renders a page with each plugin, which must give the same page and the same problems. */
export function both(source, options) {
  const remark = renderLeniently('remark', source, options)
  const markdownIt = renderLeniently('markdown-it', source, options)
  expect(markdownIt.problems).toEqual(remark.problems)
  expect(treeOf(markdownIt.html)).toEqual(treeOf(remark.html))
  return remark
}

/** HTML as a tree, without the white space that only lays out the source. */
export function treeOf(html) {
  const tidy = ({ position, data, value, content, children = content?.children, ...node }) => ({
    ...node,
    value: value?.replace(/\s+/g, ' ').trim(),
    children: children?.map(tidy).filter((child) => child.value !== ''),
  })
  return tidy(fromHtml(html, { fragment: true }))
}

export const select = (selector, html) => selectAll(selector, fromHtml(html, { fragment: true }))

/** The spoken label of each drawn hand. */
export const labels = (html) => select('[role=img]', html).map(({ properties }) => properties.ariaLabel)

export function unresolvedUses(html) {
  const ids = new Set(select('[id]', html).map(({ properties }) => `#${properties.id}`))
  return select('use', html)
    .map(({ properties }) => properties.href)
    .filter((href) => !ids.has(href))
}
