// Plays the model's choices on shuffled walls, and prints how far `odds` is from what comes of them. The model forgets
// the draws that it throws away, while a real wall loses them.
import { odds, score } from '@tilemark/core'
import { seeded } from '../packages/core/test/support/hands.js'
import { slowModel } from '../packages/core/test/support/slow-odds.js'
import { markdownTable } from './format.js'
import { seededHands } from './odds-inputs.js'

const WALLS = 100_000
/** By shanten. The choices come from the tests' slow twin, which takes several seconds for a far hand. */
const HANDS = [12, 12, 6]
const FIGURES = ['tenpai', 'win', 'points']

/** The model's hands as a graph, which is filled in as the games come to them. */
function graphOf(model) {
  const nodes = new Map()
  return function nodeOf({ hand, detours }) {
    const key = `${hand} ${detours}`
    if (nodes.has(key)) return nodes.get(key)
    const offers = new Map()
    const offerOf = (tile) => {
      if (!offers.has(tile)) {
        const { payment, moves } = model.offerOf(hand, detours, tile)
        offers.set(tile, { payment, next: moves.map(nodeOf) })
      }
      return offers.get(tile)
    }
    nodes.set(key, { hand, ready: model.shantenOf(hand) === 0, values: model.valuesOf(hand, detours), offerOf })
    return nodes.get(key)
  }
}

/** Plays one wall for one figure, and returns 1 or 0 for a chance, or the payment. The ura indicator follows the draws. */
function playWall(first, wall, figure, model, paidInRiichi) {
  let node = first
  let inRiichi = false
  for (let k = 0; k < model.draws; k++) {
    if (figure === 'tenpai' && node.ready) return 1
    const { points, riichi } = node.values
    inRiichi ||= figure === 'points' && riichi[k] > 0 && riichi[k] >= points[k]
    const { payment, next } = node.offerOf(wall[k])
    if (payment)
      return figure !== 'points' ? 1 : inRiichi ? paidInRiichi(node.hand, wall[k], wall[model.draws]) : payment
    if (inRiichi) continue
    for (const other of next) if (other.values[figure][k + 1] > node.values[figure][k + 1]) node = other
  }
  return figure === 'tenpai' && node.ready ? 1 : 0
}

/** The figures of a hand's first row, as `odds` gives them and as they are played. */
function simulate({ hand, situation }, random) {
  const [row] = odds(hand, { ...situation, alone: true })
  const model = slowModel(hand, situation)
  const first = graphOf(model)(model.cutsOf(model.first, 1).find(({ cut }) => cut === row.tile))
  const paidInRiichi = (held, tsumo, uraIndicator) =>
    score(model.write(held), { ...situation, riichi: true, tsumo, uraIndicator }).points
  const wall = [...model.wall]
  const played = { tenpai: 0, win: 0, points: 0 }
  for (let game = 0; game < WALLS; game++) {
    for (let place = 0; place <= model.draws; place++) {
      const other = place + random.below(wall.length - place)
      ;[wall[place], wall[other]] = [wall[other], wall[place]]
    }
    for (const figure of FIGURES) played[figure] += playWall(first, wall, figure, model, paidInRiichi) / WALLS
  }
  return { row, played }
}

/** The mean and the largest of some differences. */
function describe(differences, decimals) {
  const signed = (value) => value.toLocaleString('en', { signDisplay: 'exceptZero', maximumFractionDigits: decimals })
  const mean = differences.reduce((sum, value) => sum + value) / differences.length
  return `${signed(mean)}, at most ${signed(differences.toSorted((a, b) => Math.abs(b) - Math.abs(a))[0])}`
}

const random = seeded(7)
const rows = HANDS.map((count, shanten) => {
  const results = seededHands(shanten, count).map((hand) => simulate(hand, random))
  const differences = (figure, scale) => results.map(({ row, played }) => scale * (row[figure] - played[figure]))
  const meanPoints = results.reduce((sum, { played }) => sum + played.points, 0) / count
  return [
    ...[shanten, count].map(String),
    ...['tenpai', 'win'].map((figure) => describe(differences(figure, 100), 2)),
    describe(differences('points', 1), 0),
    Math.round(meanPoints).toLocaleString('en'),
  ]
})
const header = ['Shanten', 'Hands', 'Tenpai, percentage points', 'Win, percentage points', 'Points', 'Of a mean of']
console.log(markdownTable(header, rows))
