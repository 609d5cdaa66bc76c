// The real table of docs/odds.md, as it is stated: tile strings, the public API, and every move tried. Only the table's
// chances and costs, which need no search, come from the core.
import { WINDS, parseHand, ruleset, score, shanten, waits } from '@tilemark/core'
import { WIDE_WAIT_DISCOUNT } from '../../src/odds/figures.ts'
import { startOf } from '../../src/odds/start.ts'
import { requirePosition } from '../../src/situation/position.ts'
import { count, indicatedBy, plain, remembered, sum, tilesIn, unseenTiles, withTile, without } from './slow-tiles.js'

const FIGURES = ['points', 'win', 'dealIn', 'tenpai']
const STICK = 1000

const placeOf = ([digit, suit]) => 10 * 'mpsz'.indexOf(suit) + (digit === '0' ? 9 : digit - 1)
const shifted = (tile, step) => `${Number(plain(tile)[0]) + step}${tile[1]}`
const outcome = (figures) => ({ points: 0, win: 0, dealIn: 0, tenpai: 0, ...figures })
const best = (outcomes) => outcomes.reduce((most, next) => (next.points > most.points ? next : most))

/** Some outcomes with their chances, and `otherwise` with the chance that is left. */
function mixed(chances, otherwise) {
  const taken = sum(chances.map(([chance]) => chance))
  const mean = (figure) =>
    otherwise[figure] +
    sum(chances.map(([chance, one]) => chance * (one[figure] - otherwise[figure]))) / Math.max(1, taken)
  return Object.fromEntries(FIGURES.map((figure) => [figure, mean(figure)]))
}

/** An outcome, unless the player first deals in. `loss` is the chance times the cost. */
function unless(risk, loss, after) {
  const passed = mixed([[risk, outcome({ dealIn: 1 })]], after)
  return { ...passed, points: passed.points - loss }
}

