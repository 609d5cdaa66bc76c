// Writes a polygon as the shortest SVG path of whole-number lines and quadratic curves that stays close to it.

const STEP = 0.7
const LONGEST_PIECE = 130

/** Evenly spaced points along a closed polygon, from its sharpest corner. */
function resample(polygon) {
  const points = []
  let ahead = 0
  polygon.forEach(([x, y], index) => {
    const [toX, toY] = polygon[(index + 1) % polygon.length]
    const length = Math.hypot(toX - x, toY - y)
    for (; ahead < length; ahead += STEP)
      points.push([x + ((toX - x) * ahead) / length, y + ((toY - y) * ahead) / length])
    ahead -= length
  })
  const chords = points.map((_, index) => distance(points.at(index - 2), points[(index + 2) % points.length]))
  const start = chords.indexOf(Math.min(...chords))
  return [...points.slice(start), ...points.slice(0, start + 1)]
}

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1])
const rounded = (point) => point.map(Math.round)
const between = (a, b, t) => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t]
const onCurve = ([from, control, to], t) => between(between(from, control, t), between(control, to, t), t)

/** Moves each parameter towards the place on the curve that is nearest to its point. */
function project(curve, points, parameters) {
  return parameters.map((t, index) => {
    const [x, y] = onCurve(curve, t)
    const [a, b] = [between(curve[0], curve[1], t), between(curve[1], curve[2], t)]
    const [dx, dy] = [2 * (b[0] - a[0]), 2 * (b[1] - a[1])]
    const shift = ((points[index][0] - x) * dx + (points[index][1] - y) * dy) / (dx * dx + dy * dy || 1)
    return Math.min(1, Math.max(0, t + shift))
  })
}

/** The control point with the least squared error. */
function bestControl(from, to, points, parameters) {
  return [0, 1].map((axis) => {
    let sum = 0
    let weight = 0
    parameters.forEach((t, index) => {
      const pull = 2 * t * (1 - t)
      sum += pull * (points[index][axis] - (1 - t) ** 2 * from[axis] - t ** 2 * to[axis])
      weight += pull ** 2
    })
    return weight ? sum / weight : from[axis]
  })
}

/** A line and a curve through the points, each with its squared error. */
function candidates(points) {
  const [from, to] = [rounded(points[0]), rounded(points.at(-1))]
  const even = points.map((_, index) => index / (points.length - 1))
  const errorOf = (control, start) => {
    const curve = [from, control, to]
    const parameters = project(curve, points, project(curve, points, start))
    return parameters.reduce((sum, t, index) => sum + distance(onCurve(curve, t), points[index]) ** 2, 0)
  }
  let parameters = even
  let control
  for (let round = 0; round < 5; round++) {
    control = bestControl(from, to, points, parameters)
    parameters = project([from, control, to], points, parameters)
  }
  const relative = (point) => [point[0] - from[0], point[1] - from[1]]
  return [
    { command: 'l', numbers: relative(to), error: errorOf(between(from, to, 0.5), even) },
    {
      command: 'q',
      numbers: [...relative(rounded(control)), ...relative(to)],
      error: errorOf(rounded(control), parameters),
    },
  ]
}

/** `thrift` is the squared error that one number saved is worth. */
export function fitOutline(polygon, thrift) {
  const points = resample(polygon)
  const best = [{ cost: 0, pieces: [] }]
  for (let end = 1; end < points.length; end++) {
    best[end] = { cost: Infinity }
    for (let start = end - 1; start >= Math.max(0, end - LONGEST_PIECE); start--) {
      const [line, curve] = candidates(points.slice(start, end + 1))
      if (curve.error > thrift * 30) break
      for (const piece of [line, curve]) {
        // Straight edges look cut, not brushed, so a line has to fit better.
        const cost = best[start].cost + piece.error * (piece === line ? 3 : 1) + thrift * (piece.numbers.length + 1)
        if (cost < best[end].cost) best[end] = { cost, pieces: [...best[start].pieces, piece] }
      }
    }
  }
  const pieces = [{ command: 'M', numbers: rounded(points[0]) }, ...best.at(-1).pieces]
  if (pieces.at(-1).command === 'l') pieces.pop()
  return pieces
    .map(({ command, numbers }, index) => (command === pieces[index - 1]?.command ? ' ' : command) + numbers.join(' '))
    .join('')
    .replaceAll(' -', '-')
}
