// One player's steps on the table, and the hand and situation that they come to.
import { writeLetGo } from '../game/infer.ts'
import { passedTiles } from '../game/table.ts'
import { UNKNOWN, kindOfTile } from '../game/tiles.ts'
import { faceName } from '../notation/faces.ts'
import { writeTiles } from '../notation/write-tiles.ts'
import { MAX_TURN } from '../situation/fields.ts'
import { SEAT_NAMES } from '../situation/others.ts'
import type { CountedPosition } from '../situation/position.ts'
import { STICK } from '../situation/scores.ts'
import type { LetGo, OtherSeat } from '../situation/setting.ts'
import { passedElsewhere } from '../situation/whole-table.ts'
import { compareTiles, isTile } from '../tiles/tiles.ts'
import type { DiscardMove, Table, TablePlayer } from '../types/game.ts'
import type { PosedTile, Tile } from '../types/hand.ts'
import type { PlayState } from '../types/play.ts'
import type { Situation } from '../types/situation.ts'

/** What was stated before the first step. */
export interface Stated {
  readonly position: CountedPosition
  /** Without `draw` and `afterCall`, which the table knows. */
  readonly situation: Situation
  readonly letGo: readonly LetGo[]
  /** The seats that may have made the last discard. */
  readonly lastDiscarders: readonly number[]
}

export interface Player {
  readonly stated: Stated
  readonly table: Table
  readonly seat: number
  /** Each of the player's melds as it lies. */
  readonly laid: readonly (readonly PosedTile[])[]
  /** Whether riichi goes with the next discard. */
  readonly declaring: boolean
  /** The tile that the last step moved. */
  readonly tile: Tile | undefined
  /** Before the last step, if that was a cut, since a `riichi` after it goes with it. */
  readonly beforeCut?: Player | undefined
}

export function ownSeat({ table, seat }: Player): TablePlayer {
  return table.players[seat]!
}

/** The tile that the player has just drawn, if it is known. */
export function drawnBy({ table: { last }, seat }: Player): Tile | undefined {
  return last?.type === 'draw' && last.seat === seat && last.tile !== UNKNOWN ? last.tile : undefined
}

function writeRiver(river: readonly DiscardMove[]): string {
  return writeTiles(river.map(({ tile, riichi }) => ({ face: tile, pose: riichi ? 'sideways' : 'upright' })))
}

/** What was let go before the steps still holds for a seat that has had no turn since, or is in riichi. */
function letGoBy({ table, stated }: Player, seat: number): LetGo {
  const before = table.players[seat]!.since === 0 ? stated.letGo[seat]! : { sure: [], unsure: [] }
  const sure = [...before.sure, ...passedTiles(table, seat).map(kindOfTile)]
  return { sure, unsure: before.unsure.filter((kind) => !sure.includes(kind)) }
}

/** Another seat's river gains only the discards that the player called, since the steps name no others. */
function otherFields(player: Player, { seat, discards, passed }: OtherSeat): Record<string, unknown> {
  const { river, called, riichi } = player.table.players[seat]!
  const name = SEAT_NAMES[seat]!
  const known = river.filter(({ tile }) => tile !== UNKNOWN)
  const wasCalled = discards.length > 0 && called.length > 0
  return {
    ...(wasCalled && { [`${name}Discards`]: writeRiver(known) }),
    ...(wasCalled && { [`${name}Called`]: called.map((place) => known.indexOf(river[place]!) + 1) }),
    // The stated list would stand in place of `letGo`, which has it and what came later.
    ...(passed && !riichi && player.table.letGo.length > 0 && { [`${name}Passed`]: undefined }),
  }
}

/** After the player's next discard, a tile that they passed is only a tile that they saw. */
function passedFields(player: Player): Situation {
  const { setting } = player.stated.position
  if (!setting.passed || ownSeat(player).since === 0) return {}
  const seen = [...setting.seen, ...passedElsewhere(setting)].map(faceName)
  return { passed: undefined, seen: writeTiles(seen) || undefined }
}

/** A situation that says nothing of scores and sticks is left so. */
function depositFields(player: Player): Situation {
  const { scores, sticks } = player.stated.situation
  if (!ownSeat(player).deposited || (!scores && sticks === undefined)) return {}
  return { sticks: player.table.sticks, scores: scores?.with(player.seat, scores[player.seat]! - STICK) }
}

function situationOf(player: Player): Situation {
  const { stated, table, seat, declaring } = player
  const { setting } = stated.position
  const { river, riichi } = ownSeat(player)
  const situation: Situation = {
    ...stated.situation,
    draw: drawnBy(player),
    discards: writeRiver(river) || undefined,
    ...(setting.turn > 0 && { turn: Math.min(setting.turn + river.length - setting.discards.length, MAX_TURN) }),
    ...((riichi || declaring) && !setting.doubleRiichi && { riichi: true }),
    ...(table.last?.seat === seat && ['chi', 'pon'].includes(table.last.type) && { afterCall: true }),
    ...passedFields(player),
    ...depositFields(player),
    ...Object.fromEntries(setting.others.flatMap((other) => Object.entries(otherFields(player, other)))),
    ...(setting.others.length > 0 && { letGo: writeLetGo(table.players.map((_, each) => letGoBy(player, each))) }),
  }
  return Object.fromEntries(Object.entries(situation).filter(([, value]) => value !== undefined))
}

export function stateOf(player: Player): PlayState {
  const { hand, river } = ownSeat(player)
  const concealed = (drawnBy(player) ? hand.slice(0, -1) : hand).toSorted(compareTiles)
  const filler = Array<string>(player.stated.position.hand.hidden).fill('0z')
  const melds = player.laid.map((meld) => meld.map((tile) => ({ ...tile, gap: false })))
  return {
    hand: [[...concealed, ...filler], ...melds].map(writeTiles).join(' '),
    concealed: writeTiles(hand.toSorted(compareTiles)),
    river: river.map(({ tile }) => tile).filter(isTile),
    situation: situationOf(player),
    ...(player.tile && { tile: player.tile }),
  }
}
