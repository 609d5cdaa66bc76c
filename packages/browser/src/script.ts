// The classic script. Its data attributes are the page's settings.
import { defineHandElement, whenParsed } from './hand-element.ts'
import { log } from './problem.ts'
import { checkSettings, render, renderSoon, type BrowserSettings } from './render.ts'

const { root = 'body', manual, ...data } = { ...document.currentScript?.dataset }
// An attribute with no value, such as `data-numerals`, means yes.
const { settings, problems } = checkSettings(
  Object.fromEntries(Object.entries(data).map(([key, value]) => [key, value || true])),
)
log(problems)

Object.assign(globalThis, {
  tilemark: { render: (node?: Node, more?: BrowserSettings) => render(node, { ...settings, ...more }) },
})

whenParsed(() => {
  defineHandElement(settings)
  if (manual === undefined)
    for (const element of Array.from(document.querySelectorAll(root))) renderSoon(element, settings)
})
