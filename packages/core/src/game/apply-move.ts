// From a table and a move to the next table.
import type { Counts } from '../tiles/counts.ts'
import { WIND_NAMES } from '../tiles/winds.ts'
import type {
  CallMove,
  DiscardMove,
  Move,
  Table,
  TableEvent,
  TableMeld,
  TablePlayer,
  TableTile,
} from '../types/game.ts'
import { barredKinds, mustDiscard, refuse, uncover } from './table.ts'
import { UNKNOWN, isMeld, kindOfTile } from './tiles.ts'
import { requireMove, requireTable } from './validate.ts'

/** The same fields, free to change, and the same lists, free to grow. */
type Open<T> = { -readonly [Key in keyof T]: T[Key] extends readonly (infer Item)[] ? Item[] : T[Key] }
type OpenTable = Open<Omit<Table, 'players' | 'copies'>> & { players: Open<TablePlayer>[]; copies: Counts }

const NORTH = '4z'

function refuseMove({ seat }: Move, code: string, what: string): never {
  return refuse(code, `${WIND_NAMES[seat]} ${what}.`)
}

/** Takes a tile from a hand. Where the hand is not known to have it, one of its unknown tiles turns out to be it. */
function giveUp(table: OpenTable, player: Open<TablePlayer>, tile: TableTile, move: Move, verb: string): void {
  let place = player.hand.lastIndexOf(tile)
  if (place < 0) {
    place = player.hand.lastIndexOf(UNKNOWN)
    if (place < 0) refuseMove(move, 'not-in-hand', `${verb} ${tile}, which is not in the hand`)
    uncover(table.copies, tile, table.rules)
  }
  player.hand.splice(place, 1)
}

/** Nobody wins on the last tile. Only now is a riichi's stick paid, and does a kan or a North break the turns. */
function pass(table: OpenTable): void {
  const { last } = table
  if (!table.onOffer || !last) return
  table.onOffer = false
  if (last.type !== 'closed-kan') table.letGo.push(last)
  if (last.type !== 'discard') breakTurns(table)
  else if (last.riichi) {
    table.players[last.seat]!.deposited = true
    table.sticks++
  }
}

function breakTurns(table: OpenTable): void {
  table.unbroken = false
  for (const player of table.players) player.ippatsu = false
}

function draw(table: OpenTable, move: Move & { readonly tile: TableTile }): void {
  if (move.seat !== table.turn || mustDiscard(table)) refuseMove(move, 'out-of-turn', 'draws out of turn')
  if (table.wall-- === 0) refuseMove(move, 'empty-wall', 'draws from an empty wall')
  table.replacement = table.last !== undefined && table.last.type !== 'discard'
  pass(table)
  uncover(table.copies, move.tile, table.rules)
  table.players[move.seat]!.hand.push(move.tile)
}

function discard(table: OpenTable, move: DiscardMove): DiscardMove {
  const { last } = table
  const { seat, tile, riichi } = move
  if (seat !== table.turn || !mustDiscard(table)) refuseMove(move, 'out-of-turn', `discards ${tile} out of turn`)
  const player = table.players[seat]!
  giveUp(table, player, tile, move, 'discards')
  const drawn = last?.type === 'draw' ? last.tile : undefined
  const mayBeDrawn = drawn === tile || drawn === UNKNOWN
  if (player.riichi && !mayBeDrawn) refuseMove(move, 'locked', `is in riichi, but discards ${tile} from the hand`)
  if (player.riichi && riichi) refuseMove(move, 'riichi-twice', 'declares riichi twice')
  if (riichi && !isClosed(player)) refuseMove(move, 'open-riichi', 'declares riichi with an open hand')
  if (!drawn && barredKinds(table).includes(kindOfTile(tile))) {
    refuseMove(move, 'kuikae', `discards ${tile} straight after a call of the same set`)
  }
  // A discard can be known for a tsumogiri though it is not marked as one.
  const tsumogiri =
    mayBeDrawn && (move.tsumogiri || player.riichi !== undefined || (drawn === tile && !player.hand.includes(tile)))
  const made: DiscardMove = tsumogiri === move.tsumogiri ? move : { type: 'discard', seat, tile, tsumogiri, riichi }
  if (!player.riichi) player.since = table.letGo.length + 1
  if (riichi) player.riichi = table.unbroken && player.river.length === 0 ? 'double-riichi' : 'riichi'
  player.ippatsu = riichi
  player.river.push(made)
  table.turn = (seat + 1) % table.players.length
  table.onOffer = true
  return made
}

export function isClosed({ melds }: TablePlayer): boolean {
  return melds.every(({ type }) => type === 'closed-kan')
}

function countKan(table: OpenTable, move: Move): void {
  if (++table.kans > 4) refuseMove(move, 'fifth-kan', 'declares a fifth kan')
}

