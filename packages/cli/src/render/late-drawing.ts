import { randomUUID } from 'node:crypto'
import {
  renderEvaluations,
  toHtml,
  type Evaluation,
  type ImageFile,
  type RenderedPage,
  type RenderedTag,
} from '@tilemark/mjt'

type Element = RenderedTag['element']

/** Tags that are drawn at a time. A view's tree takes hundreds of kilobytes, so a page never holds them all. */
const BATCH = 10

function* inBatches(evaluations: readonly Evaluation[]): Generator<[RenderedPage, first: number]> {
  for (let first = 0; first < evaluations.length; first += BATCH) {
    yield [renderEvaluations(evaluations.slice(first, first + BATCH)), first]
  }
}

/** A page's tags, of which each is turned into HTML only when its place in the output is reached. */
export class LateDrawing {
  /** The page, with a small stand-in for each tag's element. */
  readonly outline: RenderedPage
  readonly #evaluations: readonly Evaluation[]
  /** The stand-ins' element, which no author can foresee. */
  readonly #name = `x-${randomUUID()}`
  #batch: { readonly first: number; readonly page: RenderedPage } | undefined

  constructor(evaluations: readonly Evaluation[]) {
    this.#evaluations = evaluations
    const tags: RenderedTag[] = []
    const images = new Map<string, ImageFile>()
    const faces = new Set<unknown>()
    const withNewFaces: Evaluation[] = []
    for (const [page, first] of inBatches(evaluations)) {
      for (const image of page.images) images.set(image.name, image)
      for (const tag of page.tags) {
        const evaluation = evaluations[tags.length]!
        const known = faces.size
        const words = readElement(tag.element, faces)
        if (faces.size > known) withNewFaces.push(evaluation)
        // A heading's id and the page's title are made from the words of an inline tag.
        tags.push({ ...tag, element: this.#standIn(tags.length, evaluation.tag.form === 'inline' ? words : '') })
      }
      if (first === 0) this.#batch = { first, page }
    }
    const { sprite } = evaluations.length <= BATCH && this.#batch ? this.#batch.page : renderEvaluations(withNewFaces)
    this.outline = { tags, sprite, images: [...images.values()] }
  }

  tag(index: number): RenderedTag {
    const first = index - (index % BATCH)
    if (this.#batch?.first !== first) {
      this.#batch = { first, page: renderEvaluations(this.#evaluations.slice(first, first + BATCH)) }
    }
    return this.#batch.page.tags[index - first]!
  }

  html(index: number): string {
    return toHtml(this.tag(index).element)
  }

  /** HTML in pieces, with each stand-in replaced by its tag. */
  *fill(html: string): Generator<string> {
    let done = 0
    for (const found of html.matchAll(new RegExp(`<${this.#name} id="(\\d+)">[^<]*</${this.#name}>`, 'g'))) {
      yield html.slice(done, found.index) + this.html(Number(found[1]))
      done = found.index + found[0].length
    }
    yield html.slice(done)
  }

  #standIn(index: number, words: string): Element {
    const children = words === '' ? [] : [{ type: 'text' as const, value: words }]
    return { type: 'element', tagName: this.#name, properties: { id: String(index) }, children }
  }
}

/** An element's text. The faces that it uses are added to `faces`. */
function readElement({ tagName, properties, children }: Element, faces: Set<unknown>): string {
  if (tagName === 'use') faces.add(properties.href)
  return children.map((child) => (child.type === 'element' ? readElement(child, faces) : child.value)).join('')
}
