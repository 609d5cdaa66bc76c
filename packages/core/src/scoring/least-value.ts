// What a hand is sure to be worth, where only its melds are known.
import { HandError, error } from '../diagnostics.ts'
import type { CountedHand } from '../hand/count-hand.ts'
import { readHand } from '../hand/parse-hand.ts'
import { writeTiles } from '../notation/write-tiles.ts'
import { orThrow } from '../rules/ruleset.ts'
import { meldsOf } from '../situation/others.ts'
import { requireHandless, requirePosition } from '../situation/position.ts'
import type { Setting } from '../situation/setting.ts'
import { readWind } from '../situation/values.ts'
import { sum, total } from '../tiles/counts.ts'
import { NONE } from '../tiles/kinds.ts'
import type { Hand } from '../types/hand.ts'
import type { LeastValue, LeastWin, YakuId } from '../types/score.ts'
import type { Situation, Wind } from '../types/situation.ts'
import { type YakuList, addBonus } from './best-reading.ts'
import { countBonus } from './dora.ts'
import { type Facts, THREE_TRIPLETS, factsOf } from './facts.ts'
import { countFu } from './fu.ts'
import { basePoints, paymentOf } from './payment.ts'
import { lastingSetting } from './range.ts'
import { ORDINARY, type Row, YAKUMAN } from './yaku.ts'

/** The yaku that no concealed tile can undo, once some melds have them. */
// prettier-ignore
const SURE_YAKU: readonly YakuId[] = [
  'riichi', 'double-riichi', 'menzen-tsumo', 'haku', 'hatsu', 'chun', 'seat-wind', 'round-wind',
  'ittsu', 'sanshoku', 'sanshoku-doukou', 'sankantsu', 'toitoi', 'sanankou',
  'suuankou-tanki', 'daisangen', 'daisuushii', 'suukantsu',
]

function sureYaku(rows: readonly Row[], facts: Facts, melds: number): Row[] {
  // The trait is set only for a whole hand, so each row's own test must decide.
  const traits = facts.traits | THREE_TRIPLETS
  return rows.filter(
    ({ id, open, needs = 0, test }) =>
      SURE_YAKU.includes(id) &&
      (id !== 'toitoi' || melds === 4) &&
      (open || facts.closed) &&
      !(needs & ~traits) &&
      (test?.(facts) ?? true),
  )
}

function leastWin(hand: CountedHand, setting: Setting): LeastWin {
  const { melds, closed } = hand
  const { rules, tsumo } = setting
  const tiles = sum(hand.held, hand.melded)
  const kita = rules.players === 3 ? setting.kita : 0
  const bonus = {
    dora: countBonus(setting, false, tiles, kita),
    red: rules.redFives ? total(hand.reds) : 0,
    ura: 0,
    kita,
  }
  const wait = melds.length === 4 ? 'tanki' : 'ryanmen'
  const facts = factsOf({ setting, tiles, win: NONE, melds: melds.length, closed, bonus }, melds, wait)
  const paid = (han: number, fu: number, yakuman: number, yaku: YakuList): LeastWin => ({
    han,
    fu,
    yakuman,
    yaku,
    ...paymentOf(basePoints(han, fu, yakuman, rules), setting.seat === 0, tsumo, rules),
  })
  const listed = (rows: readonly Row[], valueOf: (row: Row) => number): YakuList =>
    Object.fromEntries(rows.map((row) => [row.id, valueOf(row)]))
  const hanOf = (row: Row): number => (closed ? row.closed : row.open!)
  const sumOf = (yaku: YakuList): number => Object.values(yaku).reduce((all, han) => all + han, 0)

  const yaku = listed(sureYaku(ORDINARY, facts, melds.length), hanOf)
  // A closed ron has 30 fu only with pinfu, and a han more than the sure ones pays more than 40 fu do.
  const fu = Math.max(countFu(melds, wait, closed, setting, []), closed && !tsumo && sumOf(yaku) > 0 ? 40 : 30)
  const great = listed(sureYaku(YAKUMAN, facts, melds.length), (row) => (rules.doubleYakuman ? hanOf(row) : 1))
  const yakuman = rules.stackedYakuman ? sumOf(great) : Math.max(0, ...Object.values(great))
  if (yakuman > 0) return paid(0, fu, Math.min(yakuman, rules.maxYakuman), great)
  return paid(Math.max(sumOf(yaku), 1) + addBonus(yaku, bonus), fu, 0, yaku)
}

/** Another seat's melds behind a face-down pair, and the setting in which that seat wins. */
function seatOf(setting: Setting, wind: Wind): [CountedHand, Setting] {
  const seat = orThrow((mistakes) => readWind(wind, { field: 'seat', mistakes }))
  if (seat === setting.seat || seat >= setting.rules.players) {
    throw new HandError([error('conflict', 'seat', `No other player sits at ${wind}. Name another seat.`)])
  }
  const other = setting.others.find((stated) => stated.seat === seat)
  const melds = (other ? meldsOf(other) : []).map(({ laid }) => writeTiles(laid))
  const hand = orThrow((mistakes) => readHand(['00z', ...melds].join(' '), 2, mistakes))!
  const riichi = other !== undefined && other.turnedAt.length > 0
  return [hand, { ...setting, seat, riichi, doubleRiichi: false, kita: other?.kita ?? 0 }]
}

/**
 * The least that a hand pays whatever its face-down tiles are, given that it has some yaku. With `seat`, it is the hand
 * of that other player, by the melds that the situation shows.
 * @throws {HandError}
 */
export function leastValue(hand: string | Hand | undefined, situation?: Situation, seat?: Wind): LeastValue {
  const position = hand === undefined ? requireHandless(situation) : requirePosition(hand, situation)
  const [tiles, setting] = seat === undefined ? [position.hand, position.setting] : seatOf(position.setting, seat)
  const lasting = lastingSetting(setting)
  return { ron: leastWin(tiles, { ...lasting, ron: true }), tsumo: leastWin(tiles, { ...lasting, tsumo: true }) }
}