function layMeld(table: OpenTable, meld: TableMeld): void {
  if (!isMeld(meld)) refuseMove(meld, 'not-a-meld', `makes a ${meld.type.replace('-', ' ')} of tiles that are none`)
  const player = table.players[meld.seat]!
  for (const tile of meld.own) giveUp(table, player, tile, meld, 'melds')
  if (meld.own.length > 2) countKan(table, meld)
  player.melds.push(meld)
}

function call(table: OpenTable, move: CallMove): void {
  const { last, players } = table
  const { type, seat, from, tile } = move
  const refuseCall = (code: string, why: string): never =>
    refuseMove(move, code, `calls ${type === 'open-kan' ? 'kan' : type} on ${tile}${why}`)
  if (last?.type !== 'discard' || last.seat !== from || last.tile !== tile || from === seat) {
    refuseCall('out-of-turn', ", which is not another player's last discard")
  }
  if (type === 'chi' && players.length === 3) refuseCall('chi-in-sanma', ' with three players')
  if (type === 'chi' && (from + 1) % 4 !== seat) refuseCall('out-of-turn', ', but not from the left')
  if (players[seat]!.riichi) refuseCall('call-in-riichi', ' in riichi')
  if (table.wall === 0) refuseCall('empty-wall', ', the last discard of the round')
  layMeld(table, move)
  const source = table.players[from]!
  source.called.push(source.river.length - 1)
  pass(table)
  breakTurns(table)
  table.turn = seat
}

/** A closed kan, an added kan or a North comes after a draw, and others may win on its tile. */
function declare(table: OpenTable, move: Move, what: string): void {
  if (table.last?.type !== 'draw' || table.turn !== move.seat) {
    refuseMove(move, 'out-of-turn', `${what} without having just drawn`)
  }
  table.onOffer = true
}

function addToPon(table: OpenTable, move: Move & { readonly tile: TableTile }): void {
  const { tile } = move
  const player = table.players[move.seat]!
  const place = player.melds.findIndex(
    (meld) => meld.type === 'pon' && !meld.added && tile !== UNKNOWN && kindOfTile(meld.tile) === kindOfTile(tile),
  )
  if (place < 0) refuseMove(move, 'not-a-meld', `adds ${tile} to no pon`)
  giveUp(table, player, tile, move, 'adds')
  player.melds[place] = { ...(player.melds[place] as CallMove), added: tile }
  countKan(table, move)
}

function setNorthAside(table: OpenTable, move: Move): void {
  if (table.players.length === 4) refuseMove(move, 'not-in-rules', 'sets a North aside with four players')
  declare(table, move, 'sets a North aside')
  const player = table.players[move.seat]!
  giveUp(table, player, NORTH, move, 'sets aside')
  player.kita++
}

function turnIndicator(table: OpenTable, tile: TableTile): void {
  if (table.indicators.length > table.kans) refuse('no-kan', `The indicator ${tile} is turned with no kan for it.`)
  uncover(table.copies, tile, table.rules)
  table.indicators.push(tile)
}

/**
 * Makes a move on the table itself, which is faster than `applyMove` for a program that replays many games.
 * @throws {HandError} for a move that can't be made. The table may then be left halfway through it.
 */
export function moveInPlace(given: Table, move: Move | TableEvent): void {
  requireTable(given)
  requireMove(given, move)
  const table = given as OpenTable
  switch (move.type) {
    case 'pass':
      return pass(table)
    case 'indicator':
      return turnIndicator(table, move.tile)
    case 'draw':
      draw(table, move)
      break
    case 'discard':
      move = discard(table, move)
      break
    case 'chi':
    case 'pon':
    case 'open-kan':
      call(table, move)
      break
    case 'closed-kan':
      declare(table, move, 'declares a kan')
      layMeld(table, move)
      break
    case 'added-kan':
      declare(table, move, 'declares a kan')
      addToPon(table, move)
      break
    case 'kita':
      setNorthAside(table, move)
      break
    default:
      refuse('bad-value', 'A move is a draw, a discard, a chi, a pon, a kan or a kita.')
  }
  table.last = move
}

function copyOf(table: Table): Table {
  const players = table.players.map((player) => {
    const { hand, melds, river, called } = player
    return { ...player, hand: [...hand], melds: [...melds], river: [...river], called: [...called] }
  })
  return { ...table, players, letGo: [...table.letGo], indicators: [...table.indicators], copies: [...table.copies] }
}

/**
 * The table after a move or an event. The one that is given stays as it is. It doesn't look at what a hand waits on,
 * since a real table lets a riichi without tenpai, or a kan that changes the waits, go by until the hand is shown.
 * @throws {HandError} for a move that can't be made.
 */
export function applyMove(table: Table, move: Move | TableEvent): Table {
  requireTable(table)
  const next = copyOf(table)
  moveInPlace(next, move)
  return next
}
