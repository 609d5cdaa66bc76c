// What each seat of a stated table may not win on by ron: its own discards, and the tiles that it has let go.
import { hasMelds } from '../situation/others.ts'
import type { CountedPosition } from '../situation/position.ts'
import { type LetGo, type River, type Setting, inRiichi, isWin } from '../situation/setting.ts'
import { NONE, kindOfFace } from '../tiles/kinds.ts'
import type { Table } from '../types/game.ts'
import { type Claimed, feedsOf } from './feeds.ts'
import { type Ending, type Order, findOrder, unknownOrder } from './order.ts'
import { statedTable } from './stated-table.ts'
import { kindOfTile } from './tiles.ts'

const NOTHING: LetGo = { sure: [], unsure: [] }

/** The river and the `passed` of a seat, if the situation states anything of it. */
function riverAt(setting: Setting, seat: number): River | undefined {
  return seat === setting.seat ? setting : setting.others.find((other) => other.seat === seat)
}

/** With no `from`, a river that ends in the tile is taken to be where it came from. */
function claimedIn({ setting, tile }: CountedPosition, { players }: Table): Claimed | undefined {
  const { seat, from } = setting
  const kind = setting.ron ? tile : setting.kan !== NONE && from !== NONE ? kindOfFace(setting.kan) : NONE
  if (kind === NONE) return undefined
  if (from !== NONE) return { kind, from: [from] }
  const others = [...players.keys()].filter((other) => other !== seat)
  const ending = others.filter((other) =>
    players[other]!.river.slice(-1).some((last) => kindOfTile(last.tile) === kind),
  )
  return { kind, from: ending.length > 0 ? ending : others }
}

function endingOf(position: CountedPosition, table: Table): Ending {
  const { hand, setting } = position
  const claimed = claimedIn(position, table)
  const hasDrawn = setting.tsumo || setting.draw !== NONE
  const isFull = !claimed && hand.size % 3 === 2
  const called = setting.afterCall || (isFull && !hasDrawn && !hand.closed)
  const drew = !setting.afterCall && !claimed && (hasDrawn || isFull)
  return { seat: setting.seat, drew, called, claimed, ippatsu: setting.ippatsu }
}

/** Whether the rivers are too short for the stated turn, so that they can only be a part of what was discarded. */
function areExcerpts({ players }: Table, turn: number): boolean {
  const calls = players.reduce((count, { melds }) => count + melds.length, 0)
  return players.every(({ river }) => river.length + calls < turn - 2)
}

export function orderIn(position: CountedPosition, table: Table): Order {
  const ending = endingOf(position, table)
  const isStated = table.players.some(({ river }) => river.length > 0) && !areExcerpts(table, position.setting.turn)
  return (isStated && findOrder(table, ending)) || unknownOrder(table, ending)
}

function workedOut(position: CountedPosition): readonly LetGo[] {
  const { hand, setting } = position
  const table = statedTable(position)
  const { seats } = orderIn(position, table)
  // Nobody wins by ron in their own turn, and its discard ends a furiten that is not a riichi's.
  const isOwnTurn = setting.tsumo || setting.draw !== NONE || (hand.size % 3 === 2 && !isWin(setting))
  return isOwnTurn && !inRiichi(setting) ? seats.with(setting.seat, NOTHING) : seats
}

/** For each seat. A stated `passed` adds to the order for a seat in riichi, and stands in its place for any other. */
export function letGoIn(position: CountedPosition): readonly LetGo[] {
  const { setting } = position
  const known = setting.letGo ?? (setting.others.length > 0 ? workedOut(position) : [])
  return Array.from({ length: setting.rules.players }, (_, seat) => {
    const { sure, unsure } = known[seat] ?? NOTHING
    const river = riverAt(setting, seat)
    if (!river?.passed) return { sure, unsure }
    const riichi = seat === setting.seat ? inRiichi(setting) : river.turnedAt.length > 0
    return { sure: [...new Set([...(riichi ? sure : []), ...river.passed.map(kindOfFace)])], unsure: [] }
  })
}

/** The kinds in a seat's river, and those that a meld on show took out of it. */
export function discardedBy(position: CountedPosition, seat: number): number[] {
  const { hand, setting } = position
  const kinds = riverAt(setting, seat)?.discards.map(kindOfFace) ?? []
  const hasCalls = !hand.closed || setting.others.some(hasMelds)
  // A situation with none of the player's discards says nothing of them, whatever melds it shows.
  if (!hasCalls || (seat === setting.seat && (kinds.length === 0 || setting.others.length === 0))) return kinds
  const { calls } = feedsOf(statedTable(position), setting.seat)
  return [...kinds, ...calls.filter(({ from }) => from === seat).map(({ kind }) => kind)]
}

/** Whether the rivers and melds show a call since the player's riichi, which ends ippatsu. */
export function isIppatsuBroken(position: CountedPosition): boolean {
  const { setting } = position
  // After steps, the rivers lack the others' turns, and `letGo` stands in for their order.
  if (setting.others.length === 0 || setting.letGo) return false
  return orderIn(position, statedTable(position)).interrupted[setting.seat]!
}
