// What the player pays when another seat wins, and gets or pays at a draw.
import type { Threat } from '../danger/threats.ts'
import { honbaPoints } from '../scoring/deltas.ts'
import { bonusKinds } from '../scoring/dora.ts'
import { notenDelta } from '../scoring/no-winner.ts'
import { meldsOf } from '../situation/others.ts'
import type { Setting } from '../situation/setting.ts'
import { KINDS } from '../tiles/kinds.ts'
import { kindOfTile } from '../game/tiles.ts'
import { isRed } from '../tiles/tiles.ts'
import { RON_COSTS } from './figures.ts'
import { RANKS, RED, TILE_PLACES, tilesOfKind } from './red-rank.ts'

function bonusOf(kind: number, setting: Setting): number {
  return bonusKinds(setting, false).filter((dora) => dora === kind).length
}

/** The mean value of a seat's ron, without honba. */
export function ronValueOf(seat: number, threat: Threat | undefined, setting: Setting): number {
  const melds = setting.others.filter((other) => other.seat === seat).flatMap(meldsOf)
  const bonus = melds
    .flatMap(({ tiles }) => tiles)
    .reduce((han, tile) => han + bonusOf(kindOfTile(tile), setting) + Number(isRed(tile) && setting.rules.redFives), 0)
  const { riichi, unknown, openByDora, dealer } = RON_COSTS
  const open = openByDora[Math.min(bonus, openByDora.length - 1)]!
  const value = threat?.inRiichi ? Math.max(riichi, open) : melds.length > 0 ? open : unknown
  return seat === 0 ? dealer * value : value
}

/** The player's share of that seat's tsumo. */
export function tsumoCostOf(seat: number, ronValue: number, setting: Setting): number {
  const share = seat === 0 ? 1 / 3 : setting.seat === 0 ? 1 / 2 : 1 / 4
  return share * RON_COSTS.tsumo * ronValue + setting.honba * setting.rules.honbaPoints
}

/** For each tile, the chance that it deals in to a threat, and that chance times the cost. */
export interface Danger {
  readonly risks: readonly number[]
  readonly losses: readonly number[]
  /** For the discard at hand, on which a threat may have ippatsu. */
  readonly firstLosses: readonly number[]
}

export function dangerOf(threats: readonly Threat[], setting: Setting): Danger {
  const list = (): number[] => new Array<number>(TILE_PLACES).fill(0)
  const [risks, losses, firstLosses] = [list(), list(), list()]
  for (const threat of threats) {
    const value = ronValueOf(threat.seat, threat, setting)
    for (let kind = 0; kind < KINDS; kind++) {
      for (const tile of tilesOfKind(kind)) {
        const cost = value * (bonusOf(kind, setting) > 0 || tile % RANKS === RED ? RON_COSTS.dora : 1)
        const chance = threat.dealIn[kind]!
        risks[tile] = 1 - (1 - risks[tile]!) * (1 - chance)
        losses[tile]! += chance * (cost + honbaPoints(setting))
        firstLosses[tile]! += chance * (cost * (threat.ippatsu ? RON_COSTS.ippatsu : 1) + honbaPoints(setting))
      }
    }
  }
  return { risks, losses, firstLosses }
}

/** The mean noten payment to the player, given each other seat's chance of tenpai. */
export function atDrawOf(isReady: boolean, others: readonly number[]): number {
  // The chance that so many of them are tenpai.
  const counts = others.reduce(
    (before, ready) => [...before, 0].map((chance, count) => chance * (1 - ready) + (before[count - 1] ?? 0) * ready),
    [1],
  )
  const paid = (count: number): number => notenDelta(isReady, count + Number(isReady), others.length + 1)
  return counts.reduce((mean, chance, count) => mean + chance * paid(count), 0)
}
