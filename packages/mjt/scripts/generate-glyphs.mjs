// Writes src/art/glyphs.ts and the font's licence. Run it after a change here: `node scripts/generate-glyphs.mjs`.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import clipper from 'clipper-lib'
import opentype from 'opentype.js'
import { fitOutline } from './fit-outline.mjs'

// Each glyph is stretched to a box on the face, whose centre is 0, 0: [centre y, width, height, weight added].
const BOXES = {
  一: [-40, 80, 17, 1.5],
  二: [-40, 78, 39, 1.4],
  三: [-40, 78, 50, 1.2],
  四: [-39, 78, 45, 1],
  伍: [-40, 74, 53, 0.9],
  六: [-40, 80, 53, 1.3],
  七: [-40, 78, 52, 1.3],
  八: [-39, 84, 44, 1.4],
  九: [-40, 80, 53, 1.2],
  萬: [30, 80, 75, 0.6],
  東: [0, 92, 120, 0.9],
  南: [0, 90, 116, 1],
  西: [0, 92, 94, 1.1],
  北: [0, 94, 100, 1.6],
  發: [0, 98, 114, 0.5],
  中: [0, 80, 130, 1.8],
}
// A carver's horizontal strokes rise to the right more than the font's do.
const RISE = 0.05
const THRIFT = 0.5
const SMALLEST_AREA = 5
// Clipper works in integers.
const PRECISION = 100

const fontFile = (name) => createRequire(import.meta.url).resolve(`@fontsource/yuji-syuku/${name}`)
const font = opentype.parse(new Uint8Array(readFileSync(fontFile('files/yuji-syuku-japanese-400-normal.woff'))).buffer)

function polygonsOf(character) {
  const polygons = []
  for (const { type, x, y, x1, y1 } of font.charToGlyph(character).getPath(0, 0, 1000).commands) {
    if (type === 'M') polygons.push([])
    const polygon = polygons.at(-1)
    if (type === 'Q') {
      const [x0, y0] = polygon.at(-1)
      const mix = (a, b, c, t) => (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t ** 2 * c
      for (let step = 1; step < 8; step++) polygon.push([mix(x0, x1, x, step / 8), mix(y0, y1, y, step / 8)])
    }
    if (type !== 'Z') polygon.push([x, y])
  }
  return polygons.map((polygon) => polygon.map(([x, y]) => [x, y - RISE * x]))
}

function stretch(polygons, [centreY, width, height]) {
  const [toX, toY] = [width, height].map((size, axis) => {
    const values = polygons.flat().map((point) => point[axis])
    const [low, high] = [Math.min(...values), Math.max(...values)]
    return (value) => ((value - low) / (high - low) - 0.5) * size
  })
  return polygons.map((polygon) => polygon.map(([x, y]) => [toX(x), toY(y) + centreY]))
}

function embolden(polygons, weight) {
  const paths = polygons.map((polygon) =>
    polygon.map(([x, y]) => ({ X: Math.round(x * PRECISION), Y: Math.round(y * PRECISION) })),
  )
  const offset = new clipper.ClipperOffset(2, 2)
  const merged = clipper.Clipper.SimplifyPolygons(paths, clipper.PolyFillType.pftNonZero)
  offset.AddPaths(merged, clipper.JoinType.jtMiter, clipper.EndType.etClosedPolygon)
  const bold = []
  offset.Execute(bold, weight * PRECISION)
  return bold
    .filter((path) => Math.abs(clipper.Clipper.Area(path)) > SMALLEST_AREA * PRECISION ** 2)
    .map((path) => path.map(({ X, Y }) => [X / PRECISION, Y / PRECISION]))
}

const rows = Object.entries(BOXES).map(([character, box]) => {
  const outlines = embolden(stretch(polygonsOf(character), box), box[3])
  return `  '${character}': '${outlines.map((outline) => fitOutline(outline, THRIFT)).join('')}',\n`
})

writeFileSync(
  new URL('../src/art/glyphs.ts', import.meta.url),
  `// Written by scripts/generate-glyphs.mjs from the font Yuji Syuku (SIL Open Font License 1.1; see FONT-LICENSE).

// prettier-ignore
export const GLYPHS: Readonly<Record<string, string>> = {
${rows.join('')}}
`,
)
copyFileSync(fontFile('LICENSE'), new URL('../FONT-LICENSE', import.meta.url))
