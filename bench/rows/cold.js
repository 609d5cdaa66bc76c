// A cold start can happen only once in a process, so each round is a new one.
import { runChild } from '../child.js'
import { duration, times } from '../format.js'
import { interleave, median, ratio } from '../rounds.js'

const HANDS = 10_000

function firstPass(rounds) {
  const runs = Array.from({ length: rounds }, (_, round) => runChild('first-pass', [round, HANDS]))
  const perHand = (side) => duration((median(runs.map((run) => run[side])) * 1000) / HANDS)
  const speed = median(runs.map(({ ours, majiang }) => majiang / ours))
  return {
    name: `\`shanten\`, first pass over ${HANDS.toLocaleString('en')} new hands`,
    ours: perHand('ours'),
    peers: [`majiang-core ${perHand('majiang')}`],
    result: times(speed),
    limit: '1 ×',
    aim: '5 ×',
    holds: speed >= 1,
  }
}

function firstScore(rounds) {
  const samples = interleave(rounds, {
    ours: () => runChild('first-score', ['ours']),
    majiang: () => runChild('first-score', ['majiang']),
  })
  const speed = ratio(samples, 'majiang', 'ours')
  return {
    name: 'Import and first score',
    ours: duration(median(samples.ours) * 1000),
    peers: [`majiang-core ${duration(median(samples.majiang) * 1000)}`],
    result: times(speed),
    limit: '1 ×',
    holds: speed >= 1,
  }
}

export default function coldRows({ rounds }) {
  return [firstPass(Math.ceil(rounds / 3)), firstScore(rounds)]
}
