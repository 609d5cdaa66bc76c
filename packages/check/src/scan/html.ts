import { Parser } from 'htmlparser2'
import type { ScannedPage } from '../types.ts'
import { Excerpt } from './excerpt.ts'
import { scanPlainText } from './plain-text.ts'
import { joinPages, relocatePage } from './relocate.ts'

/** Elements that hold code, an edit field, or text in which no drawing can stand. */
const SKIPPED =
  /^(?:code|pre|kbd|samp|tt|script|style|textarea|select|option|title|template|noscript|svg|math|iframe|xmp|noembed|noframes|plaintext)$/
/** A tag that is all of one of these is alone in its paragraph. */
const PARAGRAPHS = /^(?:p|div|figure|section|article|main|aside|blockquote|body)$/

/** The tags in an HTML page's text. As in a browser, a tag can't reach across an element or a comment. */
export function scanHtml(source: string): ScannedPage {
  const found: ScannedPage[] = []
  const skipping: boolean[] = []
  let run = new Excerpt()
  let opensParagraph = false

  function endRun(closesParagraph: boolean): void {
    const excerpt = run
    if (/mjt/i.test(excerpt.text)) {
      const length = opensParagraph && closesParagraph ? excerpt.text.trim().length : -1
      const page = scanPlainText(excerpt.text, ({ start, end }) => end - start === length)
      found.push(relocatePage(page, (span) => excerpt.locate(span)))
    }
    if (excerpt.text !== '') run = new Excerpt()
    opensParagraph = false
  }

  const parser: Parser = new Parser({
    ontext(text) {
      if (!skipping.at(-1)) run.add(text, parser.startIndex, parser.endIndex + 1)
    },
    onopentag(name, { contenteditable = 'false' }) {
      endRun(false)
      skipping.push(skipping.at(-1) || SKIPPED.test(name) || contenteditable !== 'false')
      opensParagraph = PARAGRAPHS.test(name)
    },
    onclosetag() {
      endRun(true)
      skipping.pop()
    },
    oncomment: () => endRun(false),
    onprocessinginstruction: () => endRun(false),
    onend: () => endRun(false),
  })
  parser.end(source)
  return joinPages(found)
}
