import { execFileSync } from 'node:child_process'
import { gzipped } from '../artifacts.js'
import { duration, kilobytes, times } from '../format.js'
import { HOSTS } from '../hosts.js'
import { fenceOf, playedGame } from '../played-game.js'
import { interleave, median, millisecondsOf, race, ratio } from '../rounds.js'
import { MJT } from './check.js'

const MOST_BYTES = 150_000
const LIMIT = 2

/** The fields that the tag of an imported win has. */
const OF_A_WIN = 'ron tsumo from round seat riichi ippatsu haitei houtei doraIndicator uraIndicator honba sticks'

function winOptions({ hand, situation }) {
  const options = OF_A_WIN.split(' ').flatMap((field) => {
    const [name, value] = [field.replace(/[A-Z]/, '-$&').toLowerCase(), situation[field]]
    return value ? (value === true ? name : `${name}=${value}`) : []
  })
  return [hand, ...options]
}

export default function replayRows({ rounds }) {
  const hands = playedGame()
  const page = (tagsOf) => hands.flatMap((hand) => [`## ${hand.id}`, ...tagsOf(hand).map(fenceOf)]).join('\n\n')
  const pages = { replays: page(({ options }) => [options]), wins: page(({ played }) => played.wins.map(winOptions)) }
  const turns = (build) =>
    Object.fromEntries(Object.entries(pages).map(([name, text]) => [name, () => millisecondsOf(() => build(text))]))
  const command = (input) => execFileSync(process.execPath, [MJT, 'render', '--no-config', '-'], { input })

  const html = command(pages.replays)
  if (String(html).split('<mjt-replay ').length <= hands.length) throw new Error('A hand has no replay.')
  function costRow(name, samples) {
    const ours = [samples.replays, samples.wins].map((all) => duration(1000 * median(all))).join(', ')
    return { name, ours, result: times(ratio(samples, 'replays', 'wins')) }
  }
  const cold = interleave(rounds, turns(command))
  const [script] = /<script>.*<\/script>/.exec(html)
  return [
    { name: 'The script of a page with a replay, gzipped', ours: kilobytes(gzipped(script)), limit: '15 kB' },
    {
      name: `A page with a game of ${hands.length} replays, gzipped`,
      ours: kilobytes(gzipped(html)),
      limit: kilobytes(MOST_BYTES),
      holds: gzipped(html) < MOST_BYTES,
    },
    {
      ...costRow('`mjt render` on that page, against its wins alone', cold),
      limit: times(LIMIT),
      holds: ratio(cold, 'replays', 'wins') < LIMIT,
    },
    { ...costRow('The same in a warm remark plugin', race(rounds, turns(HOSTS.remark().ours))), aim: times(LIMIT) },
  ]
}
