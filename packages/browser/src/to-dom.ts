import { attributeName } from '@tilemark/shared'
import type { Element as Tree } from 'hast'

const SVG = 'http://www.w3.org/2000/svg'

/** Builds nodes one by one and styles them through the CSSOM, which a strict policy and Trusted Types both allow. */
export function toDom(tree: Tree, insideSvg: boolean = false): Element {
  const isSvg = insideSvg || tree.tagName === 'svg'
  const element = isSvg ? document.createElementNS(SVG, tree.tagName) : document.createElement(tree.tagName)
  for (const [property, value] of Object.entries(tree.properties)) {
    if (value === undefined || value === null || value === false) continue
    if (property === 'style') element.style.cssText = String(value)
    else element.setAttribute(attributeName(property), Array.isArray(value) ? value.join(' ') : String(value))
  }
  for (const child of tree.children) element.append(child.type === 'element' ? toDom(child, isSvg) : child.value)
  return element
}
