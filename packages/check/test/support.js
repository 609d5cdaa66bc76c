import { scanDocument } from '../src/scan-document.ts'
import { scanWithRemark } from '../src/scan/remark.ts'

export const tagsOf = (text, format) => scanDocument(scanWithRemark, text, format).flatMap((page) => page.tags)
export const bodiesOf = (text, format) => tagsOf(text, format).map(({ body }) => body)
export const slice = (text, { start, end }) => text.slice(start, end)

/** The source text under the part of a tag's body that reads `part`. */
export function sourceOf(text, tag, part) {
  const start = tag.body.indexOf(part)
  return slice(text, tag.locate({ start, end: start + part.length }))
}

/** A MediaWiki export of `{ title: text }`. */
export function wikiExport(pages) {
  const escape = (text) =>
    text.replace(/[&<>"]/g, (char) => `&${{ '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' }[char]};`)
  const page = ([title, text]) =>
    `<page>\n<title>${title}</title>\n<revision><model>wikitext</model>\n<text xml:space="preserve">${escape(text)}</text></revision></page>\n`
  return `<mediawiki xml:lang="en">\n${Object.entries(pages).map(page).join('')}</mediawiki>\n`
}
