import { toDom } from '@tilemark/shared'
import type { Element as Tree } from 'hast'

const sprites = /* @__PURE__ */ new WeakMap<Node, Element>()

/** Where ids are looked up for a node: its shadow root, or else the document, which a detached node will join. */
export function scopeOf(node: Node): Document | ShadowRoot {
  const root = node.getRootNode()
  return root instanceof ShadowRoot ? root : document
}

/** Adds to a scope's one sprite what it lacks, and puts it back if the page has dropped it. */
export function extendSprite(scope: Document | ShadowRoot, tree: Tree): void {
  const sprite = sprites.get(scope) ?? toDom(tree)
  sprites.set(scope, sprite)
  const defs = sprite.firstElementChild!
  const known = new Set(Array.from(defs.children, ({ id }) => id))
  for (const definition of (tree.children[0] as Tree).children as Tree[]) {
    if (!known.has(String(definition.properties.id))) defs.append(toDom(definition, true))
  }
  // Outside the body, it outlives a router that swaps the body and later restores it from a cache.
  const home = scope instanceof ShadowRoot ? scope : scope.documentElement
  if (sprite.parentNode !== home) home.append(sprite)
}
