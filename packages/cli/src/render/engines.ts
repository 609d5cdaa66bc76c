import type { PluginOptions } from '@tilemark/host'

/** Markdown without front matter, as HTML. */
export type Engine = (markdown: string, options: PluginOptions) => string

export const ENGINES: Readonly<Record<string, () => Promise<{ readonly render: Engine }>>> = {
  remark: () => import('./remark.ts'),
  'markdown-it': () => import('./markdown-it.ts'),
}
