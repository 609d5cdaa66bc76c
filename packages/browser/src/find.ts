import { unclosedTag, type Tag } from '@tilemark/mjt'
import { FENCE, FORMATTING, HAND, isAloneInParagraph, SKIPPED } from './elements.ts'
import { openHand } from './hand-source.ts'
import { Run } from './run.ts'

/** A tag and the element that shows it: a placeholder, a fence or what was last drawn for it. */
export interface Spot {
  readonly tag: Tag
  element: Element
}

export interface Findings {
  readonly spots: Spot[]
  /** Warnings about tags that stay text. */
  readonly unclosed: { text: string; element: Element | null; code: string; message: string }[]
}

const WIKI_QUOTES: Readonly<Record<string, string>> = { i: "''", b: "'''" }
const EXCERPT = 40

/** Finds the tags, fences and `<mjt-hand>` elements under `root`, in order, and makes room for each. */
export function findSpots(root: Node): Findings {
  const findings: Findings = { spots: [], unclosed: [] }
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
    if (element?.matches(SKIPPED)) {
      endRun()
      if (element.matches(`${HAND},${FENCE}`) && !element.matches('.mjt-skip')) found.push(element)
      return
    }
    const name = element?.localName ?? ''
    const quotes = name in WIKI_QUOTES && element?.closest('.mw-parser-output') ? WIKI_QUOTES[name]! : ''
    const crossEdge = (): void => (!element || FORMATTING.has(name) ? run.addQuotes(quotes) : endRun())
    crossEdge()
    for (let child = node.firstChild; child; child = child.nextSibling) visit(child)
    crossEdge()
  }
  if (!root.parentElement?.closest(SKIPPED)) visit(root)
  endRun()

  for (const item of found) {
    if (item instanceof Run) cutRun(item, findings)
    else if (item.localName !== HAND)
      findings.spots.push({ tag: { body: item.textContent, form: 'fence' }, element: item })
    else {
      const spot = openHand(item)
      if (spot) findings.spots.push(spot)
    }
  }
  return findings
}

function cutRun(run: Run, { spots, unclosed }: Findings): void {
  const tags = run.cutTags(({ start, end }, node) => {
    const { code, message } = unclosedTag(run.text.slice(start, end))
    unclosed.push({ text: run.text.slice(start, start + EXCERPT), element: node.parentElement, code, message })
  })
  for (const { body, placeholder } of tags) {
    spots.push({ tag: { body, form: isAloneInParagraph(placeholder) ? 'block' : 'inline' }, element: placeholder })
  }
}
