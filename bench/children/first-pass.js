// Each library's first pass over hands that it has never seen, with empty caches and nothing compiled.
import Majiang from '@kobalab/majiang-core'
import { parseHand, shanten } from '@tilemark/core'
import { majiangHand } from '../../packages/core/test/support/majiang.js'
import { dealtHands } from '../inputs.js'
import { interleave, millisecondsOf } from '../rounds.js'

const [round, count] = process.argv.slice(2).map(Number)
const SLICES = 10

const texts = dealtHands(count, 100 + round)
const ours = texts.map((text) => parseHand(text))
const theirs = texts.map((text) => Majiang.Shoupai.fromString(majiangHand(text)))

const pass = (hands, ask) => (slice) => {
  const part = hands.slice((slice * count) / SLICES, ((slice + 1) * count) / SLICES)
  return millisecondsOf(() => part.map((hand) => ask(hand)))
}
const samples = interleave(SLICES, { ours: pass(ours, shanten), majiang: pass(theirs, Majiang.Util.xiangting) })
const total = (values) => values.reduce((a, b) => a + b)
console.log(JSON.stringify({ ours: total(samples.ours), majiang: total(samples.majiang) }))
