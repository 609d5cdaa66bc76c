// Chi, pon and the three kans.
import { judgeKan } from '../analysis/kan.ts'
import { applyMove } from '../game/apply-move.ts'
import { tableMeld } from '../game/stated-table.ts'
import { barredKinds, mustDiscard } from '../game/table.ts'
import { kindOfTile } from '../game/tiles.ts'
import { meldAt } from '../hand/melds.ts'
import { describeMeld } from '../hand/parse-hand.ts'
import { parseTiles } from '../notation/parse-tiles.ts'
import { scanSome } from '../notation/scan.ts'
import { orThrow } from '../rules/ruleset.ts'
import { compareTiles, isRed, isTile, kindOf } from '../tiles/tiles.ts'
import type { KanRefusal } from '../types/analysis.ts'
import type { CallMove, Move, TableTile } from '../types/game.ts'
import type { Face, Meld, PosedTile, Tile } from '../types/hand.ts'
import { offeredBy } from './others.ts'
import { type Player, ownSeat, stateOf } from './player.ts'
import { refuse } from './refusal.ts'
import { awaitsReplacement } from './turns.ts'

const EXAMPLES = { chi: "3'45m", pon: "7'77z", kan: `4'444s, 1"11s or 0z55p0z` }

export const KAN_REFUSALS: Partial<Record<KanRefusal, string>> = {
  'fifth-kan': 'A table has four kans at most.',
  'after-call': 'No kan can follow a chi or pon before the next draw.',
  'not-drawn-tile': 'In riichi a kan must be of the tile just drawn.',
  'changes-waits': 'In riichi this kan is illegal: it changes the waits.',
  'changes-reading': 'In riichi this kan is illegal under these rules: it ends a way to read the hand.',
  'loses-yaku': 'In riichi this kan is illegal under these rules: it loses a yaku.',
}

function notMeld(step: keyof typeof EXAMPLES): never {
  return refuse(
    `Write the ${step} as it will lie, with all its tiles and a ' after any that was called, as in ${step} ${EXAMPLES[step]}.`,
    'not-a-meld',
  )
}

function readMeld(text: string | undefined, step: keyof typeof EXAMPLES): Meld | undefined {
  if (!text) notMeld(step)
  const count = orThrow((mistakes) => scanSome(text, mistakes))
  const isFaces = parseTiles(text).tiles.every(({ face }) => /[mps]|[0-7]z/.test(face))
  return isFaces && (count === 3 || count === 4) && meldAt(0, count) ? describeMeld(0, count) : undefined
}

/** A refusal that names the tile that is missing, if one is. */
function requireTiles(held: readonly TableTile[], needed: readonly TableTile[], purpose: string): void {
  const rest = [...held]
  for (const tile of needed) {
    if (rest.includes(tile)) rest.splice(rest.indexOf(tile), 1)
    else {
      const other = rest.find((kept) => kindOf(kept) === kindOf(tile))
      const lack = held.includes(tile) ? `too few ${tile}` : `no ${tile}`
      refuse(`The hand has ${lack} for this ${purpose}.${other ? ` It has ${other}: write that.` : ''}`)
    }
  }
}

function call(player: Player, meld: Meld, step: string): Player {
  const { seat, table } = player
  const { hand, riichi } = ownSeat(player)
  if (riichi || player.declaring) refuse('A player in riichi cannot call.')
  if (mustDiscard(table)) refuse('The hand has a tile to discard. Cut one before this call.')
  if (awaitsReplacement(player)) refuse('After a kan, draw its replacement tile first.')
  if (step === 'chi' && table.players.length === 3) refuse('Three-player rules have no chi.', 'not-in-sanma')
  const move = tableMeld(meld, seat, table.players.length) as CallMove & { readonly tile: Tile }
  requireTiles(hand, move.own, step)
  const called = applyMove(offeredBy(player, move.from, move.tile), move)
  const barred = barredKinds(called)
  const hasFiller = player.stated.position.hand.hidden > 0
  if (
    barred.length > 0 &&
    !hasFiller &&
    called.players[seat]!.hand.every((tile) => barred.includes(kindOfTile(tile)))
  ) {
    refuse(`This ${step} leaves no tile that may be cut (kuikae). Leave it out, or write kuikae=yes.`)
  }
  return { ...player, table: called, laid: [...player.laid, meld.laid], tile: move.tile }
}

function callOf(step: 'chi' | 'pon', player: Player, text: string | undefined): Player {
  const meld = readMeld(text, step)
  return meld?.type === step ? call(player, meld, step) : notMeld(step)
}

export function chi(player: Player, text: string | undefined): Player {
  return callOf('chi', player, text)
}

export function pon(player: Player, text: string | undefined): Player {
  return callOf('pon', player, text)
}

/** A closed kan of four tiles, with any red five face up. */
function closedKan(tiles: readonly Tile[]): PosedTile[] {
  const faces: Face[] = ['0z', ...tiles.toSorted(compareTiles).slice(0, 2), '0z']
  return faces.map((face) => ({ face, pose: 'upright' }))
}

/** A pon with its fourth tile on the called one. Of the two, a red five is the one that is written. */
function addedKan(pon: readonly PosedTile[], added: Tile): PosedTile[] {
  return pon.map((laid) =>
    laid.pose === 'sideways' ? { face: isRed(added) ? added : laid.face, pose: 'stacked' } : laid,
  )
}

/** The kind of a kan from the player's own tiles, written as it will lie or as one to four plain tiles. */
function kindOfKan(text: string, meld: Meld | undefined): Tile {
  if (meld) return meld.type.endsWith('kan') ? kindOf(meld.tiles[0]!) : notMeld('kan')
  const written = parseTiles(text).tiles
  const kind = kindOf(written[0]!.face)
  const isAlike = written.every(({ face, pose }) => kindOf(face) === kind && pose === 'upright')
  return isAlike && isTile(kind) && (written.length === 1 || written.length === 4) ? kind : notMeld('kan')
}

export function kan(player: Player, text: string | undefined): Player {
  const meld = readMeld(text, 'kan')
  if (meld?.type === 'open-kan') return call(player, meld, 'kan')
  const kind = kindOfKan(text!, meld)
  if (!mustDiscard(player.table))
    refuse("A closed or added kan comes after a draw. For one that is called, write 4'444s.")
  if (player.declaring) refuse('Riichi goes with a discard. Make the kan before it.')

  const { seat, laid } = player
  const { hand: held, melds } = ownSeat(player)
  const tiles = held.filter(isTile).filter((tile) => kindOf(tile) === kind)
  const ponAt = melds.findIndex((own) => own.type === 'pon' && !own.added && kindOf(own.tile) === kind)
  const adds = meld ? meld.type === 'added-kan' : ponAt >= 0
  if (adds && ponAt < 0) refuse(`The hand has no pon of ${kind} to add to.`)
  if (tiles.length < (adds ? 1 : 4)) refuse(`The hand has ${tiles.length ? 'too few' : 'no'} ${kind} for this kan.`)

  const { hand, situation } = stateOf(player)
  const { reason } = judgeKan(hand, { ...situation, kan: kind })
  if (reason) refuse(KAN_REFUSALS[reason] ?? 'This kan cannot be declared.')
  const move: Move = adds ? { type: 'added-kan', seat, tile: tiles[0]! } : { type: 'closed-kan', seat, own: tiles }
  return {
    ...player,
    table: applyMove(applyMove(player.table, move), { type: 'pass' }),
    laid: adds ? laid.with(ponAt, addedKan(laid[ponAt]!, tiles[0]!)) : [...laid, closedKan(tiles)],
    tile: tiles.at(-1),
  }
}
