import { evaluateTags, renderTags, toHtml, toJson, toText } from '../src/index.ts'

export const PON = "234m567p3455s 7'77z"
export const TWO_PAIRS = '123m456p23499s55z'

export const page = (bodies, settings) =>
  evaluateTags(
    bodies.map((body) => ({ body, form: 'block' })),
    settings,
  )
export const evaluate = (body, settings) => page([body], settings)[0]
export const json = (body, settings) => JSON.parse(JSON.stringify(toJson(evaluate(body, settings))))
export const text = (body, settings) => toText(evaluate(body, settings))
export const inline = (body, settings) => visible(render(body, 'inline', settings).element)
export const codes = (evaluation) => evaluation.diagnostics.map(({ code }) => code)
export const render = (body, form = 'block', settings = {}) => renderTags([{ body, form }], settings).tags[0]
export const html = (...args) => toHtml(render(...args).element)

/** Each diagnostic as its code and the characters that it marks. */
export const marks = ({ tag, diagnostics }) =>
  diagnostics.map(({ code, span }) => [code, tag.body.slice(span.start, span.end)])

export function applyFix({ tag, diagnostics: [{ fix }] }) {
  return tag.body.slice(0, fix.span.start) + fix.text + tag.body.slice(fix.span.end)
}

export function elementsOf(node) {
  return node.type === 'element' ? [node, ...node.children.flatMap(elementsOf)] : []
}

/** What a reader sees, with each drawing as its label in brackets. */
export function visible(node) {
  if (node.type === 'text') return node.value
  if (node.properties.className?.includes('mjt-notation')) return ''
  return node.properties.role === 'img' ? `[${node.properties.ariaLabel}]` : node.children.map(visible).join('')
}

/** Each table of a view, as rows of cell texts. */
export function tables(body) {
  const within = (node, tagName) => elementsOf(node).filter((element) => element.tagName === tagName)
  const cellText = (cell) =>
    cell.children
      .map((child) => (child.tagName === 'br' ? '/ ' : visible(child)))
      .join('')
      .trim()
  return within(render(body).element, 'tbody').map((table) =>
    within(table, 'tr').map((row) => row.children.map(cellText)),
  )
}
