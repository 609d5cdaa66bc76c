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

type Draft<T> = { -readonly [Key in keyof T]: T[Key] }

/** The next table while it is made. It shares its lists and players with the one before, so those are replaced whole. */
type Next = Draft<Omit<Table, 'players'>> & { players: TablePlayer[] }

const NORTH: TableTile = '4z'

function refuseMove({ seat }: Move, code: string, what: string): never {
  return refuse(code, `${WIND_NAMES[seat]} ${what}.`)
}

// The two copies name each field, since a spread makes a record several times slower to read.
function draftOf(table: Table): Next {
  const { rules, players, turn, last, onOffer, letGo, wall, indicators, sticks, kans, unbroken, replacement, copies } =
    table
  // prettier-ignore
  return { rules, players: players.slice(), turn, last, onOffer, letGo, wall, indicators, sticks, kans, unbroken, replacement, copies }
}

function edit({ players }: Next, seat: number): Draft<TablePlayer> {
  const { hand, melds, river, called, kita, riichi, ippatsu, deposited, since } = players[seat]!
  return (players[seat] = { hand, melds, river, called, kita, riichi, ippatsu, deposited, since })
}

function comesOut(next: Next, tile: TableTile): void {
  next.copies = uncover(next.copies.slice() as Counts, tile, next.rules)
}

/** Takes a tile from a hand. Where the hand is not known to have it, one of its unknown tiles turns out to be it. */
function giveUp(next: Next, player: Draft<TablePlayer>, tile: TableTile, move: Move, verb: string): void {
  let place = player.hand.lastIndexOf(tile)
  if (place < 0) {
    place = player.hand.lastIndexOf(UNKNOWN)
    if (place < 0) refuseMove(move, 'not-in-hand', `${verb} ${tile}, which is not in the hand`)
    comesOut(next, tile)
  }
  player.hand = player.hand.toSpliced(place, 1)
}

/** Nobody wins on the last tile. Only now is a riichi's stick paid, and does a kan or a North break the turns. */
function pass(next: Next): void {
  const { last } = next
  if (!next.onOffer || !last) return
  next.onOffer = false
  if (last.type !== 'closed-kan') next.letGo = [...next.letGo, last]
  if (last.type !== 'discard') breakTurns(next)
  else if (last.riichi) {
    edit(next, last.seat).deposited = true
    next.sticks++
  }
}

function breakTurns(next: Next): void {
  next.unbroken = false
  for (const [seat, { ippatsu }] of next.players.entries()) if (ippatsu) edit(next, seat).ippatsu = false
}

function draw(next: Next, move: Move & { readonly tile: TableTile }): void {
  if (move.seat !== next.turn || mustDiscard(next)) refuseMove(move, 'out-of-turn', 'draws out of turn')
  if (next.wall-- === 0) refuseMove(move, 'empty-wall', 'draws from an empty wall')
  next.replacement = next.last !== undefined && next.last.type !== 'discard'
  pass(next)
  comesOut(next, move.tile)
  const player = edit(next, move.seat)
  player.hand = [...player.hand, move.tile]
}

function discard(next: Next, move: DiscardMove): DiscardMove {
  const { last } = next
  const { seat, tile, riichi } = move
  if (seat !== next.turn || !mustDiscard(next)) refuseMove(move, 'out-of-turn', `discards ${tile} out of turn`)
  const player = edit(next, seat)
  giveUp(next, player, tile, move, 'discards')
  const drawn = last?.type === 'draw' ? last.tile : undefined
  const mayBeDrawn = drawn === tile || drawn === UNKNOWN
  if (player.riichi && !mayBeDrawn) refuseMove(move, 'locked', `is in riichi, but discards ${tile} from the hand`)
  if (player.riichi && riichi) refuseMove(move, 'riichi-twice', 'declares riichi twice')
  if (riichi && !isClosed(player)) refuseMove(move, 'open-riichi', 'declares riichi with an open hand')
  if (!drawn && barredKinds(next).includes(kindOfTile(tile))) {
    refuseMove(move, 'kuikae', `discards ${tile} straight after a call of the same set`)
  }
  // A discard can be known for a tsumogiri though it is not marked as one.
  const tsumogiri =
    mayBeDrawn && (move.tsumogiri || player.riichi !== undefined || (drawn === tile && !player.hand.includes(tile)))
  const made: DiscardMove = tsumogiri === move.tsumogiri ? move : { type: 'discard', seat, tile, tsumogiri, riichi }
  if (!player.riichi) player.since = next.letGo.length + 1
  if (riichi) player.riichi = next.unbroken && player.river.length === 0 ? 'double-riichi' : 'riichi'
  player.ippatsu = riichi
  player.river = [...player.river, made]
  next.turn = (seat + 1) % next.players.length
  next.onOffer = true
  return made
}

