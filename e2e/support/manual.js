import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { root } from './tarballs.js'

const textOf = (node) => node.value ?? node.children?.map(textOf).join('') ?? ''
const flatten = (node) => (['list', 'listItem'].includes(node.type) ? node.children.flatMap(flatten) : [node])

/** A block is a file if its first line is a comment with the path, or the sentence before it ends "as `PATH`:". */
function fileOf(code, before) {
  const commented = /^(?:\/\/|#|<!--) ([\w./-]+\.\w+)(?: -->)?\n/.exec(code)?.[1]
  const [words, name, colon] = before?.children?.slice(-3) ?? []
  const introduced = name?.type === 'inlineCode' && words.value?.endsWith(' as ') && colon?.value === ':'
  return commented ?? (introduced ? name.value : undefined)
}

/** The code blocks of docs/PAGE under a heading, or before the first, each as `{ lang, code, file }`. */
export function blocksOf(page, heading) {
  const nodes = fromMarkdown(readFileSync(join(root, 'docs', page), 'utf8')).children.flatMap(flatten)
  const blocks = []
  let current
  nodes.forEach((node, index) => {
    if (node.type === 'heading' && node.depth > 1) current = textOf(node)
    if (node.type !== 'code' || current !== heading) return
    const code = `${node.value}\n`
    blocks.push({ lang: node.lang, code, file: node.lang === 'sh' ? undefined : fileOf(code, nodes[index - 1]) })
  })
  if (blocks.length === 0) throw new Error(`docs/${page} has no code under ${heading ?? 'its title'}.`)
  return blocks
}

/** The blocks that a reader acts on: files to save, and `sh` lines to run. */
export const stepsOf = (page, heading) => blocksOf(page, heading).filter(({ lang, file }) => file || lang === 'sh')
