import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { HeadConfig } from 'vitepress'

/** Pages of the manual that are gone, and where their readers go now. */
const MOVED_PAGES: Readonly<Record<string, string>> = {
  install: 'getting-started#install',
  'first-post': 'getting-started#write-a-post',
}

/** Sections of the manual that have moved, by page. On a page that is gone, any other section goes with the page. */
const MOVED_SECTIONS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  install: {
    '#from-git': 'getting-started#from-git',
    '#from-tarballs': 'getting-started#from-tarballs',
    '#for-every-folder': 'getting-started#for-every-folder',
  },
  'first-post': { '#install': 'getting-started#install', '#make-a-mistake': 'getting-started#make-a-mistake' },
  notation: { '#views': 'views', '#claims': 'claims', '#results-as-json': 'json' },
  strategy: { '#views': 'views', '#claims': 'claims', '#json': 'json#efficiency' },
  table: { '#json': 'json#the-table' },
}

/** The script that sends a reader on from an old address. A server never sees the part after `#`, so it can't. */
export function forwardingScript(name: string): string | undefined {
  const [sections, page] = [MOVED_SECTIONS[name], MOVED_PAGES[name] ?? '']
  if (!sections && !page) return undefined
  return `{const to=${JSON.stringify(sections ?? {})}[location.hash]??${JSON.stringify(page)};if(to)location.replace(to)}`
}

/** For a page that still exists, such as `manual/notation.md`. */
export function forwardingHead(page: string): HeadConfig[] {
  const script = forwardingScript(/^manual\/(.+)\.md$/.exec(page)?.[1] ?? '')
  return script ? [['script', {}, script]] : []
}

export function writeForwardingPages(outDir: string): void {
  mkdirSync(join(outDir, 'manual'), { recursive: true })
  for (const [name, to] of Object.entries(MOVED_PAGES)) {
    const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Moved</title>
<meta name="robots" content="noindex"><script>${forwardingScript(name)}</script>
<noscript><meta http-equiv="refresh" content="0;url=${to}"></noscript>
<p>This page has <a href="${to}">moved</a>.</p>\n`
    writeFileSync(join(outDir, 'manual', `${name}.html`), html)
  }
}