export function isClosed({ melds }: TablePlayer): boolean {
  return melds.every(({ type }) => type === 'closed-kan')
}

function countKan(next: Next, move: Move): void {
  if (++next.kans > 4) refuseMove(move, 'fifth-kan', 'declares a fifth kan')
}

function layMeld(next: Next, meld: TableMeld): void {
  if (!isMeld(meld)) refuseMove(meld, 'not-a-meld', `makes a ${meld.type.replace('-', ' ')} of tiles that are none`)
  const player = edit(next, meld.seat)
  for (const tile of meld.own) giveUp(next, player, tile, meld, 'melds')
  if (meld.own.length > 2) countKan(next, meld)
  player.melds = [...player.melds, meld]
}

function call(next: Next, move: CallMove): void {
  const { last, players } = next
  const { type, seat, from, tile } = move
  const refuseCall = (code: string, why: string): never =>
    refuseMove(move, code, `calls ${type === 'open-kan' ? 'kan' : type} on ${tile}${why}`)
  if (last?.type !== 'discard' || last.seat !== from || last.tile !== tile || from === seat) {
    refuseCall('out-of-turn', ", which is not another player's last discard")
  }
  if (type === 'chi' && players.length === 3) refuseCall('chi-in-sanma', ' with three players')
  if (type === 'chi' && (from + 1) % 4 !== seat) refuseCall('out-of-turn', ', but not from the left')
  if (players[seat]!.riichi) refuseCall('call-in-riichi', ' in riichi')
  if (next.wall === 0) refuseCall('empty-wall', ', the last discard of the round')
  layMeld(next, move)
  const source = edit(next, from)
  source.called = [...source.called, source.river.length - 1]
  pass(next)
  breakTurns(next)
  next.turn = seat
}

/** A closed kan, an added kan or a North comes after a draw, and others may win on its tile. */
function declare(next: Next, move: Move, what: string): void {
  if (next.last?.type !== 'draw' || next.turn !== move.seat) {
    refuseMove(move, 'out-of-turn', `${what} without having just drawn`)
  }
  next.onOffer = true
}

function addToPon(next: Next, move: Move & { readonly tile: TableTile }): void {
  const { tile } = move
  const player = edit(next, move.seat)
  const place = player.melds.findIndex(
    (meld) => meld.type === 'pon' && !meld.added && tile !== UNKNOWN && kindOfTile(meld.tile) === kindOfTile(tile),
  )
  if (place < 0) refuseMove(move, 'not-a-meld', `adds ${tile} to no pon`)
  giveUp(next, player, tile, move, 'adds')
  player.melds = player.melds.with(place, { ...(player.melds[place] as CallMove), added: tile })
  countKan(next, move)
}

function setNorthAside(next: Next, move: Move): void {
  if (next.players.length === 4) refuseMove(move, 'not-in-rules', 'sets a North aside with four players')
  declare(next, move, 'sets a North aside')
  const player = edit(next, move.seat)
  giveUp(next, player, NORTH, move, 'sets aside')
  player.kita++
}

function turnIndicator(next: Next, tile: TableTile): void {
  if (next.indicators.length > next.kans) refuse('no-kan', `The indicator ${tile} is turned with no kan for it.`)
  comesOut(next, tile)
  next.indicators = [...next.indicators, tile]
}

/**
 * The table after a move or an event. The one that is given stays as it is. It doesn't look at what a hand waits on,
 * since a real table lets a riichi without tenpai, or a kan that changes the waits, go by until the hand is shown.
 * @throws {HandError} for a move that can't be made.
 */
export function applyMove(table: Table, move: Move | TableEvent): Table {
  requireTable(table)
  requireMove(table, move)
  const next = draftOf(table)
  switch (move.type) {
    case 'pass':
      pass(next)
      return next
    case 'indicator':
      turnIndicator(next, move.tile)
      return next
    case 'draw':
      draw(next, move)
      break
    case 'discard':
      move = discard(next, move)
      break
    case 'chi':
    case 'pon':
    case 'open-kan':
      call(next, move)
      break
    case 'closed-kan':
      declare(next, move, 'declares a kan')
      layMeld(next, move)
      break
    case 'added-kan':
      declare(next, move, 'declares a kan')
      addToPon(next, move)
      break
    case 'kita':
      setNorthAside(next, move)
      break
    default:
      refuse('bad-value', 'A move is a draw, a discard, a chi, a pon, a kan or a kita.')
  }
  next.last = move
  return next
}
