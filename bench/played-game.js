// A whole game, played by four simple programs on the core's table. The guide reviews it, and the benchmark builds it.
// `node bench/played-game.js [SEED]` prints its hands as fences.
import { fileURLToPath } from 'node:url'
import * as core from '@tilemark/core'

const { applyMove, compareTiles, kindOf, WINDS } = core

export const PLAYERS = ['Plum', 'Orchid', 'Maple', 'Pine']
const GUIDE_SEED = 2
const WIND_NAMES = ['east', 'south', 'west', 'north']

const written = (tiles) => core.writeTiles(tiles.toSorted(compareTiles))
const without = (tiles, gone) => gone.reduce((rest, tile) => rest.toSpliced(rest.indexOf(tile), 1), tiles)
const shantenOf = (tiles, melds) => core.shanten(`${written(tiles)} ${core.writeMelds(melds)}`.trim())

/** Park and Miller's generator, for whole numbers below `count`. */
function seeded(seed) {
  let state = seed
  return (count) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * count)
}

function shuffledWall(random) {
  const tiles = core.TILES.flatMap((tile) => Array(core.isRed(tile) ? 1 : /5[mps]/.test(tile) ? 3 : 4).fill(tile))
  return Array.from({ length: tiles.length }, () => tiles.splice(random(tiles.length), 1)[0])
}

function isValueTile(tile, seat, { round }) {
  return ['5z', '6z', '7z', `${seat + 1}z`, `${WINDS.indexOf(round) + 1}z`].includes(tile)
}

/** A player calls a pair of a value tile, and after that whatever brings the hand nearer. Nobody calls against a riichi. */
function callOn(table, start) {
  const { seat: from, tile } = table.last
  if (table.wall === 0 || table.players.some(({ riichi }) => riichi)) return undefined
  const calls = table.players.flatMap(({ hand, melds }, seat) => {
    if (seat === from) return []
    const near = (step) => hand.find((held) => kindOf(held) === `${Number(kindOf(tile)[0]) + step}${tile[1]}`)
    const pair = hand.filter((held) => kindOf(held) === kindOf(tile)).slice(0, 2)
    const mayChi = melds.length > 0 && seat === table.turn && tile[1] !== 'z'
    const runs = mayChi ? [-2, -1, 1].map((low) => [near(low), near(low === -1 ? 1 : low + 1)]) : []
    return [
      ...(melds.length > 0 || isValueTile(tile, seat, start) ? [{ type: 'pon', seat, from, tile, own: pair }] : []),
      ...runs.map((own) => ({ type: 'chi', seat, from, tile, own })),
    ].filter(
      (call) =>
        call.own.filter(Boolean).length === 2 &&
        shantenOf(without(hand, call.own), [...melds, call]) < shantenOf(hand, melds),
    )
  })
  return calls.find(({ type }) => type === 'pon') ?? calls[0]
}

/** The widest discard, with riichi as soon as it can. Against a riichi, a hand that is not ready cuts a tile that passed. */
function discardOf(table, start) {
  const { turn: seat, last } = table
  const { hand, melds, riichi } = table.players[seat]
  const cut = (tile, declares = false) => ({
    type: 'discard',
    seat,
    tile,
    tsumogiri: last.type === 'draw' && tile === last.tile,
    riichi: declares,
  })
  if (riichi) return cut(last.tile)
  const plainCopy = (kind) => (hand.includes(kind) ? kind : hand.find((tile) => kindOf(tile) === kind))
  const isAllowed = ({ tile }) => attempt(() => applyMove(table, cut(tile)))
  const rows = core
    .discards(`${written(hand)} ${core.writeMelds(melds)}`.trim())
    .map((row) => ({ ...row, tile: plainCopy(kindOf(row.tile)) }))
    .filter(isAllowed)
  const isSafe = ({ tile }) =>
    table.players.every(
      ({ riichi: threatens, river }, other) =>
        !threatens ||
        [...river.map((one) => one.tile), ...core.passedTiles(table, other)].map(kindOf).includes(kindOf(tile)),
    )
  const { tile, shanten } = rows[0].shanten === 0 ? rows[0] : (rows.find(isSafe) ?? rows[0])
  return cut(tile, shanten === 0 && melds.length === 0 && table.wall >= 4 && start.scores[seat] >= 1000)
}

