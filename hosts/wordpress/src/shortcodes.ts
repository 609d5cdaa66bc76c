// `[mjt]…[/mjt]` in a post's HTML, read as `Scanner.php` reads it.

const SHOWN = String.raw`\[\[mjt\](?:\]|(?:(?!\[\/?mjt\b)[^])*\[\/mjt\]\])`
const CLOSED = String.raw`\[mjt\s*\](?<content>(?:(?!\[\/mjt\]|\[mjt[\s/\]])[^])*)\[\/mjt\]`
/** An opener with attributes or with no closer, or a closer with no opener. */
const STRAY = String.raw`(?<stray>\[mjt(?:[\s/][^[\]]*)?\](?:[^<[]*\[\/mjt\])?|\[\/mjt\])`
/** A shortcode in an attribute is none, and neither is one in code or in a block's caption. */
const MARKUP = String.raw`<(?:pre|code)\b[^<>]*>[^<]*|<\/?[a-zA-Z][^<>]*>`
const SHORTCODE = new RegExp([MARKUP, SHOWN, CLOSED, STRAY].join('|'), 'g')

const LONGEST_QUOTE = 200

/** Begins the body of the element that stands for a stray opener or closer. */
export const STRAY_MARK = '\ue000'

function textOf(html: string): string {
  const lines = html.replace(/<br\s*\/?>|<\/p>/gi, '\n').replace(/<!--[^]*?-->/g, '')
  return new DOMParser().parseFromString(lines, 'text/html').body.textContent
}

/** The text from an offset to the end of its line or element, for a message to quote. */
export const quoteAt = (html: string, at: number): string =>
  textOf(
    html
      .slice(at, at + LONGEST_QUOTE)
      .split(/\n|(?!^)<\/?[a-z]/)[0]!
      .replaceAll('<', '&lt;'),
  )

/** As `Tag::fromLines` joins them. */
export const joinLines = (text: string): string =>
  Array.from(text.matchAll(/(?:caption\s*[=:]\s*"[^"]*"|[^\n])+/g), ([line]) => line.replace(/^[\s|;]+|[\s|;]+$/g, ''))
    .filter(Boolean)
    .join(' | ')

const asElement = (body: string): string =>
  `<mjt-hand body="${body.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"></mjt-hand>`

/** Writes each shortcode as an `<mjt-hand>`, so that the one scanner of HTML finds it with the other tags. */
export function shortcodesAsElements(html: string): string {
  return html.replace(
    SHORTCODE,
    (whole: string, content: string | undefined, stray: string | undefined, at: number) => {
      if (whole.startsWith('[[')) return '…'
      if (content === undefined && stray === undefined) return whole
      const body = joinLines(textOf(content ?? ''))
      return asElement(body || STRAY_MARK + quoteAt(html, at))
    },
  )
}
