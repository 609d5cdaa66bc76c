import { doraTiles, parseHand, score } from '@tilemark/core'
import { basename } from 'node:path'
import Riichi from 'riichi'
import { WINDS, kindOf, write } from '../../packages/core/test/support/hands.js'
import { majiangWin, ourValue, scoreWithMajiang, theirValue } from '../../packages/core/test/support/majiang.js'
import { differs, disagreements, requireAgreement } from '../agreement.js'
import { duration, times } from '../format.js'
import { bodyOf, seededWins, winOf, winsInFile } from '../inputs.js'
import { median, race, ratio, throughput } from '../rounds.js'

/** As it would come from a file of records: flat strings, not slices or joins of others. */
const asLoaded = (data) => JSON.parse(JSON.stringify(data))

const byKind = (a, b) => kindOf(a) - kindOf(b)

/** A win in the notation of the package `riichi`. */
function riichiText({ hand, situation }) {
  const { concealed, melds } = parseHand(hand)
  const { dora, ura } = doraTiles(situation)
  const has = (...fields) => fields.some((field) => situation[field])
  const letters = { r: has('riichi'), w: has('doubleRiichi'), i: has('ippatsu'), t: has('tenhou', 'chiihou') }
  Object.assign(letters, { h: has('haitei', 'houtei'), k: has('rinshan', 'chankan') })
  const winds = [situation.round ?? 'E', situation.seat ?? 'S'].map((wind) => WINDS.indexOf(wind) + 1)
  return [
    write([...concealed, situation.tsumo ?? '']),
    situation.ron,
    melds
      .map(({ type, tiles }) => write(type === 'closed-kan' ? tiles.toSorted().slice(0, 2) : tiles.toSorted(byKind)))
      .join(''),
    dora.length > 0 && `d${write([...dora, ...ura])}`,
    [...Object.keys(letters).filter((letter) => letters[letter]), ...winds].join(''),
  ]
    .filter(Boolean)
    .join('+')
}

function scoreWithRiichi(text) {
  const riichi = new Riichi(text)
  riichi.disableWyakuman()
  return riichi.calc()
}

export default function scoreRows({ rounds, cases }) {
  const wins = asLoaded(cases ? winsInFile(cases) : seededWins(7000))
  const ours = ({ hand, situation }) => score(hand, situation)
  const forMajiang = wins.map(majiangWin).map((win) => ({ ...win, text: asLoaded(win.text) }))
  const forRiichi = asLoaded(wins.map(riichiText))
  const majiangValue = (_, index) => theirValue(scoreWithMajiang(forMajiang[index]))
  requireAgreement(
    "majiang-core's score",
    disagreements(wins, (win) => ourValue(ours(win)), majiangValue),
  )
  const riichiDiffers = disagreements(
    wins,
    (win) => ours(win).points,
    (_, index) => scoreWithRiichi(forRiichi[index]).ten,
  )

  const samples = race(rounds, {
    ours: throughput(wins, ours),
    keyByKey: throughput(asLoaded(wins.map(bodyOf)).map(winOf), ours),
    majiang: throughput(forMajiang, scoreWithMajiang),
    riichi: throughput(forRiichi, scoreWithRiichi),
  })
  const speed = ratio(samples, 'majiang', 'ours')
  const keyByKey = ratio(samples, 'majiang', 'keyByKey')
  const source = cases ? `\`${basename(cases, '.jsonl')}\`` : 'seeded wins'
  return [
    {
      name: `\`score\`, from strings, on ${source}`,
      ours: duration(median(samples.ours)),
      peers: [
        `majiang-core ${duration(median(samples.majiang))}`,
        `riichi ${duration(median(samples.riichi))}${differs(riichiDiffers, wins)}`,
      ],
      result: times(speed),
      limit: '8 ×',
      aim: '25 ×',
      holds: speed >= 8,
    },
    {
      name: '`score`, with each situation built key by key',
      ours: duration(median(samples.keyByKey)),
      peers: [`majiang-core ${duration(median(samples.majiang))}`],
      result: times(keyByKey),
      limit: '8 ×',
      holds: keyByKey >= 8,
    },
  ]
}
