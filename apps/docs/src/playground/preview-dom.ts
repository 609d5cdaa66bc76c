import type { Preview } from './preview.ts'

/** Views with so many tiles that a browser takes tens of milliseconds to lay one out. */
const LARGE_VIEW = /class="mjt mjt-view-(?:odds|problem)"/

function nodesOf(html: string): ChildNode[] {
  return Array.from(Object.assign(document.createElement('template'), { innerHTML: html }).content.childNodes)
}

/** The preview on the page. It replaces only the blocks that changed, since laying them all out would freeze the editor. */
export class PreviewDom {
  private readonly parent: HTMLElement
  private readonly shown: { readonly html: string; readonly nodes: readonly ChildNode[] }[] = []
  private sprite: Element | undefined

  constructor(parent: HTMLElement) {
    this.parent = parent
  }

  /** It pauses after each large view, and may be dropped there for a later update. */
  *update({ blocks, sprite }: Preview): Generator<void> {
    const { parent, shown } = this
    this.extendSprite(sprite)
    // Blocks are added and removed just before those that the two lists end with alike.
    let kept = 0
    while (kept < Math.min(shown.length, blocks.length) && shown.at(-1 - kept)!.html === blocks.at(-1 - kept)) kept++
    const changed = blocks.slice(0, blocks.length - kept)
    const surplus = shown.splice(changed.length, Math.max(shown.length - blocks.length, 0))
    for (const node of surplus.flatMap(({ nodes }) => nodes)) node.remove()

    for (const [index, html] of changed.entries()) {
      const isNew = index === shown.length - kept
      if (!isNew && shown[index]!.html === html) continue
      // The line end gives even an empty block a node to stand at.
      const nodes = nodesOf(`${html}\n`)
      const next = shown[index]?.nodes[0] ?? this.sprite ?? null
      for (const node of nodes) parent.insertBefore(node, next)
      for (const node of shown.splice(index, isNew ? 0 : 1, { html, nodes })[0]?.nodes ?? []) node.remove()
      if (!LARGE_VIEW.test(html)) continue
      // Asking for a size lays the view out now, within this step.
      parent.getBoundingClientRect()
      yield
    }
  }

  /** A new sprite would make the browser build every tile again, so the first one only gains definitions. */
  private extendSprite(html: string): void {
    const [sprite] = nodesOf(html) as Element[]
    if (!sprite || !this.sprite) {
      this.sprite?.remove()
      this.sprite = sprite && this.parent.appendChild(sprite)
      return
    }
    const definitions = this.sprite.firstElementChild!
    const known = new Set(Array.from(definitions.children, ({ id }) => id))
    definitions.append(...Array.from(sprite.firstElementChild!.children).filter(({ id }) => !known.has(id)))
  }
}
