// From a written move to the table's own, with the rules that need a look at the hand.
import { judgeKan } from '../analysis/kan.ts'
import { completions } from '../analysis/waits.ts'
import { moveInPlace } from '../game/apply-move.ts'
import { mustDiscard, refuse } from '../game/table.ts'
import { UNKNOWN, kindOfTile } from '../game/tiles.ts'
import { KAN_REFUSALS } from '../play/calls.ts'
import { STICK } from '../situation/scores.ts'
import { type Counts, add, noCounts } from '../tiles/counts.ts'
import { isRed, kindOf } from '../tiles/tiles.ts'
import { WIND_NAMES } from '../tiles/winds.ts'
import type { CallMove, Move, Table, TablePlayer, TableTile } from '../types/game.ts'
import type { TurnWord, WrittenMove } from '../types/replay.ts'
import { handString, isKnown } from './write-hand.ts'

type Turn = WrittenMove<TurnWord> & { readonly seat: number }

export function refuseSeat(seat: number, code: string, what: string): never {
  return refuse(code, `${WIND_NAMES[seat]} ${what}`)
}

export function countsOf(tiles: readonly TableTile[]): Counts {
  const counts = noCounts()
  for (const tile of tiles) add(counts, kindOfTile(tile), 1)
  return counts
}

/** What the table waits for, as advice after a move that is out of turn. */
export function whatIsDue(table: Table): string {
  return `It is ${WIND_NAMES[table.turn]}'s turn to ${mustDiscard(table) ? 'discard' : 'draw'}.`
}

/** The hand's own copies of some tiles. A five is the red one where the hand has no other. */
function fromHand({ hand }: TablePlayer, tiles: readonly TableTile[]): TableTile[] {
  const rest = [...hand]
  return tiles.map((tile) => {
    const place = rest.includes(tile) ? rest.indexOf(tile) : rest.findIndex((held) => kindOf(held) === tile)
    return place < 0 || (rest[place] !== tile && rest.includes(UNKNOWN)) ? tile : rest.splice(place, 1)[0]!
  })
}

/** The tiles of a set of `size`: as written, or copies of the one that names it. A closed kan's backs name none. */
function setOf(written: readonly TableTile[], size: number): TableTile[] {
  const tiles = written.filter((tile) => tile !== UNKNOWN)
  return Array.from({ length: Math.max(size, tiles.length) }, (_, place) => tiles[place] ?? kindOf(tiles[0] ?? UNKNOWN))
}

function cutOf(table: Table, { type, seat, tiles }: Turn): Move {
  const { last } = table
  const player = table.players[seat]!
  const drawn = last?.type === 'draw' && last.seat === seat ? last.tile : undefined
  if (table.turn !== seat || !mustDiscard(table)) {
    refuseSeat(
      seat,
      'out-of-turn',
      `discards without a draw. ${whatIsDue(table)} A draw comes first, as in W 4p riichi 7s.`,
    )
  }
  // In riichi a five is the one that was drawn, red or not.
  const isDrawn = !tiles || (player.riichi && drawn && kindOf(drawn) === tiles[0])
  const tile = (isDrawn ? drawn : fromHand(player, tiles)[0]) ?? UNKNOWN
  if (tile === UNKNOWN) refuseSeat(seat, 'bad-move', 'discards a tile that has no name. Write it, as in S ? 9p.')
  return { type: 'discard', seat, tile, tsumogiri: !tiles, riichi: type === 'riichi' }
}

function callOf(table: Table, type: CallMove['type'], { seat, tiles = [], type: word }: Turn): Move {
  const { last } = table
  if (last?.type !== 'discard' || last.seat === seat) {
    refuseSeat(seat, 'out-of-turn', `calls ${word}, but no other seat has just discarded. ${whatIsDue(table)}`)
  }
  const { tile, seat: from } = last
  const isWhole = type !== 'chi' || tiles.length === 3
  const set = isWhole ? setOf(tiles.length > 0 ? tiles : [kindOf(tile)], type === 'open-kan' ? 4 : 3) : [tile, ...tiles]
  const place = set.includes(tile) ? set.indexOf(tile) : set.indexOf(kindOf(tile))
  if (place < 0) {
    const advice = 'Write the set and then the discard, as in N pon 1z 9p or S chi 345m 9p.'
    refuseSeat(seat, 'not-a-meld', `calls ${word} on ${handString(tiles)}, but the last discard is ${tile}. ${advice}`)
  }
  return { type, seat, from, tile, own: fromHand(table.players[seat]!, set.toSpliced(place, 1)) }
}

