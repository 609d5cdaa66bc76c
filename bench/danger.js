// Measures the chances of dealing in on simulated tables: against the published table, and against the waits that
// the simulated players really have.
import { kindOf, safety, writeTiles } from '@tilemark/core'
import { KINDS, nameOf } from '../packages/core/test/support/hands.js'
import { markdownTable } from './format.js'
import { CLASSES, classOf, published } from './published-danger.js'
import { simulatedMoments, situationOf } from './simulated-tables.js'

const HANDS = 600
const TURNS = [6, 9, 12, 15]
/** A class with fewer tiles at a turn has no mean worth comparing. */
const FEWEST = 30
const NUMBER_TILES = KINDS.slice(0, 27).map(nameOf)

/** Of a riichi's waits, from chienshyong/houou-statistics. */
const WAIT_SHARES = { twoSided: 0.62, oneKind: 0.27, other: 0.11 }

function sortOf({ waits }) {
  const isTwoSided = waits.some((tile) => tile[1] !== 'z' && waits.includes(`${Number(tile[0]) + 3}${tile[1]}`))
  return isTwoSided ? 'twoSided' : waits.length === 1 ? 'oneKind' : 'other'
}

const sum = (values) => values.reduce((total, value) => total + value, 0)
const mean = (rows, field) => sum(rows.map((row) => row[field])) / rows.length
const percent = (chance) => (100 * chance).toFixed(1)

/** Every number tile, and the honours in hand, since the published table counts their copies from there. */
function rowsOf(moment) {
  const { hand, turn, riichi } = moment
  const held = hand.map(kindOf)
  const tiles = writeTiles([...NUMBER_TILES, ...held])
  const judge = (seats) => safety(writeTiles(hand), situationOf(moment, seats), { tiles })[0].tiles
  const alone = judge([riichi.seat])
  return judge([0, 1, 2, 3]).map((judged, index) => {
    const { tile } = judged
    const place = classOf(judged, ['1z', `${riichi.seat + 1}z`, '5z', '6z', '7z'].includes(tile))
    return {
      turn,
      riichi,
      place,
      inHand: held.includes(tile),
      isOut: judged.left === 0 && !held.includes(tile),
      model: judged.dealIn,
      oneRiver: alone[index].dealIn,
      table: place === undefined ? 0 : published(turn, place),
      ways: judged.combinations,
      isGenbutsu: judged.class === 'genbutsu',
      isWait: Number(riichi.waits.includes(tile)),
    }
  })
}

/** The chance that a real wait is ranked above a tile that is none. */
function auc(rows, field) {
  const byValue = new Map()
  for (const row of rows.toSorted((a, b) => a[field] - b[field])) {
    const [others = 0, waits = 0] = byValue.get(row[field]) ?? []
    byValue.set(row[field], [others + 1 - row.isWait, waits + row.isWait])
  }
  let [below, right] = [0, 0]
  for (const [others, waits] of byValue.values()) {
    right += waits * (below + others / 2)
    below += others
  }
  return right / (below * (rows.length - below))
}

function quarters(rows, field) {
  const sorted = rows.toSorted((a, b) => a[field] - b[field])
  return [0, 1, 2, 3].map((quarter) => sorted.slice((quarter * rows.length) / 4, ((quarter + 1) * rows.length) / 4))
}

/** The rows of some of the riichi, so that their waits have the shares of strong players'. */
function withPublishedWaits(rows) {
  const all = [...new Set(rows.map(({ riichi }) => riichi))]
  const sorts = Object.entries(WAIT_SHARES).map(([sort, share]) => [all.filter((one) => sortOf(one) === sort), share])
  const most = Math.min(...sorts.map(([found, share]) => found.length / share))
  const kept = new Set(sorts.flatMap(([found, share]) => found.slice(0, Math.round(most * share))))
  return rows.filter(({ riichi }) => kept.has(riichi))
}

const rows = [...simulatedMoments(25, HANDS)].flatMap(rowsOf)
const cells = new Map()
for (const row of rows.filter(({ place, isOut }) => place !== undefined && !isOut)) {
  const key = `${row.turn} ${row.place}`
  if (cells.has(key)) cells.get(key).push(row)
  else cells.set(key, [row])
}
const compared = (turn, place) => {
  const cell = cells.get(`${turn} ${place}`) ?? []
  return cell.length < FEWEST ? '' : `${percent(mean(cell, 'model'))} (${percent(published(turn, place))})`
}
const byClass = CLASSES.map((name, place) => [name, ...TURNS.map((turn) => compared(turn, place))])
console.log(markdownTable(['Model (published), percent', ...TURNS.map((turn) => `Turn ${turn}`)], byClass))

const full = [...cells.values()].filter((cell) => cell.length >= FEWEST && cell[0].turn >= 3)
const gaps = full.map((cell) => Math.abs(mean(cell, 'model') - cell[0].table))
console.log(`\n${full.length} cells of all turns differ by ${percent(sum(gaps) / gaps.length)} points on average,`)
console.log(`and by ${percent(Math.max(...gaps))} at most.\n`)

const inHand = rows.filter((row) => row.inHand && !row.isGenbutsu)
const RANKINGS = { model: 'The model', table: 'The published table', ways: 'The count of ways' }
const ranked = Object.entries(RANKINGS).map(([field, name]) => [name, auc(inHand, field).toFixed(3)])
console.log(markdownTable([`${inHand.length} tiles in hand that aren't genbutsu`, 'AUC'], ranked))

const againstOneRiver = rows.filter((row) => row.inHand && row.oneRiver > 0)
const calibrated = [
  ['All rivers (really a wait)', inHand, 'model', 'isWait'],
  ["The same, with strong players' shares of waits", withPublishedWaits(inHand), 'model', 'isWait'],
  ["The riichi's river only (all rivers)", againstOneRiver, 'oneRiver', 'model'],
].map(([name, judged, field, other]) => [
  name,
  ...quarters(judged, field).map((quarter) => `${percent(mean(quarter, field))} (${percent(mean(quarter, other))})`),
])
console.log(`\n${markdownTable(['Forecast, percent', 'Lowest quarter', 'Second', 'Third', 'Highest'], calibrated)}`)
