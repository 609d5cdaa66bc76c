// Prints the odds beside the published figures that docs/odds.md names. Run it after a build.
import { odds } from '@tilemark/core'

const SEATS = ['E', 'S', 'W', 'N']
/** Two sets and a pair. With the triplet of dragons and two dora, a quiet hand has a yaku and a reason to stay. */
const REST = '234m99s555z'
const WITH_DORA = { dora: '9s' }

const WAITS = {
  '1-4-7': ['23456p', 66, 70],
  '1-4': ['678s23p', 57, 67],
  '2-5': ['678s34p', 54, 63],
  '3-6': ['678s45p', 52, 62],
  'Single 1': ['678s1p', 47, 48, '234m999s555z'],
  'Single 2': ['678s13p', 41, 45],
  'Single 3': ['678s24p', 38, 43],
  'Single 4': ['678s35p', 36, 41],
  'Single 5': ['678s46p', 33, 39],
  'Honour, one out': ['678s3z', 55, 54, '234m999s555z', { seen: '3z' }],
}
const TWO_SIDED = ['1-4', '2-5', '3-6']
const SINGLE = ['Single 2', 'Single 3', 'Single 4', 'Single 5']

/** A riichi of turn 8, with a river that says nothing of the circles. */
const RIVER = "1z9m2z1s7z1m8m4'z"

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length

/** A plan's figures after cutting a safe spare tile. */
function planOf(wait, plan, situation) {
  const [tiles, , , rest = REST, shown] = WAITS[wait]
  const rows = odds(`${rest}${tiles}4z`, { ...shown, ...situation })
  return rows.find(({ tile }) => tile === '4z').plans.find((one) => one.plan === plan)
}

/** A figure's mean over some waits and the seats. */
function percent(figure, waits, plan, situation, seats = SEATS) {
  return 100 * mean(waits.flatMap((wait) => seats.map((seat) => planOf(wait, plan, { seat, ...situation })[figure])))
}

const rows = []
for (const [wait, [, inRiichi, quiet]] of Object.entries(WAITS)) {
  rows.push(['First riichi by wait, turn 8: win', wait, inRiichi, percent('win', [wait], 'riichi', { turn: 8 })])
  rows.push(['The same kept quiet: win', wait, quiet, percent('win', [wait], 'quiet', { turn: 8, ...WITH_DORA })])
}

const CHASE = { turn: 8, eastDiscards: RIVER }
for (const [name, waits, ...published] of [
  ['Two-sided', TWO_SIDED, [69, 7], [56, 10], [42, 10], [25, 5], [48, 16]],
  ['Single', SINGLE, [55, 11], [42, 14], [31, 13], [18, 7], [32, 21]],
]) {
  for (const [place, turn] of [4, 8, 12, 16, undefined].entries()) {
    const asked = turn ? [{ turn }] : [CHASE, SEATS.slice(1)]
    const where = `${name}, ${turn ? `turn ${turn}` : 'chasing'}`
    rows.push(['Riichi by turn: win', where, published[place][0], percent('win', waits, 'riichi', ...asked)])
    rows.push(['Riichi by turn: deal in', where, published[place][1], percent('dealIn', waits, 'riichi', ...asked)])
  }
}

// With safe tiles to spare, since the published cost leaves deal-ins out.
for (const [name, published, seat, river] of [
  ['To a non-dealer', -1100, 'W', 'southDiscards'],
  ['To the dealer', -1700, 'W', 'eastDiscards'],
  ['As the dealer', -1900, 'E', 'southDiscards'],
]) {
  const [{ points }] = odds('11899m258p1s12447z', { seat, turn: 8, [river]: RIVER })
  rows.push(['Folding at turn 8: points', name, published, points])
}

for (const group of new Set(rows.map(([title]) => title))) {
  const found = rows.filter(([title]) => title === group)
  const largest = Math.max(...found.map(([, , published, ours]) => Math.abs(ours - published)))
  console.log(`\n${group}. Largest difference: ${largest.toFixed(1)}`)
  for (const [, name, published, ours] of found) console.log(`  ${name.padEnd(22)} ${published}\t${ours.toFixed(1)}`)
}