function kanOf(table: Table, turn: Turn): Move {
  const { last, rules } = table
  const { seat } = turn
  if (last?.type !== 'draw' || last.seat !== seat) {
    if (mustDiscard(table) && table.turn === seat) refuse('illegal-kan', KAN_REFUSALS['after-call']!)
    return callOf(table, 'open-kan', turn)
  }
  const player = table.players[seat]!
  const set = setOf(turn.tiles ?? [last.tile], 4)
  const kind = kindOf(set[0]!)
  if (kind === UNKNOWN || set.some((tile) => kindOf(tile) !== kind)) {
    refuseSeat(seat, 'not-a-meld', 'declares a kan of no one tile. Name it, as in E 3p kan 5m.')
  }
  const pon = player.melds.find((meld) => meld.type === 'pon' && kindOf(meld.tile) === kind) as CallMove | undefined
  if (pon) {
    const isNewRed = turn.tiles?.length === 1 || set.filter(isRed).length > [pon.tile, ...pon.own].filter(isRed).length
    return { type: 'added-kan', seat, tile: fromHand(player, [(isNewRed && set.find(isRed)) || kind])[0]! }
  }
  if (player.riichi && isKnown(player)) {
    const hand = handString(player.hand.slice(0, -1), player.melds)
    const why = KAN_REFUSALS[judgeKan(hand, { ...rules, riichi: true, draw: last.tile, kan: kind }).reason!]
    if (why) refuse('illegal-kan', why)
  }
  return { type: 'closed-kan', seat, own: fromHand(player, set) }
}

function moveOf(table: Table, turn: Turn): Move {
  const { type, seat, tiles } = turn
  if (type === 'draw') {
    if (seat !== table.turn || mustDiscard(table))
      refuseSeat(seat, 'out-of-turn', `draws out of turn. ${whatIsDue(table)}`)
    return { type, seat, tile: tiles![0]! }
  }
  if (type === 'cut' || type === 'riichi') return cutOf(table, turn)
  if (type === 'chi' || type === 'pon') return callOf(table, type, turn)
  if (table.wall === 0) refuseSeat(seat, 'empty-wall', `declares ${type}, but the wall has no tile to replace it.`)
  if (type === 'kan') return kanOf(table, turn)
  const drawn = table.last?.type === 'draw' ? table.last.tile : UNKNOWN
  if (table.players[seat]!.riichi && drawn !== '4z' && drawn !== UNKNOWN) {
    refuseSeat(seat, 'locked', 'is in riichi, but sets aside a North from the hand.')
  }
  return { type, seat, tile: '4z' }
}

function checkRiichi({ players, wall, rules }: Table, seat: number, scores: readonly number[] | undefined): void {
  const player = players[seat]!
  if (isKnown(player) && completions(countsOf(player.hand)).length === 0) {
    refuseSeat(seat, 'not-tenpai', `declares riichi, but ${handString(player.hand, player.melds)} is not tenpai.`)
  }
  if (wall === 0) refuseSeat(seat, 'empty-wall', 'declares riichi with the last discard of the hand.')
  if (rules.bust && scores && scores[seat]! < STICK) {
    refuseSeat(seat, 'no-stick', `has ${scores[seat]} points, and riichi takes a stick of 1,000.`)
  }
}

/** Makes a move on the table itself, and returns it as the table has it. `scores` are those at the deal. */
export function makeMove(table: Table, turn: Turn, scores: readonly number[] | undefined): Move {
  moveInPlace(table, moveOf(table, turn))
  if (turn.type === 'riichi') checkRiichi(table, turn.seat, scores)
  return table.last!
}
