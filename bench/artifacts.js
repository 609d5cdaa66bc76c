// What users and readers download, for the benchmark to weigh.
import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { bundle } from './bundle.js'
import { HOSTS } from './hosts.js'
import { bodyOf, pageOf, seededWins } from './inputs.js'

export const gzipped = (text) => gzipSync(text, { level: 9 }).length

const PAGE_WINS = seededWins(50)

const fragment = (bodies) => HOSTS.remark().ours(pageOf(bodies))
const drawn = ({ hand }) => hand

/** One hand's weight depends on its tiles, so this takes the middle one of the fifty. */
function typicalWin() {
  const weights = new Map(PAGE_WINS.map((win) => [win, gzipped(fragment([win.hand]))]))
  return PAGE_WINS.toSorted((a, b) => weights.get(a) - weights.get(b))[PAGE_WINS.length / 2]
}

/** `wins` are the hands that a peer can draw too. */
export const ARTIFACTS = [
  { name: 'Core, all of it, minified', make: () => bundle('*', '@tilemark/core') },
  { name: 'Core, `score` alone', make: () => bundle('{ score }', '@tilemark/core') },
  { name: 'Drawing alone, with no scorer in it', make: () => bundle('{ tilesToSvg }', '@tilemark/mjt') },
  {
    name: 'Browser script with all the art',
    make: () => readFileSync(new URL(import.meta.resolve('@tilemark/browser/tilemark.js'))),
  },
  { name: 'Fragment with 1 hand', make: () => fragment([drawn(typicalWin())]), wins: () => [typicalWin()] },
  { name: 'Fragment with 50 hands', make: () => fragment(PAGE_WINS.map(drawn)), wins: () => PAGE_WINS },
  { name: 'Fragment with 1 score view', make: () => fragment([bodyOf(typicalWin())]) },
  { name: 'Fragment with 50 score views', make: () => fragment(PAGE_WINS.map(bodyOf)) },
]
