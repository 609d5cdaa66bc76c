import { queryOf } from '../calculator/link.ts'

// Our serializer writes numeric references only, and our figures don't nest.
export const FIGURE = /<figure [^>]*?data-mjt="([^"]*)"[^]*?<\/figure>/g

export function decodeAttribute(value: string): string {
  return value.replace(/&#x([\dA-F]+);/gi, (_, hex: string) => String.fromCodePoint(parseInt(hex, 16)))
}

/** The calculator holds one hand at one moment, and no moves or game. */
export const fitsCalculator = (figure: string): boolean =>
  !/^<figure [^>]*?(?:mjt-view-standings|data-mjt="[^"]*\bmoves=)/.test(figure)

/** Gives each full example a link to the calculator, relative to the page at `pagePath`. */
export function linkExamples(html: string, pagePath: string): string {
  const toRoot = '../'.repeat(pagePath.split('/').length - 1) || './'
  return html.replace(FIGURE, (figure, body: string) => {
    if (!fitsCalculator(figure)) return figure
    const href = `${toRoot}calculator${queryOf(decodeAttribute(body))}`
    return `<div class="example">${figure}<a class="example-link" href="${href}">Open in calculator</a></div>`
  })
}
