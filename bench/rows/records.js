import convlog from '@kobalab/tenhou-log'
import { readRecord } from '@tilemark/records'
import { playGame } from '../../packages/records/test/support/play.js'
import { toMjlog } from '../../packages/records/test/support/to-mjlog.js'
import { duration, times } from '../format.js'
import { median, millisecondsOf, race, ratio } from '../rounds.js'

const GAMES = 20

export default function recordRows({ rounds }) {
  const logs = Array.from({ length: GAMES }, (_, seed) => toMjlog(playGame(seed + 1)))
  for (const log of logs) {
    const { rounds, warnings } = readRecord(log)
    const wins = convlog(log)
      .log.flat()
      .filter(({ hule }) => hule)
    // With no warning, our score of every win pays what the record says.
    if (warnings.length > 0 || rounds.flatMap((round) => round.wins).length !== wins.length) {
      throw new Error(`tenhou-log and Tilemark disagree on a game. ${warnings.join(' ')}`)
    }
  }
  const each = (read) => () => (1000 * millisecondsOf(() => logs.forEach((log) => read(log)))) / GAMES
  const samples = race(rounds, { ours: each(readRecord), peer: each(convlog) })
  const speed = ratio(samples, 'peer', 'ours')
  return [
    {
      name: 'An mjlog game read, replayed and scored',
      ours: duration(median(samples.ours)),
      peers: [`tenhou-log, which only converts it, ${duration(median(samples.peer))}`],
      result: times(speed),
      limit: '1 ×',
      holds: speed >= 1,
    },
  ]
}
