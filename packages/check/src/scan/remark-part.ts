import { findTagsInHtml, NOTHING_FOUND } from '@tilemark/host'
import { remarkMjtSyntax, scanTree } from '@tilemark/remark'
import { jsxAsHtml, mayHoldBodies, mayHoldTags } from '@tilemark/shared'
import type { Root } from 'mdast'
import type { Extension, Handle } from 'mdast-util-from-markdown'
import { mdxjs } from 'micromark-extension-mdxjs'
import remarkGfm from 'remark-gfm'
import remarkParse from 'remark-parse'
import { unified, type Plugin } from 'unified'
import type { PartReader } from './parts.ts'

interface MdxError {
  readonly ruleId?: string
  readonly place?: { readonly offset?: number }
}

const MOST_CLOSERS = 300
const MAY_HIDE_TAGS = /```|~~~|[<{]|^(?:import|export) /im

/** JSX and expressions become bare nodes. Their own reader would throw on an element that a later part closes. */
const mdxSyntax: Plugin<[], Root> = function () {
  const leaf: Handle = function (token) {
    this.enter({ type: 'inlineCode', value: '' }, token)
    this.exit(token)
  }
  const element: Handle = function (token) {
    this.enter({ type: 'html', value: jsxAsHtml(this.sliceSerialize(token)) }, token)
    this.exit(token)
  }
  const leaves: Extension = { exit: { mdxJsxFlowTag: element, mdxJsxTextTag: element, mdxTextExpression: leaf } }
  const data = this.data()
  ;(data.micromarkExtensions ??= []).push(mdxjs())
  ;(data.fromMarkdownExtensions ??= []).push(leaves)
}

/**
 * Reads a part of a text, followed by a `probe` line that shows whether it is whole. A part that isn't MDX is read as
 * Markdown: its site may allow `{#id}` or `<!-- -->`, and will complain if not. `lenient` does so for open code too.
 */
export function createPartReader(isMdx: boolean): PartReader {
  const markdown = unified().use(remarkParse).use(remarkGfm).use(remarkMjtSyntax)
  const mdx = markdown().use(mdxSyntax)
  return (text, probe, lenient) => {
    if (!mayHoldTags(text) && !MAY_HIDE_TAGS.test(text) && !/^\d/.test(probe))
      return { page: NOTHING_FOUND, whole: true }
    const source = text + probe
    let tree: Root
    try {
      tree = (!isMdx || hasHugeExpression(text) ? markdown : mdx).parse(source)
    } catch (error) {
      const { ruleId, place } = error as MdxError
      if (ruleId === undefined) throw error
      const open =
        ruleId === 'unexpected-eof' || (place?.offset ?? 0) >= text.length || /^(?:import|export) /.test(text)
      if (open && !lenient) return { page: NOTHING_FOUND, whole: false }
      tree = markdown.parse(source)
    }
    const endsBlock = startOfLastBlock(tree) + (source.startsWith('\uFEFF') ? 1 : 0) === text.length
    const whole = probe === '' || (endsBlock && (lenient || !leavesElementOpen(tree)))
    // A part is cached, so it lets go of the tree's nodes.
    const { tags, diagnostics } = whole ? scanTree(tree, source) : NOTHING_FOUND
    return { page: { tags, diagnostics }, whole }
  }
}

/** Whether an element that hides tags, or holds a body, goes on into the next part. */
function leavesElementOpen({ children }: Root): boolean {
  const elements = children.flatMap((node) => (node.type === 'html' ? node.value : [])).join('')
  const probe = findTagsInHtml(`${elements}{{#mjt:1m}}`).tags.at(-1)
  const countProblems = (html: string): number => findTagsInHtml(html).diagnostics.length
  const awaitsBareBody = mayHoldBodies(elements) && countProblems(`${elements}1m`) > countProblems(elements)
  return probe?.span.start !== elements.length || awaitsBareBody
}

function startOfLastBlock({ children }: Root): number {
  const last = children.at(-1)
  return (last?.type === 'list' ? last.children.at(-1) : last)?.position?.start.offset ?? -1
}

/** MDX parses an expression anew at each `}` in it, which for thousands of them takes minutes. */
function hasHugeExpression(text: string): boolean {
  let depth = 0
  let closers = 0
  for (const [brace] of text.matchAll(/[{}]/g)) {
    depth = Math.max(depth + (brace === '{' ? 1 : -1), 0)
    if (depth === 0) closers = 0
    else if (brace === '}' && ++closers > MOST_CLOSERS) return true
  }
  return false
}
