// The slow twin of goals. It tries every hand within a few swaps, and has its own readings and yaku.
// It leans on the core only for plain shanten, the waits and the range, which have tests of their own.
import { range, shanten, ukeire } from '@tilemark/core'
import { KINDS, WINDS, kindOf, nameOf } from './hands.js'
import { without } from './slow.js'

const copies = (kinds, kind) => kinds.reduce((sum, other) => sum + (other === kind ? 1 : 0), 0)
const sorted = (kinds) => kinds.toSorted((a, b) => a - b)
const isHonour = (kind) => kind >= 27
const isTerminal = (kind) => kind < 27 && (kind % 9) % 8 === 0
const isOrphan = (kind) => isHonour(kind) || isTerminal(kind)
const isRun = (group) => group[0] !== group[1]

function splits(kinds, needsPair) {
  if (kinds.length === 0) return [[]]
  const [k] = kinds
  const groups = [[k, k, k], ...(needsPair ? [[k, k]] : []), ...(k < 27 && k % 9 < 7 ? [[k, k + 1, k + 2]] : [])]
  return groups.flatMap((group) => {
    const rest = without(kinds, group)
    return rest ? splits(rest, needsPair && group.length > 2).map((others) => [group, ...others]) : []
  })
}

/** Each way to read a win, with the group that the winning tile finishes. */
function readings(ready, win, { melds, seat, round, openTanyao }) {
  const concealed = sorted([...ready, win])
  const tiles = [...concealed, ...melds.flatMap(({ kinds }) => kinds)]
  const closed = melds.every(({ open }) => !open)
  const [seatWind, roundWind] = [seat, round].map((wind) => 27 + WINDS.indexOf(wind))
  const common = { ready, win, tiles, closed, seatWind, roundWind, openTanyao, runs: [], triplets: [], groups: [] }
  const found = splits(concealed, true).flatMap((own) => {
    const groups = [...own, ...melds.map(({ kinds }) => kinds)]
    const hidden = [...own, ...melds.filter(({ open }) => !open).map(({ kinds }) => kinds)]
    const isTriplet = (group) => group.length > 2 && !isRun(group)
    const read = {
      ...common,
      form: 'sets',
      groups,
      runs: groups.filter(isRun).map(([kind]) => kind),
      triplets: groups.filter(isTriplet).map(([kind]) => kind),
      concealedTriplets: hidden.filter(isTriplet).length,
      pair: groups.find((group) => group.length === 2)[0],
    }
    return own.filter((group) => group.includes(win)).map((last) => ({ ...read, last }))
  })
  const kinds = [...new Set(concealed)]
  if (concealed.length < 14) return found
  if (kinds.every((kind) => copies(concealed, kind) === 2)) found.push({ ...common, form: 'pairs' })
  if (kinds.length === 13 && kinds.every(isOrphan)) found.push({ ...common, form: 'orphans' })
  return found
}

const all = (r, test) => r.form !== 'orphans' && r.tiles.every(test)
const inOneSuit = (r, also) => [0, 1, 2].some((suit) => all(r, (kind) => Math.floor(kind / 9) === suit || also(kind)))
const twins = (r) => [...new Set(r.runs)].reduce((sum, run) => sum + Math.floor(copies(r.runs, run) / 2), 0)
const spaced = (kinds, step) => kinds.filter((kind) => kinds.includes(kind + step) && kinds.includes(kind + 2 * step))
const held = (r, kinds) => kinds.filter((kind) => r.triplets.includes(kind)).length
const nearlyAll = (r, kinds) => held(r, kinds) + copies(kinds, r.pair) === kinds.length
const valued = (r) => [31, 32, 33, r.seatWind, r.roundWind]
const gates = (suit) => [0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8].map((rank) => 9 * suit + rank)
const holdsGates = (r, kinds) =>
  r.closed && r.tiles.length === 14 && YAKU.chinitsu(r) && [0, 1, 2].some((suit) => without(kinds, gates(suit)))
const isTwoSided = ({ last, win }) => (win === last[0] && win % 9 < 6) || (win === last[2] && win % 9 > 2)
const kans = (r) => r.groups.filter((group) => group.length === 4).length

