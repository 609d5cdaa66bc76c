import { findUnread, type Diagnostic } from '@tilemark/mjt'
import { mayHoldTags, shift } from '@tilemark/shared'

/** A page's plain text. What stays text is judged once all is read, since its claim may stand in a later element. */
export class Prose<Mistake> {
  /** With a mark for each edge that no tag can cross. */
  text = ''
  readonly #searches: (() => readonly Mistake[])[] = []

  /**
   * Ends the stretch that was last added to `text`. `report` will get its mistakes, with spans into the stretch
   * and without their fixes, which are plain text and might replace markup.
   */
  endStretch(stretch: string, edge: string, report: (found: Diagnostic[], start: number) => Mistake[]): void {
    const within = { start: this.text.length - stretch.length, end: this.text.length }
    this.text += edge
    if (!mayHoldTags(stretch)) return
    this.later(() => {
      const found = findUnread(this.text, within).map(({ severity, code, message, span }) => {
        return { severity, code, message, span: shift(span, -within.start) }
      })
      return report(found, within.start)
    })
  }

  later(search: () => readonly Mistake[]): void {
    this.#searches.push(search)
  }

  /** What every search finds, in the order of the page. */
  judge(): Mistake[] {
    return this.#searches.flatMap((search) => search())
  }
}
