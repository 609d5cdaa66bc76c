// Dealing a table, and reading one. `apply-move.ts` moves it on.
import { HandError, error } from '../diagnostics.ts'
import { ruleset } from '../situation/read.ts'
import { type Counts, add, countOf, noCounts } from '../tiles/counts.ts'
import { nameOf } from '../tiles/kinds.ts'
import { WIND_NAMES } from '../tiles/winds.ts'
import type { Deal, Table, TablePlayer, TableTile } from '../types/game.ts'
import type { RuleOptions, Ruleset } from '../types/situation.ts'
import { UNKNOWN, kindOfTile, swapsOf } from './tiles.ts'
import { requireDeal, requireSeat, requireTable } from './validate.ts'

export const LIVE_TILES = { 3: 55, 4: 70 }

export function refuse(code: string, message: string): never {
  throw new HandError([error(code, 'move', message)])
}

/** Counts a tile that comes out of the wall, in place. */
export function uncover(copies: Counts, tile: TableTile, { players }: Ruleset): Counts {
  if (tile === UNKNOWN) return copies
  const kind = kindOfTile(tile)
  if (players === 3 && kind > 0 && kind < 8) refuse('not-in-sanma', `Three players have no ${tile}.`)
  if (countOf(copies, kind) === 4) refuse('fifth-copy', `A fifth ${nameOf(kind)} comes into play.`)
  add(copies, kind, 1)
  return copies
}

export function newPlayer(hand: readonly TableTile[]): TablePlayer {
  return {
    hand: [...hand],
    melds: [],
    river: [],
    called: [],
    kita: 0,
    riichi: undefined,
    ippatsu: false,
    deposited: false,
    since: 0,
  }
}

export function newTable(players: readonly TablePlayer[], rules: Ruleset): Table {
  // prettier-ignore
  return {
    rules, players, turn: 0, last: undefined, onOffer: false, letGo: [], wall: Infinity, indicators: [],
    sticks: 0, kans: 0, unbroken: true, replacement: false, copies: noCounts(),
  }
}

/**
 * The table before East's first draw.
 * @throws {HandError}
 */
export function dealTable(deal: Deal, options?: RuleOptions): Table {
  requireDeal(deal)
  const { hands, indicator, sticks } = deal
  const rules = ruleset(options)
  if (hands.length !== rules.players)
    refuse('bad-value', `${hands.length} hands are dealt to ${rules.players} players.`)
  const copies = noCounts()
  for (const [seat, hand] of hands.entries()) {
    if (hand.length !== 13) refuse('wrong-tile-count', `${WIND_NAMES[seat]} is dealt ${hand.length} tiles, not 13.`)
    for (const tile of hand) uncover(copies, tile, rules)
  }
  uncover(copies, indicator, rules)
  const wall = LIVE_TILES[rules.players]
  return { ...newTable(hands.map(newPlayer), rules), wall, indicators: [indicator], sticks, copies }
}

/** Whether the seat whose turn it is has drawn or called, and has a tile to discard. */
export function mustDiscard({ last }: Table): boolean {
  return last?.type === 'draw' || last?.type === 'chi' || last?.type === 'pon'
}

/** The kinds that the call just made forbids as the next discard. */
export function barredKinds({ last, rules }: Table): number[] {
  return !rules.kuikae && (last?.type === 'chi' || last?.type === 'pon') ? swapsOf(last) : []
}

/**
 * The others' tiles that a seat has let go since its last discard or, in riichi, since it declared.
 * @throws {HandError}
 */
export function passedTiles(table: Table, seat: number): TableTile[] {
  requireTable(table)
  requireSeat(table, seat)
  const { letGo, players } = table
  return letGo.slice(players[seat]!.since).flatMap((one) => (one.seat === seat || one.tile === UNKNOWN ? [] : one.tile))
}
