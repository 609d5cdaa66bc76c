// Drawing, discarding and declaring riichi.
import { shanten } from '../analysis/shanten.ts'
import { faceName } from '../notation/faces.ts'
import { plain } from '../notation/write-tiles.ts'
import { orThrow } from '../rules/ruleset.ts'
import { MAX_TURN } from '../situation/fields.ts'
import { readFace } from '../situation/values.ts'
import type { Tile } from '../types/hand.ts'
import { type Player, heldBy, mustDiscard, stateOf } from './player.ts'
import { refuse } from './refusal.ts'

function readTile(text: string | undefined, step: string): Tile {
  if (!text) refuse(`Name the tile, as in ${step} 7m.`, 'bad-value')
  return faceName(orThrow((mistakes) => readFace(text, { field: step, mistakes })))
}

/** Whether the hand is tenpai, or can be after its discard. */
export function isReady(player: Player): boolean {
  const { hand, situation } = stateOf(player)
  return shanten(hand, situation) <= 0
}

export function draw(player: Player, text: string | undefined): Player {
  const tile = readTile(text, 'draw')
  if (mustDiscard(player)) refuse('The hand has a tile to discard. Cut one before the next draw.')
  return { ...player, draw: tile, after: undefined, tile }
}

/** The tile that a cut takes. A five is the red one if the hand has no other, or if riichi leaves no choice. */
function tileToCut(player: Player, named: Tile): Tile {
  const held = heldBy(player)
  const isNamed = (tile: Tile): boolean => tile === named || plain(tile) === named
  if (!held.some(isNamed)) refuse(`The hand has no ${named} to cut.`)
  if (player.riichi !== 'locked' || !player.draw) return held.includes(named) ? named : held.find(isNamed)!
  if (isNamed(player.draw)) return player.draw
  const rule = `In riichi only the drawn tile, ${player.draw}, can be cut.`
  return refuse(`${rule} To declare riichi with this discard, make it the step riichi ${named}.`)
}

export function cut(player: Player, text: string | undefined): Player {
  const named = readTile(text, 'cut')
  if (!mustDiscard(player)) refuse('The hand has no tile to spare. Draw or call one before this discard.')
  const tile = tileToCut(player, named)
  const held = heldBy(player)
  const { turn } = player.situation
  const declares = player.riichi === 'declared'
  const next: Player = {
    ...player,
    concealed: held.toSpliced(held.indexOf(tile), 1),
    draw: undefined,
    river: [...player.river, { face: tile, pose: declares ? 'sideways' : 'upright' }],
    riichi: declares ? 'locked' : player.riichi,
    after: 'cut',
    situation: turn ? { ...player.situation, turn: Math.min(turn + 1, MAX_TURN) } : player.situation,
    tile,
  }
  if (declares && !isReady(next)) refuse(`Riichi needs tenpai, and cutting ${tile} doesn't leave it.`)
  return next
}

export function riichi(player: Player, text: string | undefined): Player {
  if (player.riichi === 'locked') refuse('The player is in riichi already.')
  if (player.melds.some(({ type }) => type !== 'closed-kan')) refuse('Riichi needs a closed hand.')
  if (text) return cut({ ...player, riichi: 'declared' }, text)
  if (player.after === 'kan') refuse('After a kan, draw its replacement tile first.')
  if (!isReady(player)) refuse('Riichi needs tenpai.')
  if (mustDiscard(player)) return { ...player, riichi: 'declared', tile: undefined }
  const last = player.river.at(-1)
  const river = player.after === 'cut' ? player.river.with(-1, { ...last!, pose: 'sideways' }) : player.river
  return { ...player, river, riichi: 'locked', tile: undefined }
}
