import { checkWith, type CheckedDocument, type CheckOptions } from './check-with.ts'
import type { Format } from './format.ts'

export type Checker = (text: string, options?: CheckOptions) => CheckedDocument

/** Markdown is read by remark only for a certain kind of line that starts with an HTML tag. */
const STARTS_WITH_HTML = /^[ \t>]*<\/?[a-z]/im

/** `checkDocument` for one text. In a bundle, it loads remark and MDX only if that text may need them. */
export async function loadChecker(text: string, format: Format): Promise<Checker> {
  const needsRemark = format === 'mdx' || (format === 'markdown' && STARTS_WITH_HTML.test(text))
  const remark = needsRemark ? (await import('./scan/remark.ts')).scanWithRemark : undefined
  return (same, options) => checkWith(remark, same, options)
}
