import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createMarkdownRenderer, type MarkdownEnv, type SiteConfig } from 'vitepress'
import { isForContributors, pagePath } from '../build/pages.ts'
import type { IndexFile } from './index-file.ts'
import { namesOf } from './names.ts'
import { sectionsOf, type PageSection } from './sections.ts'

export function indexOf(sections: readonly PageSection[]): IndexFile {
  return { sections: sections.map(({ link, headings, text }) => ({ link, headings, text })), names: namesOf(sections) }
}

export async function indexSite({ srcDir, pages, markdown, site }: SiteConfig): Promise<IndexFile> {
  const md = await createMarkdownRenderer(srcDir, markdown, site.base)
  const searched = pages.filter((page) => !isForContributors(page))
  const sections = searched.flatMap((page) => {
    const env: MarkdownEnv = { path: join(srcDir, page), relativePath: page, cleanUrls: true }
    const html = md.render(readFileSync(env.path, 'utf8'), env)
    return sectionsOf(pagePath(page).replace(/(?:(?<=^|\/)index)?\.md$/, ''), html, env)
  })
  return indexOf(sections)
}
