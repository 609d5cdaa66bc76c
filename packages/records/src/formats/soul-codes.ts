// The numbers and field names in which Mahjong Soul writes yaku and a table's rules.
import type { Ruleset, YakuId } from '@tilemark/core'
import type { StatedRules, StatedYaku } from '../game/model.ts'
import type { Fields } from './fields.ts'
import { tableRules } from './rooms.ts'

/** From 1, ten on a line. The gaps are local yaku. */
// prettier-ignore
const YAKU_BY_NUMBER: readonly (YakuId | '')[] = [
  'menzen-tsumo', 'riichi', 'chankan', 'rinshan', 'haitei', 'houtei', 'haku', 'hatsu', 'chun', 'seat-wind',
  'round-wind', 'tanyao', 'iipeikou', 'pinfu', 'chanta', 'ittsu', 'sanshoku', 'double-riichi', 'sanshoku-doukou', 'sankantsu',
  'toitoi', 'sanankou', 'shousangen', 'honroutou', 'chiitoitsu', 'junchan', 'honitsu', 'ryanpeikou', 'chinitsu', 'ippatsu',
  'dora', 'aka-dora', 'ura-dora', 'kita', 'tenhou', 'chiihou', 'daisangen', 'suuankou', 'tsuuiisou', 'ryuuiisou',
  'chinroutou', 'kokushi', 'shousuushii', 'suukantsu', 'chuuren', '', 'junsei-chuuren', 'suuankou-tanki', 'kokushi-13', 'daisuushii',
  '', '', '', '', '', '', '', '', 'renhou',
]

export function soulYaku(number: number, han: number): StatedYaku {
  const id = YAKU_BY_NUMBER[number - 1]
  return { name: `number ${number}`, ids: id ? [id] : [], han }
}

/** What each switch of a friendly match or a tournament does when it is on. */
const SWITCHES: Readonly<Record<string, Partial<Ruleset>>> = {
  have_qieshangmanguan: { kiriage: true },
  disable_leijiyiman: { countedYakuman: false },
  disable_double_yakuman: { doubleYakuman: false },
  disable_composite_yakuman: { stackedYakuman: false },
  disable_double_wind_four_fu: { doubleWindFu: 2 },
  disable_angang_guoshi: { kokushiRobsKan: false },
}

/** `settings` is a table's `detail_rule`, in which a value that is 0 or false may be left out. */
export function soulRules(settings: Fields, players: number): StatedRules {
  if (Object.keys(settings).length === 0) return { rules: 'mahjong-soul' }
  return Object.assign(
    { rules: 'mahjong-soul', ...tableRules({ reds: !!settings.dora_count, openTanyao: !!settings.shiduan }) },
    // The fourth red five is a second 5p.
    settings.dora_count === 4 && { redFivesPerSuit: 2 },
    players === 3 && !settings.have_zimosun && { tsumoLoss: false },
    ...Object.keys(SWITCHES).map((name) => settings[name] && SWITCHES[name]),
  ) as StatedRules
}
