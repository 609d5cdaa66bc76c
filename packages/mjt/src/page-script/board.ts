// The table of a replay, drawn with the page's own tiles.
import { toDom } from '@tilemark/shared'
import { element } from '../art/svg.ts'
import { viewBoxOf } from '../draw/layout.ts'
import { composeTable } from '../draw/table.ts'
import type { DrawnTable } from '../draw/types.ts'

const usesIn = (node: Element): SVGUseElement[] => Array.from(node.querySelectorAll('use'))

interface Board {
  readonly svg: Element
  readonly draw: (table: DrawnTable, label: string) => void
}

/** A `<use>` in a shadow root can't reach the page's sprite, so the board copies from it each face that it needs. */
export function newBoard(host: HTMLElement): Board {
  const svg = toDom(element('svg', { className: ['table'], role: 'img' }, [element('defs', {}), element('g', {})]))
  const [definitions, scene] = Array.from(svg.children) as [Element, Element]
  const page = host.getRootNode() as Document | ShadowRoot
  // The figure ends with a list of spare faces. The first is the back, with the suffix that `render` gives to all ids.
  const suffix = usesIn(host.lastElementChild!)[0]!.href.baseVal.slice('#mjt-0z'.length)
  const numerals = 'numerals' in host.dataset
  const copied = new Set<string>()

  function copyFaces(node: Element): void {
    for (const { href } of usesIn(node)) {
      const id = href.baseVal.slice(1)
      const copy = copied.has(id) ? undefined : page.getElementById(id)?.cloneNode(true)
      if (!copy) continue
      copied.add(id)
      copyFaces(definitions.appendChild(copy as Element))
    }
  }

  function draw(table: DrawnTable, label: string): void {
    const composed = composeTable([], table, numerals)
    svg.setAttribute('viewBox', viewBoxOf(composed))
    svg.setAttribute('aria-label', label)
    scene.replaceChildren(...composed.uses.map((part) => toDom(part, true)))
    if (suffix) for (const { href } of usesIn(scene)) href.baseVal += suffix
    copyFaces(scene)
  }
  return { svg, draw }
}
