// The wins that end a hand's moves: whether they may be made, and what they pay.
import { completions } from '../analysis/waits.ts'
import { HandError } from '../diagnostics.ts'
import { passedTiles, refuse, uncover } from '../game/table.ts'
import { UNKNOWN, kindOfTile } from '../game/tiles.ts'
import { score } from '../scoring/score.ts'
import type { Counts } from '../tiles/counts.ts'
import { isOrphan } from '../tiles/kinds.ts'
import { kindOf } from '../tiles/tiles.ts'
import { WINDS } from '../tiles/winds.ts'
import type { Table, TableTile } from '../types/game.ts'
import type { HandStart, WinnerShare } from '../types/match.ts'
import type { ReplayWin, WrittenMove } from '../types/replay.ts'
import { tableWin, tileOf } from './table-win.ts'
import { countsOf, refuseSeat, whatIsDue } from './turns.ts'
import { handString, isKnown } from './write-hand.ts'

/** The table with a winner's hand face up. `shown` are its concealed tiles, with the winning one or without. */
function withHandShown(table: Table, seat: number, shown: readonly TableTile[]): Table {
  const player = table.players[seat]!
  const tile = tileOf(table.last!)
  const drawn = table.last!.seat === seat ? [tile] : []
  const held = player.hand.slice(0, player.hand.length - drawn.length)
  const rest = [...shown]
  const isWanting = [...(shown.length > held.length ? [tile] : []), ...held].some(
    (known) => known !== UNKNOWN && (!rest.includes(known) || !rest.splice(rest.indexOf(known), 1)),
  )
  if (isWanting || rest.includes(UNKNOWN) || rest.length !== held.filter((one) => one === UNKNOWN).length) {
    const what = `wins with ${handString(shown)}, but the tile in play is ${tile}, and the hand holds ${handString(held)}.`
    refuseSeat(seat, 'not-in-hand', what)
  }
  const copies = rest.reduce((counts, one) => uncover(counts, one, table.rules), [...table.copies] as Counts)
  const hand = [...held.filter((one) => one !== UNKNOWN), ...rest, ...drawn]
  return { ...table, copies, players: table.players.with(seat, { ...player, hand }) }
}

function checkRon(table: Table, seat: number): void {
  const { last, rules, players } = table
  const { hand, river, melds } = players[seat]!
  const waits = completions(countsOf(hand))
  const isWait = (tile: TableTile): boolean => waits.includes(kindOfTile(tile))
  const isKokushi = melds.length === 0 && hand.map(kindOfTile).every(isOrphan) && new Set(hand).size > 11
  if (last!.type === 'closed-kan' && !(rules.kokushiRobsKan && isKokushi)) {
    refuseSeat(seat, 'no-win', `robs a closed kan, which ${rules.kokushiRobsKan ? 'only kokushi' : 'no hand'} may do.`)
  }
  if (!isWait(tileOf(last!))) return
  const discarded = river.find(({ tile }) => isWait(tile))?.tile
  if (discarded) refuseSeat(seat, 'furiten', `can't win by ron: it is furiten, with ${discarded} among its discards.`)
  const passed = passedTiles(table, seat).find(isWait)
  if (passed) refuseSeat(seat, 'furiten', `can't win by ron: it is furiten, since it let ${passed} go.`)
}

/** Checks that a win comes at a moment for it, and gives the table with the hand that it shows. */
export function declareWin(table: Table, { type, seat, tiles }: WrittenMove & { readonly seat: number }): Table {
  const { last } = table
  if (type === 'tsumo' ? last?.type !== 'draw' || last.seat !== seat : !table.onOffer || last!.seat === seat) {
    const why =
      type === 'tsumo' ? 'without a draw. Write the tile first, as in S 3s tsumo.' : 'on no tile of another seat.'
    refuseSeat(seat, 'out-of-turn', `wins by ${type} ${why} ${whatIsDue(table)}`)
  }
  const tile = tileOf(last!)
  const player = table.players[seat]!
  if (tile === UNKNOWN && tiles)
    refuseSeat(seat, 'bad-move', 'shows a win on a hidden draw. Write that tile for the ?.')
  // One tile names the winning one, unless it is all that a hidden hand has left.
  const namesTile = tiles?.length === 1 && (isKnown(player) || player.melds.length < 4)
  if (namesTile && tiles[0] !== tile && tiles[0] !== kindOf(tile)) {
    refuseSeat(seat, 'no-win', `wins on ${tiles[0]}, but the tile in play is ${tile}.`)
  }
  const shown = tiles && !namesTile ? withHandShown(table, seat, tiles) : table
  if (type === 'ron' && isKnown(shown.players[seat]!)) checkRon(shown, seat)
  return shown
}

export function scoreWin(table: Table, share: WinnerShare, start: HandStart, ura: readonly TableTile[]): ReplayWin {
  const seat = WINDS.indexOf(share.seat)
  const { hand, situation: played } = tableWin(table, seat, ura)
  const situation = { ...played, ...start, ...share, scores: undefined }
  const tile = tileOf(table.last!)
  const win = { seat: share.seat, ...(played.from && { from: played.from }), tile, hand, situation }
  if (!isKnown(table.players[seat]!)) return win
  const scored = score(hand, situation)
  if (scored.outcome === 'win') return { ...win, score: scored }
  if (scored.outcome === 'impossible') throw new HandError(scored.diagnostics)
  const why = scored.outcome === 'no-yaku' ? 'has no yaku' : 'is not complete'
  return refuseSeat(seat, scored.outcome, `can't win: ${hand} with ${tile} ${why}.`)
}

export function checkUra(table: Table, ura: readonly TableTile[]): void {
  const { rules, indicators, copies } = table
  if (ura.length > indicators.length) {
    refuse('too-many-indicators', `${ura.length} ura indicators can't lie under ${indicators.length}. Remove one.`)
  }
  ura.reduce((counts, tile) => uncover(counts, tile, rules), [...copies] as Counts)
}
