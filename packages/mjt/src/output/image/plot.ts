import { element } from '../../art/svg.ts'
import type { Plot } from '../../report/model.ts'
import { KEY_HEIGHT, KEY_WIDTH, keyElement, PLOT_WIDTH, plotElements, plotHeight } from '../plot.ts'
import { rigid, stack, type Measured } from './box.ts'
import { atomsOf, BODY_FONT, keptWhole, setLines, type Atom, type Look } from './lines.ts'

/** This scale makes the chart's words as large as a table's headings. */
const SCALE = 1.3
const [KEY_GAP, SERIES_GAP] = [6, 18]

export function measurePlot(plot: Plot, look: Look): Measured {
  const chart = {
    width: PLOT_WIDTH * SCALE,
    height: plotHeight(plot) * SCALE,
    elements: [element('g', { transform: `scale(${SCALE})` }, plotElements(plot))],
  }
  const legend = plot.series.map(({ name }, index) => {
    const content = { width: KEY_WIDTH, height: KEY_HEIGHT, elements: [keyElement(index)] }
    const key: Atom = { width: KEY_WIDTH, gap: KEY_GAP, above: KEY_HEIGHT + 1, below: 0, content }
    return keptWhole([key, ...atomsOf(name, BODY_FONT, look)], SERIES_GAP, chart.width)
  })
  return { ...rigid(chart), set: (width) => stack([chart, setLines([legend], width)]) }
}
