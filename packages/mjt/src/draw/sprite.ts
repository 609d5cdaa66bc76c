import type { Element } from 'hast'
import { definition } from '../art/definitions.ts'
import { element, ID_PREFIX } from '../art/svg.ts'

function collectReferences(node: Element, references: Set<string>): void {
  if (node.tagName === 'use') references.add(String(node.properties.href))
  for (const child of node.children) if (child.type === 'element') collectReferences(child, references)
}

/** The definitions that the trees use, and those that these use in turn. */
export function definitionsFor(trees: readonly Element[]): Element[] {
  const references = new Set<string>()
  for (const tree of trees) collectReferences(tree, references)
  const definitions: Element[] = []
  // A set's iterator also visits what is added on the way.
  for (const reference of references) {
    const defined = definition(reference.slice(`#${ID_PREFIX}`.length))
    collectReferences(defined, references)
    definitions.push(defined)
  }
  return definitions
}

/** A hidden picture that defines just the tiles that the trees show. */
export function spriteFor(trees: readonly Element[]): Element | undefined {
  const definitions = definitionsFor(trees)
  if (definitions.length === 0) return undefined
  // Not `display:none`, under which some browsers draw nothing from it.
  const style = 'position:absolute;width:0;height:0'
  const hidden = { className: ['mjt-sprite'], ariaHidden: 'true', width: 0, height: 0, style }
  return element('svg', hidden, [element('defs', {}, definitions)])
}
