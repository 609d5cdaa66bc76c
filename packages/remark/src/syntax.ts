import type { Extension as FromMarkdownExtension } from 'mdast-util-from-markdown'
import type { Options as ToMarkdownExtension } from 'mdast-util-to-markdown'
import type { Extension } from 'micromark-util-types'
import type { Processor } from 'unified'
import { fromMarkdown } from './from-markdown.ts'
import { isMdx, mdxLines } from './mdx-lines.ts'
import { toMarkdown } from './to-markdown.ts'
import { tagSyntax } from './tokenize.ts'

interface Extensions {
  micromarkExtensions?: Extension[]
  fromMarkdownExtensions?: FromMarkdownExtension[]
  toMarkdownExtensions?: ToMarkdownExtension[]
}

/** Reads and writes tags, as `mjtTag` nodes, without checking or drawing them. */
export function remarkMjtSyntax(this: Processor): undefined {
  // The last extension is tried first, and ours must come before MDX's. A plugin added now is attached after all others.
  this.use(function (this: Processor) {
    const data = this.data() as Extensions
    const extensions = (data.micromarkExtensions ??= [])
    const mdx = isMdx(extensions)
    const ours = [tagSyntax(mdx), ...(mdx ? [mdxLines] : [])]
    extensions.push(...ours)
    ;(data.fromMarkdownExtensions ??= []).push(fromMarkdown)
    ;(data.toMarkdownExtensions ??= []).push(toMarkdown())

    // Our constructs are tried at every `<`, `{`, `*` and backslash, so a page with no opener is parsed without them.
    const { parser } = this
    if (!parser) return
    this.parser = (source, file) => {
      const all = data.micromarkExtensions
      if (!/mjt/i.test(source)) data.micromarkExtensions = all?.filter((extension) => !ours.includes(extension))
      try {
        return parser(source, file)
      } finally {
        data.micromarkExtensions = all
      }
    }
  })
}
