import { findFrontMatter } from '@tilemark/host'
import { escapeMarkup } from '@tilemark/shared'
import { parseDocument } from 'yaml'
import { PAGE_STYLE } from './page-style.ts'

export interface PageParts {
  /** The rendered Markdown. */
  readonly body: string
  /** The Markdown itself, for its front matter. */
  readonly source: string
  /** The title of a page that has no other. */
  readonly name: string
  readonly lang: string | undefined
}

/** A whole HTML page that needs no other file. */
export function wholePage({ body, source, name, lang }: PageParts): string {
  const matter = readMatter(source)
  const heading = firstHeading(body)
  const title = matter.title ?? (heading || escapeMarkup(name))
  const lines = [
    '<!doctype html>',
    `<html lang="${matter.lang ?? lang ?? 'en'}">`,
    '<head>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${title}</title>`,
    matter.description && `<meta name="description" content="${matter.description}">`,
    // Without an icon of its own, a browser asks the server for one.
    '<link rel="icon" href="data:,">',
    `<style>${PAGE_STYLE}</style>`,
    '</head>',
    '<body>',
    '<main>',
    heading === undefined && matter.title && `<h1>${matter.title}</h1>`,
    body.trim(),
    '</main>',
    '</body>',
    '</html>',
  ]
  return `${lines.filter(Boolean).join('\n')}\n`
}

/** The fields of the front matter that describe the page, escaped. */
function readMatter(source: string): Record<'title' | 'description' | 'lang', string | undefined> {
  const place = findFrontMatter(source)
  const yaml =
    place &&
    parseDocument(source.slice(place.start, place.end).replace(/\r\n?/g, '\n'), {
      schema: 'failsafe',
      logLevel: 'error',
    })
  const field = (key: string): string | undefined => {
    const value: unknown = yaml?.get(key)
    return typeof value === 'string' && value.trim() !== '' ? escapeMarkup(value.trim()) : undefined
  }
  return { title: field('title'), description: field('description'), lang: field('lang') }
}

/** The first `h1` without its markup. What is left is HTML text already. */
function firstHeading(body: string): string | undefined {
  const start = body.search(/<h1[\s>]/)
  if (start < 0) return undefined
  const end = body.indexOf('</h1>', start)
  const text = body.slice(start, Math.max(end, start)).replace(/<[^<>]*>/g, '')
  return text.replaceAll('<', '&lt;').replace(/\s+/g, ' ').trim()
}
