import { findTags } from '@tilemark/mjt'
import { indexAt, isEmptyWikiTag, mayHoldTags } from '@tilemark/shared'
import { roleOfElement } from './elements.ts'
import { blankParameters, isInWiki } from './mediawiki.ts'

interface Piece {
  readonly node: Text | HTMLBRElement
  readonly start: number
  readonly end: number
  /** The apostrophes that a wiki turned into markup just before it. */
  readonly quotes: string
}

export interface CutTag {
  readonly body: string
  /** An empty element that stands where the tag stood. */
  readonly placeholder: Element
}

/** Removes a node, and the formatting that held nothing else. */
function prune(node: ChildNode): void {
  const parent = node.parentElement
  node.remove()
  if (parent && !parent.firstChild && roleOfElement(parent) === 'formatting') prune(parent)
}

/** Text that reads as one stretch, though markup may have split it over many nodes. */
export class Run {
  text = ''
  private readonly pieces: Piece[] = []
  private quotes = ''

  add(node: Text | HTMLBRElement): void {
    const start = this.text.length
    // Not a line feed: with the one that follows `<br>` in the source, it would end the paragraph.
    this.text += node instanceof Text ? node.data : ' '
    this.pieces.push({ node, start, end: this.text.length, quotes: this.quotes })
    this.quotes = ''
  }

  addQuotes(quotes: string): void {
    this.quotes += quotes
  }

  get lastNode(): ChildNode {
    return this.pieces.at(-1)!.node
  }

  /** The element that an offset of the text lies in. */
  elementAt(offset: number): Element | null {
    const { pieces } = this
    return pieces[indexAt(offset, pieces.length - 1, (index) => pieces[index]!.start)]!.node.parentElement
  }

  /** Takes each closed tag out of the page. */
  cutTags(): CutTag[] {
    if (!mayHoldTags(this.text)) return []
    const isWiki = isInWiki(this.pieces[0]?.node.parentElement)
    const text = isWiki ? blankParameters(this.text) : this.text
    const matches = findTags(text).filter(({ closed }) => closed)
    const tags: { body: string; placeholder: Element }[] = []
    let next = 0
    for (const { node, start, end, quotes } of matches.length ? this.pieces : []) {
      const kept: (string | Element)[] = []
      let at = start
      for (let match; (match = matches[next]) && match.start < end; next++) {
        if (match.start >= start) {
          const placeholder = document.createElement('span')
          tags.push({ body: '', placeholder })
          kept.push(this.text.slice(at, match.start), placeholder)
        }
        const tag = tags.at(-1)!
        // In a tile string `''` is a mark. After a separator it was meant as emphasis.
        if (start > match.bodyStart && start <= match.bodyEnd && /^[^|;]*[\dmpsz]$/i.test(tag.body)) tag.body += quotes
        tag.body += text.slice(Math.max(start, match.bodyStart), Math.min(end, match.bodyEnd))
        at = Math.min(end, match.end)
        if (match.end > end) break
      }
      if (at === start) continue
      const rest = document.createDocumentFragment()
      for (const part of [...kept, this.text.slice(at, end)]) if (part) rest.append(part)
      if (rest.firstChild) node.replaceWith(rest)
      else prune(node)
    }
    return tags.filter(({ body, placeholder }) => {
      const isEmpty = isWiki && isEmptyWikiTag(body)
      if (isEmpty) prune(placeholder)
      return !isEmpty
    })
  }
}
