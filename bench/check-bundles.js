// A program must not carry what it doesn't import. Each part of the core is known by a word that only it has.
import { bundle } from './bundle.js'

const SCORER = ['chiitoitsu', 'closed-ron', 'doubleWindFu']
const ODDS = ['too-many-hands', 'Float32Array', 'Float64Array']
const ANALYSIS = ['changes-waits', 'half-suji', 'ryankan', 'Uint16Array']

const BUNDLES = [
  { names: '{ tilesToSvg }', from: '@tilemark/mjt', lacks: [...SCORER, ...ANALYSIS, ...ODDS] },
  { names: '{ score }', from: '@tilemark/core', lacks: [...ANALYSIS, ...ODDS] },
  { names: '{ discards }', from: '@tilemark/core', lacks: ODDS },
]

const everything = bundle('*', '@tilemark/core')
for (const { names, from, lacks } of BUNDLES) {
  const gone = lacks.find((word) => !everything.includes(word))
  if (gone) throw new Error(`The core no longer has "${gone}", so its absence proves nothing.`)
  const code = bundle(names, from)
  const leaked = lacks.find((word) => code.includes(word))
  if (leaked) throw new Error(`A bundle of ${names} from ${from} has "${leaked}", which it doesn't need.`)
  console.log(`${names} from ${from}: none of ${lacks.join(', ')}`)
}
