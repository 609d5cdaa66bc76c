import type { Element, ElementContent } from 'hast'

export const ID_PREFIX = 'mjt-'

/** By their hast names, such as `strokeWidth`. */
export type Attributes = Record<string, string | number | string[]>

export type Place = readonly [x: number, y: number]

export function element(tagName: string, properties: Attributes, children: ElementContent[] = []): Element {
  // To hast an SVG length is a string.
  for (const name in properties) if (typeof properties[name] === 'number') properties[name] = String(properties[name])
  return { type: 'element', tagName, properties, children }
}

export function group(properties: Attributes, ...children: Element[]): Element {
  return element('g', properties, children)
}

export function path(d: string, properties?: Attributes): Element {
  return element('path', { ...properties, d })
}

/** A path drawn with a round pen. */
export function penPath(d: string, stroke: string, strokeWidth: number): Element {
  return path(d, { fill: 'none', stroke, strokeWidth, strokeLineCap: 'round', strokeLineJoin: 'round' })
}

export function circle(r: number, properties?: Attributes): Element {
  return element('circle', { r, ...properties })
}

/** A rounded box about the y axis, from `top` to `bottom`. */
export function box(width: number, top: number, bottom: number, rx: number, properties: Attributes): Element {
  return element('rect', { x: -width / 2, y: top, width, height: bottom - top, rx, ...properties })
}

/** A copy of the definition `name`, moved by `x` and `y`. */
export function use(name: string, x = 0, y = 0, extra?: Attributes): Element {
  const properties: Attributes = { href: `#${ID_PREFIX}${name}` }
  if (x) properties.x = x
  if (y) properties.y = y
  return element('use', extra ? { ...properties, ...extra } : properties)
}
