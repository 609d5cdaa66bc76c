import { Prose } from '@tilemark/host'
import { findNearMisses, findUnreadInElement, type Diagnostic } from '@tilemark/mjt'
import { edgeOf, isMarkedAsOurs, isMistypedTag, type HtmlRole } from '@tilemark/shared'
import { roleOfElement } from './elements.ts'
import type { Problem } from './problem.ts'
import type { Run } from './run.ts'

const EXCERPT = 40
const ERROR_STYLE = 'padding:.1em .4em;border:1px solid #e5484d;border-radius:.3em;background:#e5484d14;font-size:.9em'

/** The marks in each element, by their problems, so that drawing a page again adds none. */
const marks = /* @__PURE__ */ new WeakMap<Element, Map<string, Element>>()

function markError({ text, message, element }: Problem, after: ChildNode): void {
  if (!element) return
  const known = marks.get(element) ?? new Map<string, Element>()
  marks.set(element, known)
  const key = text + message
  if (known.get(key)?.parentNode) return
  const mark = Object.assign(document.createElement('span'), { className: 'mjt-error', dir: 'ltr' })
  mark.append(Object.assign(document.createElement('b'), { textContent: 'mjt error: ' }), message)
  mark.style.cssText = ERROR_STYLE
  known.set(key, mark)
  after.after(mark)
}

/** There is no build for an error to fail, so each is marked in place, after the node `last`. */
function marked(problems: Problem[], last: ChildNode): Problem[] {
  for (const problem of problems.toReversed()) if (problem.severity === 'error') markError(problem, last)
  return problems
}

/** What stays text on a page. */
export class UnreadText extends Prose<Problem> {
  /** Adds a stretch of text, which ends at an edge of the element `name`. */
  addRun(run: Run, name: string): void {
    this.text += run.text
    this.endStretch(run.text, edgeOf(name), (found) => {
      const problems = found.map((one) => problemOf(one, run.text.slice(one.span.start), run.elementAt(one.span.start)))
      return marked(problems, run.lastNode)
    })
  }

  addElement(element: Element, role: HtmlRole): void {
    const attribute = (name: string): string | null => element.getAttribute(name)
    const isMistyped = isMistypedTag(element.localName)
    // What we drew has the class too, and always has an element in it.
    const isMarked = isMarkedAsOurs(role, attribute) && (role !== 'skipped' || !element.firstElementChild)
    if (!isMistyped && !isMarked && (role === 'skipped' || !element.hasAttribute('alt'))) return
    const text = isMistyped ? asTyped(element) : isMarked ? proseOf(element) : ''
    const found = isMistyped
      ? findNearMisses(text).filter(({ span }) => span.start === 0)
      : findUnreadInElement(attribute, text)
    const problems = found.map((one) => problemOf(one, text || attribute('alt')!, element))
    this.later(() => marked(problems, element))
  }
}

function problemOf(
  { severity, code, message }: Omit<Diagnostic, 'span'>,
  text: string,
  element: Element | null,
): Problem {
  return { severity, code, message, text: text.slice(0, EXCERPT), element }
}

/** The text of a node, without what is skipped or drawn in it. */
function proseOf({ childNodes }: Node): string {
  return Array.from(childNodes, (node) => {
    if (!(node instanceof Element)) return node instanceof Text ? node.data : ''
    const role = roleOfElement(node)
    if (role === 'formatting') return node.localName === 'br' ? ' ' : proseOf(node)
    return edgeOf(node.localName) + (role === 'container' ? proseOf(node) + edgeOf(node.localName) : '')
  }).join('')
}

/** `<<mjt: 5m>>` as it was typed: the parser has made an element of it, and attributes of its body. */
function asTyped(element: Element): string {
  const bracket = element.previousSibling?.textContent?.endsWith('<') ? '<' : ''
  const words = [
    element.localName,
    ...Array.from(element.attributes, ({ name, value }) => name + (value && `=${value}`)),
  ]
  return `${bracket}<${words.join(' ')}>${element.textContent}</${element.localName}>`
}
