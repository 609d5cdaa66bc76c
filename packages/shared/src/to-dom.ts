/// <reference lib="dom" />
import { attributeName } from './markup.ts'

const SVG = 'http://www.w3.org/2000/svg'

/** As much of a hast element as is read. */
interface Tree {
  readonly type: 'element'
  readonly tagName: string
  readonly properties: Readonly<Record<string, string | number | boolean | null | undefined | (string | number)[]>>
  readonly children: readonly (Tree | { readonly type: 'text' | 'comment' | 'raw'; readonly value: string })[]
}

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