/** The result, or nothing if the rules refuse it. */
function attempt(action) {
  try {
    return action()
  } catch (error) {
    if (error instanceof core.HandError) return undefined
    throw error
  }
}

function playHand(start, random) {
  const wall = shuffledWall(random)
  const hands = WINDS.map(() => wall.splice(0, 13))
  const [doraIndicator, uraIndicator] = wall.splice(0, 2)
  const deal = {
    ...Object.fromEntries(hands.map((hand, at) => [`${WIND_NAMES[at]}Hand`, written(hand)])),
    doraIndicator,
  }
  const events = []
  let table = core.dealTable({ hands, indicator: doraIndicator, sticks: start.sticks })
  const make = (move) => {
    table = applyMove(table, move)
    events.push(table.last)
  }
  function ended(...words) {
    const showsUra = words.some(({ seat }) => table.players[seat]?.riichi)
    const [moves, stated] = [core.writeMoves([...events, ...words]), { ...deal, ...(showsUra && { uraIndicator }) }]
    const played = attempt(() => core.replay(moves, { ...start, ...stated }))
    return played?.wins.every(({ score }) => score.outcome === 'win') ? { deal: stated, moves, played } : undefined
  }
  const wins = (type, seat, tiles) => shantenOf(tiles, table.players[seat].melds) < 0 && ended({ type, seat })

  for (;;) {
    const call = table.last && callOn(table, start)
    make(call ?? { type: 'draw', seat: table.turn, tile: wall.pop() })
    const tsumo = !call && wins('tsumo', table.turn, table.players[table.turn].hand)
    if (tsumo) return tsumo
    make(discardOf(table, start))
    const { seat: from, tile } = table.last
    const winners = [0, 1, 2, 3].filter(
      (seat) => seat !== from && wins('ron', seat, [...table.players[seat].hand, tile]),
    )
    if (winners.length > 0) return ended(...winners.map((seat) => ({ type: 'ron', seat })))
    // The core takes this word only once the wall is out, or the hand must be broken off.
    const draw = ended({ type: 'ryuukyoku' })
    if (draw) return draw
  }
}

/** Each hand of an East and South game under Tenhou's rules: its `id`, its `options`, and the core's `replay` of it. */
export function playedGame(seed = GUIDE_SEED) {
  const random = seeded(seed)
  const hands = []
  for (let start = { round: 'E', roundNumber: 1, honba: 0, sticks: 0, scores: WINDS.map(() => 25000) }; start;) {
    const { deal, moves, played } = playHand(start, random)
    const id = `${start.round.toLowerCase()}${start.roundNumber}${start.honba ? `-${start.honba}` : ''}`
    const first = ['round=E1', `names=${PLAYERS.join(', ')}`, `scores=${start.scores.join(', ')}`]
    const options = [
      `id=${id}`,
      ...(hands.length > 0 ? [`follows=@${hands.at(-1).id}`] : first),
      ...Object.entries(deal).map(([name, tiles]) => `${name.replace(/[A-Z]/, '-$&').toLowerCase()}=${tiles}`),
      `moves=${moves}`,
    ]
    hands.push({ id, options, played })
    start = core.endHand(start, played.ending).next
  }
  return hands
}

export const fenceOf = (options) => ['```mjt', ...options, '```'].join('\n')

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const hands = playedGame(Number(process.argv[2] ?? GUIDE_SEED))
  console.log(hands.map(({ options }) => fenceOf(options)).join('\n\n'))
}
