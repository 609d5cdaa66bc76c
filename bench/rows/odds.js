import Majiang from '@kobalab/majiang-core'
import { odds } from '@tilemark/core'
import { majiangHand } from '../../packages/core/test/support/majiang.js'
import { runChild } from '../child.js'
import { duration, figure, times } from '../format.js'
import { handsInFile, seededHands } from '../odds-inputs.js'
import { median } from '../rounds.js'

const HANDS = 80
const MOST_ROUNDS = 5
const MOST_MEGABYTES = 300

/** mahjong-cpp's median with one detour, in calls of majiang-core's `xiangting`. It is not run here. */
const PEER_CALLS = new Map([
  [0, 111],
  [1, 733],
  [2, 10_400],
])

/** A search is long enough for a busy machine to interrupt it, and the unit is not, so both are timed on the CPU. */
function microsecondsOf(work) {
  const start = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(start)
  return user + system
}

/** The most time that each model may take at 1- and 2-shanten, as a share of mahjong-cpp's, and the aim. */
const MODELS = [
  { name: 'at a real table', options: {}, limits: [undefined, 2, 2], aim: 1 },
  { name: '`alone`', options: { alone: true }, limits: [undefined, 0.5, 0.35] },
]

function speedRow(shanten, hands, rounds, { name, options, limits, aim }) {
  const theirs = hands.map(({ hand }) => Majiang.Shoupai.fromString(majiangHand(hand)))
  const microsecondsOfCall = () =>
    microsecondsOf(() => theirs.forEach((hand) => Majiang.Util.xiangting(hand))) / theirs.length
  const samples = hands.map(() => [])
  const units = []
  // The first round warms both up.
  for (let round = 0; round <= rounds; round++) {
    for (const [index, { hand, situation }] of hands.entries()) {
      microsecondsOfCall()
      const [unit, ours] = [microsecondsOfCall(), microsecondsOf(() => odds(hand, { ...situation, ...options }))]
      if (round === 0) continue
      units.push(unit)
      samples[index].push(ours)
    }
  }
  const ours = median(samples.map(median))
  const calls = ours / median(units)
  const speed = PEER_CALLS.get(shanten) / calls
  const limit = limits[shanten]
  return {
    name: `\`odds\` ${name}, ${shanten}-shanten, one detour`,
    ours: `${duration(ours)}, ${figure(calls)} calls`,
    peers: [`mahjong-cpp ${figure(PEER_CALLS.get(shanten))} calls`],
    result: times(speed),
    ...(limit && { limit: times(1 / limit), aim: aim && times(1 / aim), holds: speed >= 1 / limit }),
  }
}

export default function oddsRows({ rounds, oddsCases }) {
  const given = oddsCases && handsInFile(oddsCases)
  const speeds = [...PEER_CALLS.keys()].flatMap((shanten) => {
    const hands = given?.filter((hand) => hand.shanten === shanten) ?? seededHands(shanten, HANDS)
    return hands.length > 0 ? MODELS.map((model) => speedRow(shanten, hands, Math.min(rounds, MOST_ROUNDS), model)) : []
  })
  const megabytes = runChild('odds-memory') / 1e6
  const memory = {
    name: 'Peak memory of a process that draws the largest odds',
    ours: `${figure(megabytes)} MB`,
    limit: `${MOST_MEGABYTES} MB`,
    holds: megabytes <= MOST_MEGABYTES,
  }
  return [...speeds, memory]
}