const YAKU = {
  pinfu: (r) => r.closed && r.runs.length === 4 && !valued(r).includes(r.pair) && isRun(r.last) && isTwoSided(r),
  tanyao: (r) => (r.closed || r.openTanyao) && all(r, (kind) => !isOrphan(kind)),
  iipeikou: (r) => r.closed && twins(r) > 0,
  ryanpeikou: (r) => r.closed && twins(r) === 2,
  yakuhai: (r) => held(r, valued(r)) > 0,
  dragon: (r) => held(r, [31, 32, 33]) > 0,
  haku: (r) => held(r, [31]),
  hatsu: (r) => held(r, [32]),
  chun: (r) => held(r, [33]),
  'seat-wind': (r) => held(r, [r.seatWind]),
  'round-wind': (r) => held(r, [r.roundWind]),
  chiitoitsu: (r) => r.form === 'pairs',
  chanta: (r) => YAKU.honroutou(r) || (r.form === 'sets' && r.groups.every((group) => group.some(isOrphan))),
  junchan: (r) => r.form === 'sets' && r.groups.every((group) => group.some(isTerminal)),
  honroutou: (r) => all(r, isOrphan),
  ittsu: (r) => spaced(r.runs, 3).some((kind) => kind % 9 === 0),
  sanshoku: (r) => spaced(r.runs, 9).length > 0,
  'sanshoku-doukou': (r) => spaced(r.triplets, 9).some((kind) => kind < 9),
  sankantsu: (r) => kans(r) >= 3,
  suukantsu: (r) => kans(r) === 4,
  toitoi: (r) => r.triplets.length === 4,
  sanankou: (r) => r.concealedTriplets >= 3,
  suuankou: (r) => r.concealedTriplets === 4,
  'suuankou-tanki': (r) => r.concealedTriplets === 4 && r.last.length === 2,
  shousangen: (r) => nearlyAll(r, [31, 32, 33]),
  daisangen: (r) => held(r, [31, 32, 33]) === 3,
  shousuushii: (r) => nearlyAll(r, [27, 28, 29, 30]),
  daisuushii: (r) => held(r, [27, 28, 29, 30]) === 4,
  honitsu: (r) => inOneSuit(r, isHonour),
  chinitsu: (r) => inOneSuit(r, () => false),
  tsuuiisou: (r) => all(r, isHonour),
  chinroutou: (r) => all(r, isTerminal),
  ryuuiisou: (r) => all(r, (kind) => [19, 20, 21, 23, 25, 32].includes(kind)),
  kokushi: (r) => r.form === 'orphans',
  'kokushi-13': (r) => r.form === 'orphans' && r.ready.includes(r.win),
  chuuren: (r) => holdsGates(r, r.tiles),
  'junsei-chuuren': (r) => holdsGates(r, r.ready),
}

/** A table has `held` kinds, `reds` (the kinds of its red fives), `melds`, their `written` form and a `situation`. */
export function handText(kinds, { reds, written }) {
  const names = kinds.map((kind, index) =>
    reds.includes(kind) && kinds.indexOf(kind) === index ? `0${nameOf(kind)[1]}` : nameOf(kind),
  )
  return [names.join(''), ...written].join(' ')
}

/** Every ready hand that is at most `swaps` tiles from the table's hand, with its wins. */
export function readyHandsNear(table, swaps) {
  const { held: start, melds, situation } = table
  const melded = melds.flatMap(({ kinds }) => kinds)
  const rules = { players: situation.players }
  const pool = KINDS.filter((kind) => situation.players === 4 || kind < 1 || kind > 7)
  const draws = (kinds) => pool.filter((kind) => copies(kinds, kind) + copies(melded, kind) < 4)
  const near = new Map([[start.join(), { kinds: start, away: shanten(handText(start, table), rules) }]])
  for (let done = 1; done <= swaps; done++) {
    for (const { kinds } of [...near.values()].filter(({ away }) => away <= swaps - done + 1)) {
      for (const cut of new Set(kinds.filter((kind) => start.includes(kind)))) {
        for (const drawn of draws(kinds)) {
          const next = sorted([...without(kinds, [cut]), drawn])
          if (!near.has(next.join()))
            near.set(next.join(), { kinds: next, away: shanten(handText(next, table), rules) })
        }
      }
    }
  }
  return [...near.values()]
    .filter(({ away }) => away === 0)
    .map(({ kinds }) => {
      const waits = ukeire(handText(kinds, table), rules).map(({ tile }) => kindOf(tile))
      const wins = waits.flatMap((win) => readings(kinds, win, { melds, ...situation }))
      return {
        wins,
        lacks: start.reduce((rest, kind) => without(rest, [kind]) ?? rest, kinds),
        copies: waits.reduce((sum, wait) => sum + 4 - copies([...kinds, ...melded], wait), 0),
        least: range(handText(kinds, table), situation).ron[0],
      }
    })
}

/** The shanten and the improving tiles, or nothing if none of these ready hands meets the goal. */
export function slowToward(readyHands, { yaku = [], standard, goodWait, value }) {
  const gives = (reading) => (!standard || reading.form === 'sets') && yaku.every((name) => YAKU[name](reading))
  const meeting = readyHands.filter(
    ({ wins, copies: left, least }) => wins.some(gives) && (!goodWait || left >= 5) && (!value || least >= value),
  )
  if (meeting.length === 0) return undefined
  const fewest = Math.min(...meeting.map(({ lacks }) => lacks.length))
  const improving = meeting
    .filter(({ lacks }) => lacks.length === fewest)
    .flatMap(({ lacks, wins }) => (fewest > 0 ? lacks : wins.filter(gives).map(({ win }) => win)))
  return { shanten: fewest, improving: sorted([...new Set(improving)]).map(nameOf) }
}
