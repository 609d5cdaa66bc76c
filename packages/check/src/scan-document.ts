import { findTagsInHtml } from '@tilemark/host'
import type { EvaluationCache, Settings } from '@tilemark/mjt'
import type { Format } from './format.ts'
import { scanMarkdown, scanMdx, type RemarkScanner } from './scan/markdown.ts'
import type { PartCache } from './scan/parts.ts'
import { scanMediaWikiXml, type ScannedPage } from './scan/mediawiki-xml.ts'
import { scanWiki } from './scan/wiki.ts'
import { tileParameters } from './scan/wiki-templates.ts'

/** A caller keeps one cache for a document, and what its scanner remembers lives as long. */
const partCaches = new WeakMap<EvaluationCache, PartCache & { readonly format: Format }>()

function partsOf(cache: EvaluationCache, format: Format): PartCache | undefined {
  if (partCaches.get(cache)?.format !== format) partCaches.set(cache, { format, parts: new Map() })
  return partCaches.get(cache)
}

export function scanDocument(
  remark: RemarkScanner | undefined,
  text: string,
  format: Format,
  { templates }: Settings = {},
  cache?: EvaluationCache,
): ScannedPage[] {
  switch (format) {
    case 'markdown':
      return [scanMarkdown(text, remark, cache && partsOf(cache, format))]
    case 'mdx':
      return [scanMdx(text, remark!, cache && partsOf(cache, format))]
    case 'html':
      return [findTagsInHtml(text)]
    case 'wiki':
      return [scanWiki(text, tileParameters(templates))]
    case 'mediawiki-xml':
      return scanMediaWikiXml(text, tileParameters(templates))
    default:
      throw new TypeError(`There is no format "${String(format satisfies never)}".`)
  }
}