/** Each first discard's plans, but for folding, for 14 tiles whose melds follow their first space. */
export function slowRealOdds(text, { detours: firstDetours = 1, ...stated }) {
  const position = requirePosition(text, stated, 2)
  const { outlook, draws } = startOf(position, { after: WINDS.indexOf(stated.seat ?? 'S') })
  const { flow, shares, danger, delay, folding } = outlook
  const { turn: _turn, seen, discards, eastDiscards, westMelds, honba: _honba, sticks: _sticks, ...situation } = stated
  const rules = ruleset(situation)
  const ofRules = (tile) => (rules.redFives ? tile : plain(tile))
  const parsed = parseHand(text)
  const first = parsed.concealed.map(ofRules).sort()
  const firstMelds = text.includes(' ') ? text.slice(text.indexOf(' ')) : ''
  const shown = [situation.doraIndicator, seen, discards, eastDiscards, westMelds].flatMap(tilesIn)
  const wall = unseenTiles([...first, ...parsed.melds.flatMap(({ tiles }) => tiles), ...shown].map(ofRules), rules)
  const faces = [...new Set(wall)]

  // A hand is its concealed tiles and its calls, each a list of tiles.
  const write = (tiles, calls) =>
    tiles.join('') + firstMelds + calls.map(([called, ...own]) => ` ${called[0]}'${called[1]}${own.join('')}`).join('')
  const shantenOf = remembered((hand) => shanten(hand, { players: rules.players }))
  const isClosed = (calls) => calls.length === 0 && parsed.melds.every(({ type }) => type === 'closed-kan')
  const copiesOf = (tile, held) => count(wall, tile) - Math.max(0, count(held, tile) - count(first, tile))
  const isGivenUp = (tile, held) => count(held.map(plain), plain(tile)) < count(first.map(plain), plain(tile))
  const isDiscarded = (tile, held) => isGivenUp(tile, held) || tilesIn(discards).map(plain).includes(plain(tile))

  const paid = remembered(
    (hand, way, tile, more) => score(hand, { ...situation, [way]: tile, ...JSON.parse(more) }).points ?? 0,
  )
  function paidInRiichi(tiles, way, tile, ippatsu) {
    const copies = faces.map((face) => copiesOf(face, withTile(tiles, tile)))
    const withUra = (face) => JSON.stringify({ riichi: true, ippatsu, ura: indicatedBy(face, rules) })
    return sum(faces.map((face, at) => copies[at] * paid(write(tiles, []), way, tile, withUra(face)))) / sum(copies)
  }

  /** The winning tiles of a ready hand, as chances with their outcomes. */
  function winsOf(tiles, calls, plan, oneShot) {
    const [hand, held] = [write(tiles, calls), [...tiles, ...calls.flat()]]
    const kinds = waits(hand, { players: rules.players }).map(({ tile }) => tile)
    const payment = (way, tile) => {
      if (plan === 'quiet') return paid(hand, way, tile, '{}')
      const [usual, atOnce] = [false, true].map((ippatsu) => paidInRiichi(tiles, way, tile, ippatsu))
      return usual + oneShot * (atOnce - usual) + STICK
    }
    const ronRates = (tile) => {
      const ends = tile[1] === 'z' ? [] : [shifted(tile, -3), shifted(tile, 3)].filter((end) => /^[1-9].$/.test(end))
      if (plan === 'quiet') return flow.ronQuiet
      if (ends.every((end) => isDiscarded(end, held))) return flow.ronSuji
      return ends.some((end) => kinds.includes(end)) ? flow.ronTwoSided : flow.ronSingle
    }
    const chances = (way, ratesOf) =>
      faces
        .filter((tile) => kinds.includes(plain(tile)) && copiesOf(tile, held) > 0 && payment(way, tile) > 0)
        .map((tile) => [
          copiesOf(tile, held) * ratesOf(tile)[placeOf(tile)],
          outcome({ points: payment(way, tile) + outlook.pot, win: 1, tenpai: 1 }),
        ])
    const ron = kinds.some((kind) => isDiscarded(kind, held)) ? [] : chances('ron', ronRates)
    const discount = 1 + WIDE_WAIT_DISCOUNT * sum(ron.map(([chance]) => chance))
    return { tsumo: chances('tsumo', () => flow.draw), ron: ron.map(([chance, win]) => [chance / discount, win]) }
  }

  /** The others' turns, before the player's own. */
  function round(stance, left, ron, own) {
    const ends = 1 - stance.lasts[left] - stance.dealIns[left]
    const after = unless(
      stance.dealIns[left],
      stance.losses[left],
      mixed([[ends / (1 - stance.dealIns[left]), outcome()]], own),
    )
    return mixed(
      ron.map(([chance, win]) => [shares[left] * chance, win]),
      after,
    )
  }

  function riichiLine(tiles) {
    const stance = outlook.riichi
    const [later, atOnce] = [0, outlook.oneShot].map((oneShot) => winsOf(tiles, [], 'riichi', oneShot))
    const from = (left, { tsumo, ron }) => {
      const passed = left > 0 && unless(stance.risk, stance.riskLoss, from(left - 1, later))
      return round(stance, left, ron, passed ? mixed(tsumo, passed) : outcome({ points: stance.atDraw }))
    }
    return shares.map((_, left) => from(left, atOnce)).map((one) => ({ ...one, points: one.points - STICK, tenpai: 1 }))
  }

  /** The discards that 14 tiles can afford, each with the hand that it leaves. */
  const cutsOf = (tiles, calls, detours) =>
    [...new Set(tiles)]
      .map((cut) => ({ cut, tiles: without(tiles, cut), calls }))
      .map((move) => {
        const goesBack = shantenOf(write(move.tiles, calls)) > shantenOf(write(tiles, calls))
        return { ...move, detours: detours - Number(goesBack) }
      })
      .filter((move) => move.detours >= 0)

  /** The best discard by the draws left, or nothing if there is none. */
  function discarding(tiles, calls, detours) {
    const moves = cutsOf(tiles, calls, detours)
      .map((move) => ({ ...move, lines: linesOf(move.tiles, calls, move.detours) }))
      .filter(({ lines }) => lines)
    const after = ({ cut, lines }, left) =>
      isGivenUp(cut, [...tiles, ...calls.flat()])
        ? lines.arrived[left]
        : unless(danger.risks[placeOf(cut)], danger.losses[placeOf(cut)], lines.arrived[left])
    return moves.length > 0 && shares.map((_, left) => best(moves.map((move) => after(move, left))))
  }

  /** The ways to call a tile that lower the shanten. A red five of the player's goes into the meld. */
  function callsOn(tile, tiles, calls) {
    const steps =
      tile[1] === 'z' || rules.players === 3
        ? []
        : [
            [-2, -1],
            [-1, 1],
            [1, 2],
          ]
    return [[0, 0], ...steps].flatMap(([a, b]) => {
      let rest = tiles
      const own = [a, b].map((step) => {
        const found = rest.find((held) => plain(held) === shifted(tile, step))
        if (found) rest = without(rest, found)
        return found
      })
      const made = [...calls, [tile, ...own]]
      const lowers = own.every(Boolean) && shantenOf(write(rest, made)) < shantenOf(write(tiles, calls))
      const line = lowers && discarding(rest, made, 0)
      return line ? { isPon: a === b, line } : []
    })
  }

  /** A waiting hand's outcomes by the draws left, under each plan. Nothing for a hand that has called and can't win. */
  const linesOf = remembered((tiles, calls, detours) => {
    const [hand, held] = [write(tiles, calls), [...tiles, ...calls.flat()]]
    const distance = shantenOf(hand)
    const stance = distance === 0 ? outlook.quiet : outlook.building
    const wins = distance === 0 ? winsOf(tiles, calls, 'quiet') : { tsumo: [], ron: [] }
    const live = faces.filter((tile) => copiesOf(tile, held) > 0)
    const kept = live.flatMap((tile) => {
      const drawn = withTile(tiles, tile)
      const after = shantenOf(write(drawn, calls))
      const left = detours - (after < distance ? 0 : 1)
      const line = left >= 0 && !(after < 0 && paid(hand, 'tsumo', tile, '{}')) && discarding(drawn, calls, left)
      return line ? { chance: copiesOf(tile, held) * flow.draw[placeOf(tile)], lines: [line] } : []
    })
    const called = (distance > 0 ? live : []).flatMap((tile) => {
      const ways = callsOn(tile, tiles, calls)
      const chance = copiesOf(tile, held) * flow.ronQuiet[placeOf(tile)]
      return [
        { chance: chance / 3, lines: ways.map(({ line }) => line) },
        { chance: (2 * chance) / 3, lines: ways.filter(({ isPon }) => isPon).map(({ line }) => line) },
      ].filter(({ lines }) => lines.length > 0)
    })
    if (calls.length > 0 && wins.tsumo.length + kept.length + called.length === 0) return undefined

    const riichi = distance === 0 && isClosed(calls) ? riichiLine(tiles) : undefined
    const [quiet, onward, chosen] = [[], [], []]
    for (let left = 0; left <= draws; left++) {
      const worthIt = (moves, bar) =>
        (left >= distance ? moves : [])
          .map(({ chance, lines }) => [chance, best(lines.map((line) => line[left - 1]))])
          .filter(([, one]) => one.points > bar.points + 1)
      let own = outcome({ points: stance.atDraw })
      if (left > 0) {
        const [passed, bar] = [onward, chosen].map((line) => unless(stance.risk, stance.riskLoss, line[left - 1]))
        const drawn = mixed([...wins.tsumo, ...worthIt(kept, bar)], passed)
        own = mixed([[shares[left], mixed(worthIt(called, drawn), drawn)]], drawn)
      }
      quiet[left] = { ...round(stance, left, wins.ron, own), ...(distance === 0 && { tenpai: 1 }) }
      onward[left] = best([...(folding ? [outcome(folding[left])] : []), quiet[left]])
      chosen[left] = best([onward[left], ...(riichi && left > 0 ? [riichi[left]] : [])])
    }
    const delayed = (one, left) => ({
      ...unless(delay.risks[left], delay.risks[left] * delay.cost, one),
      tenpai: one.tenpai,
    })
    return { quiet, riichi, arrived: distance === 0 ? chosen.map(delayed) : chosen }
  })

  return cutsOf(first, [], firstDetours).map(({ cut, tiles, detours }) => {
    const lines = linesOf(tiles, [], detours)
    const plans = ['quiet', ...(lines.riichi && draws > 0 ? ['riichi'] : [])]
    const [risk, loss] = [danger.risks[placeOf(cut)], danger.firstLosses[placeOf(cut)]]
    return { tile: cut, plans: plans.map((plan) => ({ plan, ...unless(risk, loss, lines[plan][draws]) })) }
  })
}
