// Chi, pon and the three kans.
import { judgeKan } from '../analysis/kan.ts'
import { meldAt } from '../hand/melds.ts'
import { describeMeld } from '../hand/parse-hand.ts'
import { scanSome } from '../notation/scan.ts'
import { plain, sortTiles } from '../notation/write-tiles.ts'
import { orThrow } from '../rules/ruleset.ts'
import type { KanRefusal } from '../types/analysis.ts'
import type { Tile } from '../types/hand.ts'
import { type Laid, type LaidMeld, type Player, heldBy, laidIn, mustDiscard, stateOf } from './player.ts'
import { refuse } from './refusal.ts'

const EXAMPLES = { chi: "3'45m", pon: "7'77z", kan: `4'444s, 1"11s or 0z55p0z` }

const KAN_REFUSALS: Partial<Record<KanRefusal, string>> = {
  'fifth-kan': 'A table has four kans at most.',
  'after-call': 'No kan can follow a chi or pon before the next draw.',
  'not-drawn-tile': 'In riichi a kan must be of the tile just drawn.',
  'changes-waits': 'In riichi this kan is illegal: it changes the waits.',
  'changes-reading': 'In riichi this kan is illegal under these rules: it ends a way to read the hand.',
  'loses-yaku': 'In riichi this kan is illegal under these rules: it loses a yaku.',
}

function notMeld(step: keyof typeof EXAMPLES): never {
  return refuse(`Write the ${step} as it will lie, as in ${step} ${EXAMPLES[step]}.`, 'not-a-meld')
}

function readMeld(text: string | undefined, step: keyof typeof EXAMPLES): LaidMeld | undefined {
  if (!text) notMeld(step)
  const count = orThrow((mistakes) => scanSome(text, mistakes))
  const written = laidIn(text)
  const isFaces = written.every(({ face }) => /[mps]|[0-7]z/.test(face))
  const group = isFaces && (count === 3 || count === 4) && meldAt(0, count)
  return group ? { ...describeMeld(group, 0, count), written } : undefined
}

/** The tiles that remain, or a refusal that names the one that is missing. */
function without(held: readonly Tile[], taken: readonly Tile[], purpose: string): Tile[] {
  const rest = [...held]
  for (const tile of taken) {
    if (rest.includes(tile)) rest.splice(rest.indexOf(tile), 1)
    else {
      const other = rest.find((kept) => plain(kept) === plain(tile))
      const lack = held.includes(tile) ? `too few ${tile}` : `no ${tile}`
      refuse(`The hand has ${lack} for this ${purpose}.${other ? ` It has ${other}: write that.` : ''}`)
    }
  }
  return rest
}

function call(player: Player, meld: LaidMeld, step: string): Player {
  if (player.riichi !== 'no') refuse('A player in riichi cannot call.')
  if (mustDiscard(player)) refuse('The hand has a tile to discard. Cut one before this call.')
  if (player.after === 'kan') refuse('After a kan, draw its replacement tile first.')
  const called = meld.written.findIndex(({ pose }) => pose === 'sideways')
  const concealed = without(player.concealed, meld.tiles.toSpliced(called, 1), step)
  const after = meld.type === 'open-kan' ? 'kan' : 'call'
  return { ...player, concealed, melds: [...player.melds, meld], after, tile: meld.tiles[called] }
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
function closedKan(tiles: readonly Tile[]): LaidMeld {
  const faces = ['0z', ...sortTiles(tiles).slice(0, 2), '0z']
  return { type: 'closed-kan', tiles, written: faces.map((face) => ({ face, pose: 'upright' })) }
}

/** A pon with its fourth tile on the called one. Of the two, a red five is the one that is written. */
function addedKan({ tiles, written }: LaidMeld, added: Tile): LaidMeld {
  const stack = (laid: Laid): Laid =>
    laid.pose === 'sideways' ? { face: sortTiles([laid.face, added])[0]!, pose: 'stacked' } : laid
  return { type: 'added-kan', tiles: [...tiles, added], written: written.map(stack) }
}

/** The kind of a kan from the player's own tiles, written as it will lie or as one to four plain tiles. */
function kindOfKan(text: string, meld: LaidMeld | undefined): Tile {
  if (meld) return meld.type.endsWith('kan') ? plain(meld.tiles[0]!) : notMeld('kan')
  const written = laidIn(text)
  const kind = plain(written[0]!.face)
  const isAlike = written.every(({ face, pose }) => plain(face) === kind && pose === 'upright' && face !== '0z')
  return isAlike && (written.length === 1 || written.length === 4) ? kind : notMeld('kan')
}

export function kan(player: Player, text: string | undefined): Player {
  const meld = readMeld(text, 'kan')
  if (meld?.type === 'open-kan') return call(player, meld, 'kan')
  const kind = kindOfKan(text!, meld)
  if (!mustDiscard(player)) refuse("A closed or added kan comes after a draw. For one that is called, write 4'444s.")
  if (player.riichi === 'declared') refuse('Riichi goes with a discard. Make the kan before it.')

  const held = heldBy(player)
  const tiles = held.filter((tile) => plain(tile) === kind)
  const ponAt = player.melds.findIndex((laid) => laid.type === 'pon' && plain(laid.tiles[0]!) === kind)
  const adds = meld ? meld.type === 'added-kan' : ponAt >= 0
  if (adds && ponAt < 0) refuse(`The hand has no pon of ${kind} to add to.`)
  if (tiles.length < (adds ? 1 : 4)) refuse(`The hand has ${tiles.length ? 'too few' : 'no'} ${kind} for this kan.`)

  const { hand, situation } = stateOf(player)
  const { reason } = judgeKan(hand, { ...situation, kan: kind })
  if (reason) refuse(KAN_REFUSALS[reason] ?? 'This kan cannot be declared.')
  const melds = adds
    ? player.melds.with(ponAt, addedKan(player.melds[ponAt]!, tiles[0]!))
    : [...player.melds, closedKan(tiles)]
  return { ...player, concealed: without(held, tiles, 'kan'), draw: undefined, melds, after: 'kan', tile: tiles.at(-1) }
}
