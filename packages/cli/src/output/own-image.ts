import type { OldFile } from './destination.ts'

/** Whether `mjt svg` may replace a file: a drawing of ours, a PNG, or a placeholder with an image's name. */
export function isOwnImage({ path, text }: OldFile): boolean {
  if (/^.{0,2}PNG\r\n|^.NG\r\n/.test(text)) return true
  if (!text.includes('<')) return /\.(?:svg|png)$/i.test(path)
  return /^<svg xmlns=[^>]* role="img"[^]*<\/svg>\s*$/.test(text) && / id="mjt-|<text /.test(text)
}
