// A win on a table, with all the circumstances that its moves give it.
import { refuse } from '../game/table.ts'
import { requireSeat, requireTable } from '../game/validate.ts'
import { writeTiles } from '../notation/write-tiles.ts'
import { WINDS } from '../tiles/winds.ts'
import type { Move, Table, TableMeld, TableTile } from '../types/game.ts'
import type { TableWin } from '../types/replay.ts'
import { handString } from './write-hand.ts'

/** Who fed the meld that put the last of some honours on show, if all of them are. */
function feeder(melds: readonly TableMeld[], honours: readonly TableTile[]): number | undefined {
  const last = melds.filter(({ own }) => honours.includes(own[0]!))[honours.length - 1]
  return last?.type === 'closed-kan' ? undefined : last?.from
}

/** The seat that is liable for daisangen, for daisuushii or, under some rules, for suukantsu. */
function liableSeat(melds: readonly TableMeld[], forKans: boolean): number | undefined {
  if (melds.length < 3) return undefined
  const last = melds[3]
  const fourKans = forKans && melds.every((meld) => meld.own.length > 2 || 'added' in meld)
  return (
    feeder(melds, ['5z', '6z', '7z']) ??
    feeder(melds, ['1z', '2z', '3z', '4z']) ??
    (fourKans && last?.type === 'open-kan' ? last.from : undefined)
  )
}

export function tileOf(move: Move): TableTile {
  return move.type === 'closed-kan' ? move.own[0]! : move.tile
}

/**
 * A seat's win on the tile of a table's last move: by tsumo if that is its own draw. Add the round, the honba, the sticks
 * and the rules to the situation, and `score` it.
 * @throws {HandError}
 */
export function tableWin(table: Table, seat: number, uraIndicators: readonly TableTile[] = []): TableWin {
  requireTable(table)
  requireSeat(table, seat)
  const { last = refuse('out-of-turn', 'No tile is in play yet.'), rules, wall, replacement } = table
  const { hand, melds, river, riichi, ippatsu, kita } = table.players[seat]!
  const tsumo = last.seat === seat
  const liable = liableSeat(melds, rules.paoSuukantsu)
  const indicators = rules.kanDora ? table.indicators : table.indicators.slice(0, 1)
  const isFirstTurn = table.unbroken && river.length === 0
  const situation = {
    tsumo: tsumo ? tileOf(last) : undefined,
    ron: tsumo ? undefined : tileOf(last),
    from: tsumo ? undefined : WINDS[last.seat],
    seat: WINDS[seat],
    riichi: riichi === 'riichi',
    doubleRiichi: riichi === 'double-riichi',
    ippatsu: ippatsu && rules.allowIppatsu,
    rinshan: tsumo && replacement,
    // Winning on a North that is set aside is no chankan.
    chankan: last.type === 'added-kan' || last.type === 'closed-kan',
    haitei: tsumo && wall === 0 && !replacement,
    houtei: last.type === 'discard' && wall === 0,
    tenhou: isFirstTurn && tsumo && seat === 0,
    chiihou: isFirstTurn && tsumo && seat > 0,
    renhou: isFirstTurn && last.type === 'discard' && rules.renhouValue !== 'none',
    // A liable player who deals in pays it all, as any discarder does.
    pao: liable === undefined || liable === last.seat ? undefined : WINDS[liable],
    kita: kita || undefined,
    doraIndicator: writeTiles(indicators),
    uraIndicator: (riichi && rules.uraDora && writeTiles(uraIndicators.slice(0, indicators.length))) || undefined,
  }
  return { hand: handString(tsumo ? hand.slice(0, -1) : hand, melds), situation }
}
