// What users and readers download. The benchmark weighs these, and size-limit holds them.
import { buildSync } from 'esbuild'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { HOSTS } from './hosts.js'
import { bodyOf, pageOf, seededWins } from './inputs.js'

export const gzipped = (text) => gzipSync(text, { level: 9 }).length

/** A user's minified bundle of some exports. */
function bundle(names, from) {
  const stdin = { contents: `export ${names} from '${from}'`, resolveDir: fileURLToPath(new URL('.', import.meta.url)) }
  // With no tsconfig, the import finds the built package and not its source.
  return buildSync({ stdin, tsconfigRaw: {}, bundle: true, minify: true, format: 'esm', write: false }).outputFiles[0]
    .text
}

/** Words that only the scorer, the rulesets and the analysis have. */
const RULES = ['chiitoitsu', 'closed-ron', 'doubleWindFu', 'changes-waits']

function drawingBundle() {
  const everything = bundle('*', '@tilemark/core')
  const drawing = bundle('{ tilesToSvg }', '@tilemark/mjt')
  const gone = RULES.find((word) => !everything.includes(word))
  if (gone) throw new Error(`The core no longer has "${gone}", so its absence proves nothing.`)
  const leaked = RULES.find((word) => drawing.includes(word))
  if (leaked) throw new Error(`Drawing alone pulls the rules into the bundle: it has "${leaked}".`)
  return drawing
}

export const PAGE_WINS = seededWins(50)

const fragment = (bodies) => HOSTS.remark().ours(pageOf(bodies))
const drawn = ({ hand }) => hand

/** One hand's weight depends on its tiles, so this takes the middle one of the fifty. */
export function typicalWin() {
  const weights = new Map(PAGE_WINS.map((win) => [win, gzipped(fragment([win.hand]))]))
  return PAGE_WINS.toSorted((a, b) => weights.get(a) - weights.get(b))[PAGE_WINS.length / 2]
}

/** Limits and aims are in kB, gzipped. */
export const ARTIFACTS = [
  { file: 'core.js', name: 'Core, minified', limit: 16, aim: 12, make: () => bundle('*', '@tilemark/core') },
  { file: 'drawing.js', name: 'Drawing alone, with no scorer in it', limit: 20, make: drawingBundle },
  {
    file: 'browser.js',
    name: 'Browser script with all the art',
    limit: 45,
    // The script misses its limit (see docs/performance.md). This keeps it from growing.
    ceiling: 52,
    aim: 30,
    make: () => readFileSync(new URL(import.meta.resolve('@tilemark/browser/tilemark.js'))),
  },
  { file: 'hand.html', name: 'Fragment with 1 hand', limit: 4, aim: 3, make: () => fragment([drawn(typicalWin())]) },
  {
    file: 'hands.html',
    name: 'Fragment with 50 hands',
    limit: 16,
    aim: 12,
    make: () => fragment(PAGE_WINS.map(drawn)),
  },
  { file: 'score.html', name: 'Fragment with 1 score view', make: () => fragment([bodyOf(typicalWin())]) },
  { file: 'scores.html', name: 'Fragment with 50 score views', make: () => fragment(PAGE_WINS.map(bodyOf)) },
]
