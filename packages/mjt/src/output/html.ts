// hast-util-to-html gives the same HTML, which a test checks, but takes several times as long over a page of tiles.
import type { Element, Nodes } from 'hast'
import { find, html, svg, type Info } from 'property-information'

const VOID_ELEMENT = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/
const IN_TEXT = /[<&]/g
const IN_ATTRIBUTE = /[\0"&'`]/g

/** Most values have nothing to escape, and a search tells that sooner than a replacement does. */
function escape(text: string, pattern: RegExp): string {
  if (text.search(pattern) < 0) return text
  return text.replace(pattern, (char) => `&#x${char.charCodeAt(0).toString(16).toUpperCase()};`)
}

/** What is known of each property that has been written, such as that `className` is the attribute `class`. */
const INFOS = { html: new Map<string, Info>(), svg: new Map<string, Info>() }
type Space = keyof typeof INFOS

function attributes({ properties }: Element, space: Space): string {
  let written = ''
  for (const property in properties) {
    const value = properties[property]
    if (value === undefined || value === null || value === false) continue
    let info = INFOS[space].get(property)
    if (!info) INFOS[space].set(property, (info = find(space === 'svg' ? svg : html, property)))
    written += ` ${info.attribute}`
    if (value === true || (value === '' && (info.boolean || info.overloadedBoolean))) continue
    written += `="${escape(Array.isArray(value) ? value.join(info.commaSeparated ? ', ' : ' ') : String(value), IN_ATTRIBUTE)}"`
  }
  return written
}

function serialize(node: Nodes, outer: Space): string {
  if (node.type === 'text') return escape(node.value, IN_TEXT)
  if (!('children' in node)) throw new TypeError(`toHtml writes elements and text, and no ${node.type}.`)
  const space = node.type === 'element' && node.tagName === 'svg' ? 'svg' : outer
  let content = ''
  // HTML reads no references in a script. The only one is ours, which has nothing that would end it.
  const isScript = node.type === 'element' && node.tagName === 'script'
  for (const child of node.children)
    content += isScript && child.type === 'text' ? child.value : serialize(child, space)
  if (node.type === 'root') return content
  const start = `<${node.tagName}${attributes(node, space)}>`
  return content === '' && VOID_ELEMENT.test(node.tagName) ? start : `${start}${content}</${node.tagName}>`
}

/** An element as HTML. Double braces are written as references, or a Vue or Liquid template would run an author's text. */
export function toHtml(node: Nodes | undefined): string {
  // A page with no tiles has no sprite.
  return node ? serialize(node, 'html').replace(/\{(?=[{%#])/g, '&#123;') : ''
}
