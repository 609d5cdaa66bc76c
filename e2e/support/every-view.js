import { findTags } from '../../packages/mjt/dist/index.js'
import { VIEW_ROWS } from '../../packages/mjt/scripts/manual/views.mjs'
import { inputs } from './pictures.js'

/** A tag's body for each view, by its name: the example that the manual has for it. */
export function everyView() {
  const figures = inputs()
  const bodyIn = (sentence) => findTags(sentence).map(({ bodyStart, bodyEnd }) => sentence.slice(bodyStart, bodyEnd))[0]
  return Object.fromEntries(
    Object.entries(VIEW_ROWS).map(([name, { example }]) => [name, example ? bodyIn(example) : figures[name]]),
  )
}
