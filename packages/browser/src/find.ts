import { findNearMisses, type Tag } from '@tilemark/mjt'
import { HAND_ELEMENT, isMistypedTag } from '@tilemark/shared'
import { codeOf, isAloneInParagraph, isInSkipped, roleOfElement } from './elements.ts'
import { openHand } from './hand-source.ts'
import { wikiQuotesOf } from './mediawiki.ts'
import { Run } from './run.ts'

/** A tag and the element that shows it: a placeholder, a fence or what was last drawn for it. */
export interface Spot {
  readonly tag: Tag
  element: Element
}

export interface Findings {
  readonly spots: Spot[]
  /** Warnings about tags that stay text. */
  readonly warnings: { text: string; element: Element | null; code: string; message: string }[]
}

const EXCERPT = 40

/** Finds the tags, fences and `<mjt-hand>` elements under `root`, in order, and makes room for each. */
export function findSpots(root: Node): Findings {
  const findings: Findings = { spots: [], warnings: [] }
  // The page is changed only after the walk.
  const found: (Run | Element)[] = []
  let run = new Run()
  const endRun = (): void => {
    if (run.text) found.push(run)
    run = new Run()
  }

  function visit(node: Node): void {
    if (node instanceof Text || node instanceof HTMLBRElement) return run.add(node)
    const element = node instanceof Element ? node : undefined
    const role = element ? roleOfElement(element) : 'formatting'
    if (role !== 'container' && role !== 'formatting') {
      endRun()
      if (role === 'hand' || role === 'fence') found.push(element!)
      return
    }
    const name = element?.localName ?? ''
    if (isMistypedTag(name)) findings.warnings.push(...warnOfMistypedTag(element!))
    const quotes = wikiQuotesOf(element)
    const crossEdge = (): void => (role === 'formatting' ? run.addQuotes(quotes) : endRun())
    crossEdge()
    for (let child = node.firstChild; child; child = child.nextSibling) visit(child)
    crossEdge()
  }
  if (!isInSkipped(root)) visit(root)
  endRun()

  for (const item of found) {
    if (item instanceof Run) cutRun(item, findings)
    else {
      const spot = item.localName === HAND_ELEMENT ? openHand(item) : openFence(item)
      if (spot) findings.spots.push(spot)
    }
  }
  return findings
}

function openFence(element: Element): Spot | undefined {
  const body = codeOf(element)
  if (body.trim() === '') return undefined
  const isFence = element.localName !== 'code' || body.trim().includes('\n')
  return { tag: { body, form: isFence ? 'fence' : isAloneInParagraph(element) ? 'block' : 'inline' }, element }
}

/** The parser has made attributes of the body. */
function warnOfMistypedTag(element: Element): Findings['warnings'] {
  const bracket = element.previousSibling?.textContent?.endsWith('<') ? '<' : ''
  const words = [
    element.localName,
    ...Array.from(element.attributes, ({ name, value }) => name + (value && `=${value}`)),
  ]
  const text = `${bracket}<${words.join(' ')}>${element.textContent.slice(0, EXCERPT)}</${element.localName}>`
  const [miss] = findNearMisses(text)
  return miss?.span.start === 0
    ? [{ text: text.slice(0, EXCERPT), element, code: miss.code, message: miss.message }]
    : []
}

function cutRun(run: Run, { spots, warnings }: Findings): void {
  for (const { code, message, span, element } of run.warnings()) {
    warnings.push({ text: run.text.slice(span.start, span.start + EXCERPT), element, code, message })
  }
  for (const { body, placeholder } of run.cutTags()) {
    spots.push({ tag: { body, form: isAloneInParagraph(placeholder) ? 'block' : 'inline' }, element: placeholder })
  }
}
