import { findFrontMatter, type Scan } from '@tilemark/host'
import { scanInParts, type PartCache } from './parts.ts'
import { createPartReader } from './remark-part.ts'

/** The tags in MDX or Markdown, by the remark plugin's own syntax. micromark is quadratic in a long text, so it gets parts. */
export function scanWithRemark(source: string, isMdx: boolean, cache: PartCache = { parts: new Map() }): Scan {
  return scanInParts(source, findFrontMatter(source)?.bodyStart ?? 0, createPartReader(isMdx), cache)
}
