import mjt from '@tilemark/markdown-it'

type MarkdownIt = Parameters<typeof mjt>[0]

/** Adds our plugin to the built-in preview. Mistakes are shown in place; the language server lists them. */
export function extendMarkdownIt(md: MarkdownIt): MarkdownIt {
  mjt(md, { preview: true })
  return md
}
