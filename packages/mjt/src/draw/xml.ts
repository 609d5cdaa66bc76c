import { attributeName, escapeMarkup } from '@tilemark/shared'
import type { ElementContent } from 'hast'

// HTML serializers write no self-closing tags and keep characters that XML forbids, and would double a bundle's size.

/** Control characters, lone surrogates and the two non-characters. */
const FORBIDDEN = /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu

function escape(text: string): string {
  return escapeMarkup(text.replace(FORBIDDEN, '\ufffd'))
}

/** A tree of our own SVG as XML, with each themable colour replaced by its default. */
export function toXml(node: ElementContent): string {
  if (node.type !== 'element') return escape(node.value)
  const attributes = Object.entries(node.properties).map(([property, value]) => {
    const plain = property === 'fill' || property === 'stroke' ? /#\w+/.exec(String(value))?.[0] : undefined
    return ` ${attributeName(property)}="${escape(plain ?? String(value))}"`
  })
  const start = `<${node.tagName}${attributes.join('')}`
  return node.children.length ? `${start}>${node.children.map(toXml).join('')}</${node.tagName}>` : `${start}/>`
}
