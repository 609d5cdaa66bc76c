// Drawing, discarding and declaring riichi.
import { shanten } from '../analysis/shanten.ts'
import { applyMove, isClosed } from '../game/apply-move.ts'
import { barredKinds, mustDiscard } from '../game/table.ts'
import { kindOfTile } from '../game/tiles.ts'
import { tileName } from '../notation/faces.ts'
import { orThrow } from '../rules/ruleset.ts'
import { STICK } from '../situation/scores.ts'
import { inRiichi } from '../situation/setting.ts'
import { readFace } from '../situation/values.ts'
import { kindOf } from '../tiles/tiles.ts'
import type { Table, TableTile } from '../types/game.ts'
import type { Tile } from '../types/hand.ts'
import { untilTurnOf } from './others.ts'
import { type Player, drawnBy, ownSeat, stateOf } from './player.ts'
import { refuse } from './refusal.ts'

function readTile(text: string | undefined, step: string): Tile {
  if (!text) refuse(`Name the tile, as in ${step} 7m.`, 'bad-value')
  return tileName(orThrow((mistakes) => readFace(text, { field: step, mistakes })))
}

/** Whether the hand is tenpai, or can be after its discard. */
function isReady(player: Player): boolean {
  const { hand, situation } = stateOf(player)
  return shanten(hand, situation) <= 0
}

export function awaitsReplacement({ table: { last } }: Player): boolean {
  return last?.type.endsWith('kan') ?? false
}

export function draw(player: Player, text: string | undefined): Player {
  const { table, seat } = player
  const tile = readTile(text, 'draw')
  if (mustDiscard(table)) refuse('The hand has a tile to discard. Cut one before the next draw.')
  return { ...player, table: applyMove(untilTurnOf(table, seat), { type: 'draw', seat, tile }), tile }
}

/** The tile that a cut takes. A five is the red one if the hand has no other, or if riichi leaves no choice. */
function tileToCut(player: Player, named: Tile): Tile {
  const { hand, riichi } = ownSeat(player)
  const drawn = drawnBy(player)
  const isNamed = (tile: TableTile): boolean => tile === named || kindOf(tile) === named
  if (!hand.some(isNamed)) refuse(`The hand has no ${named} to cut.`)
  if (barredKinds(player.table).includes(kindOfTile(named))) {
    refuse(
      `${named} can't be cut straight after this call, since it makes the same set (kuikae). Cut another tile, or write kuikae=yes.`,
    )
  }
  if (!riichi || !drawn) return hand.includes(named) ? named : (hand.find(isNamed) as Tile)
  if (isNamed(drawn)) return drawn
  const rule = `In riichi only the drawn tile, ${drawn}, can be cut.`
  return refuse(`${rule} To declare riichi with this discard, make it the step riichi ${named}.`)
}

/** Sets what no move does: a riichi with no discard, or a stick that the stated scores have paid already. */
function withDeposit({ table, seat }: Player, deposited: boolean): Table {
  const own = table.players[seat]!
  const sticks = table.sticks + Number(deposited) - Number(own.deposited)
  return { ...table, sticks, players: table.players.with(seat, { ...own, riichi: 'riichi', ippatsu: true, deposited }) }
}

export function cut(player: Player, text: string | undefined): Player {
  const { seat, declaring, stated } = player
  const named = readTile(text, 'cut')
  if (!mustDiscard(player.table)) refuse('The hand has no tile to spare. Draw or call one before this discard.')
  const tile = tileToCut(player, named)
  const discarded = applyMove(player.table, { type: 'discard', seat, tile, tsumogiri: false, riichi: declaring })
  const next = { ...player, table: applyMove(discarded, { type: 'pass' }), declaring: false, tile, beforeCut: player }
  if (!declaring) return next
  if (!isReady(next)) refuse(`Riichi needs tenpai, and cutting ${tile} doesn't leave it.`)
  return inRiichi(stated.position.setting) ? { ...next, table: withDeposit(next, false) } : next
}

export function riichi(player: Player, text: string | undefined): Player {
  const { beforeCut } = player
  if (ownSeat(player).riichi) refuse('The player is in riichi already.')
  if (!isClosed(ownSeat(player))) refuse('Riichi needs a closed hand.')
  const { scores, rules } = player.stated.position.setting
  if (rules.bust && scores && scores[player.seat]! < STICK && !player.declaring) {
    refuse(`Riichi takes a stick of 1,000 points, and the player has ${scores[player.seat]}.`)
  }
  if (text) return cut({ ...player, declaring: true }, text)
  if (awaitsReplacement(player)) refuse('After a kan, draw its replacement tile first.')
  if (!isReady(player)) refuse('Riichi needs tenpai.')
  if (mustDiscard(player.table)) return { ...player, declaring: true, tile: undefined }
  if (beforeCut) return { ...cut({ ...beforeCut, declaring: true }, player.tile), tile: undefined }
  return { ...player, table: withDeposit(player, true), tile: undefined }
}
