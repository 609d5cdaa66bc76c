// Small games, written by hand. Tiles are spelled as in a paipu, with the suit first.
import { toLines, toMjai, toTenhouJson } from './to-json.js'
import { toMjlog } from './to-mjlog.js'
import { kindOf, tilesOf } from './paipu.js'

const SEATS = 'ESWN'

/** The tiles that a script leaves in the wall, honours first. */
function spareTiles(named, players) {
  const tiles = tilesOf(`z1234567m${players === 3 ? 19 : 123456789}p123456789s123456789`)
  // One of each five is red, and stays out.
  const copies = (tile) => (/[mps]5/.test(tile) ? 3 : 4) - named.filter((each) => kindOf(each) === kindOf(tile)).length
  return tiles.flatMap((tile) => Array(Math.max(copies(tile), 0)).fill(tile))
}

/**
 * A game of one round. `hands` go by seat, and `''` is any 13 tiles. `play` has, between spaces:
 * `E+m1` a draw, `E-m1` a discard (with `_` and `*`), `E:m111=` a call or kan, `E!` a North set aside, `?m1` an indicator,
 * and a number for so many turns in which the tile drawn is discarded.
 * A win is `[seat, discarder or null, points, deltas, yaku by name, fu, ura]`.
 */
export function script({ hands, play, wins = [], dora = 'z3', number = 1, honba = 0, sticks = 0 }) {
  const steps = play.split(/\s+/).filter(Boolean)
  const drawn = steps.filter((step) => /^.\+|^\?/.test(step)).map((step) => step.slice(-2))
  const spare = spareTiles(
    [...hands.flatMap(tilesOf), ...drawn, dora, ...wins.flatMap((win) => win[6] ?? [])],
    hands.length,
  )
  const shoupai = hands.map((hand) => hand || spare.splice(-13).join(''))
  const defen = hands.map(() => (hands.length === 3 ? 35000 : 25000))
  const round = [
    { qipai: { zhuangfeng: 0, jushu: number - 1, changbang: honba, lizhibang: sticks, defen, baopai: dora, shoupai } },
  ]
  let next = 0
  for (const step of steps) {
    const [l, text] = [SEATS.indexOf(step[0]), step.slice(2)]
    const isReplacement = round.findLast((event) => !event.kaigang).dapai === undefined && round.length > 1
    if (step[0] === '?') round.push({ kaigang: { baopai: step.slice(1) } })
    else if (step[1] === '+') round.push({ [isReplacement ? 'gangzimo' : 'zimo']: { l, p: text } })
    else if (step[1] === '-') round.push({ dapai: { l, p: text } })
    else if (step[1] === ':') round.push({ [/^.\d{3}[+=-]?\d$/.test(text) ? 'gang' : 'fulou']: { l, m: text } })
    else if (step[1] === '!') round.push({ kita: { l } })
    for (let turn = 0; turn < Number(step); turn++, next = (next + 1) % hands.length) {
      round.push({ zimo: { l: next, p: spare[0] } }, { dapai: { l: next, p: `${spare.shift()}_` } })
    }
    if (step[1] === '-') next = (l + 1) % hands.length
  }
  for (const [seat, from, points, fenpei, yaku, fu, fubaopai = null] of wins) {
    const hupai = Object.entries(yaku).map(([name, fanshu]) => ({ name, fanshu }))
    const value = fu ? { fu, fanshu: hupai.reduce((sum, { fanshu }) => sum + fanshu, 0) } : { damanguan: 1 }
    round.push({
      hule: {
        l: SEATS.indexOf(seat),
        baojia: from && SEATS.indexOf(from),
        defen: points,
        fenpei,
        hupai,
        fubaopai,
        ...value,
      },
    })
  }
  if (wins.length === 0) round.push({ pingju: { name: '流局', fenpei: hands.map(() => 0) } })
  return { title: 'A test', player: ['one', 'two', 'three', 'four'], qijia: 0, log: [round] }
}

/** A game as the text of each format that can hold it. */
export function formatsOf(game) {
  const both = { mjlog: toMjlog(game), mjai: toLines(toMjai(game)) }
  if (game.log[0][0].qipai.shoupai.length === 3) return both
  return { ...both, paipu: JSON.stringify(game), 'tenhou.net/6': JSON.stringify(toTenhouJson(game)) }
}
