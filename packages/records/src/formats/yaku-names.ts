import type { YakuId } from '@tilemark/core'
import type { StatedYaku } from '../game/model.ts'

/** How records spell each yaku: Tenhou's name first, then paipu's, Mahjong Soul's, mjai's and Chinese ones where they differ. */
// prettier-ignore
const SPELLINGS: Readonly<Record<YakuId, readonly string[]>> = {
  riichi: ['立直', 'reach'],
  'double-riichi': ['両立直', 'ダブル立直', 'double_reach', '两立直', '兩立直'],
  ippatsu: ['一発', '一发', '一發'],
  'menzen-tsumo': ['門前清自摸和', 'Fully Concealed Hand', 'menzenchin_tsumoho', '门前清自摸和'],
  pinfu: ['平和'],
  tanyao: ['断幺九', 'All Simples', 'tanyaochu', '斷么九'],
  iipeikou: ['一盃口', 'Pure Double Sequence', 'ipeko', '一杯口'],
  haku: ['役牌 白', '翻牌 白', 'White Dragon', 'sangenpai'],
  hatsu: ['役牌 發', '翻牌 發', 'Green Dragon', 'sangenpai', '役牌 发'],
  chun: ['役牌 中', '翻牌 中', 'Red Dragon', 'sangenpai'],
  'seat-wind': ['自風 東', '自風 南', '自風 西', '自風 北', '役牌:自風牌', 'jikaze', '役牌:门风牌', '役牌:門風牌'],
  'round-wind': ['場風 東', '場風 南', '場風 西', '場風 北', '役牌:場風牌', 'Prevalent Wind', 'bakaze', '役牌:场风牌'],
  haitei: ['海底摸月', '海底撈月', 'Under the Sea', 'haiteiraoyue'],
  houtei: ['河底撈魚', 'Under the River', 'hoteiraoyui', '河底捞鱼'],
  rinshan: ['嶺上開花', 'After a Kan', 'rinshankaiho', '岭上开花'],
  chankan: ['槍槓', '搶槓', 'Robbing a Kan', '枪杠'],
  chiitoitsu: ['七対子', 'Seven Pairs', 'chitoitsu', '七对子', '七對子'],
  chanta: ['混全帯幺九', 'Half Outside Hand', 'honchantaiyao', '混全带幺九', '混全帶么九'],
  ittsu: ['一気通貫', 'Pure Straight', 'ikkitsukan', '一气通贯', '一氣通貫'],
  sanshoku: ['三色同順', 'Mixed Triple Sequence', 'sanshokudojun', '三色同顺'],
  'sanshoku-doukou': ['三色同刻', 'Triple Triplets', 'sanshokudoko'],
  sankantsu: ['三槓子', 'Three Quads', '三杠子'],
  toitoi: ['対々和', 'All Triplets', 'toitoiho', '对对和', '對對和'],
  sanankou: ['三暗刻', 'Three Concealed Triplets', 'sananko'],
  shousangen: ['小三元', 'Little Three Dragons', 'shosangen'],
  honroutou: ['混老頭', 'All Terminals and Honors', 'honroto', '混老头'],
  ryanpeikou: ['二盃口', 'Twice Pure Double Sequence', 'ryanpeko', '二杯口'],
  junchan: ['純全帯幺九', 'Fully Outside Hand', 'junchantaiyao', '纯全带幺九', '純全帶么九'],
  honitsu: ['混一色', 'Half Flush', 'honiso'],
  chinitsu: ['清一色', 'Full Flush', 'chiniso'],
  renhou: ['人和', 'Hand of Man', 'renho'],
  kokushi: ['国士無双', 'Thirteen Orphans', 'kokushimuso', '国士无双', '國士無雙'],
  'kokushi-13': ['国士無双13面', '国士無双十三面', '国士無双十三面待ち', 'Thirteen-wait Thirteen Orphans', 'kokushimuso', '国士无双十三面', '國士無雙十三面'],
  suuankou: ['四暗刻', 'Four Concealed Triplets', 'suanko'],
  'suuankou-tanki': ['四暗刻単騎', '四暗刻単騎待ち', 'Single-wait Four Concealed Triplets', 'suanko', '四暗刻单骑', '四暗刻單騎'],
  daisangen: ['大三元', 'Big Three Dragons'],
  shousuushii: ['小四喜', 'Four Little Winds', 'shosushi'],
  daisuushii: ['大四喜', 'Four Big Winds', 'daisushi'],
  tsuuiisou: ['字一色', 'All Honors', 'tsuiso'],
  ryuuiisou: ['緑一色', 'All Green', 'ryuiso', '绿一色', '綠一色'],
  chinroutou: ['清老頭', 'All Terminals', 'chinroto', '清老头'],
  chuuren: ['九蓮宝燈', 'Nine Gates', 'churenpoton', '九莲宝灯', '九蓮寶燈'],
  'junsei-chuuren': ['純正九蓮宝燈', 'True Nine Gates', 'churenpoton', '纯正九莲宝灯', '純正九蓮寶燈'],
  suukantsu: ['四槓子', 'Four Quads', 'sukantsu', '四杠子'],
  tenhou: ['天和', 'Blessing of Heaven', 'tenho'],
  chiihou: ['地和', 'Blessing of Earth', 'chiho'],
  dora: ['ドラ', '宝牌', '寶牌'],
  'aka-dora': ['赤ドラ', 'Red Five', '红宝牌', '紅寶牌'],
  'ura-dora': ['裏ドラ', '里宝牌', '裡寶牌'],
  kita: ['抜きドラ', 'nukidora', '拔北宝牌', '拔北寶牌'],
}

function fold(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_:-]/g, '')
    .replace('么', '幺')
}

let idsBySpelling: Map<string, YakuId[]> | undefined

function indexSpellings(): Map<string, YakuId[]> {
  const index = new Map<string, YakuId[]>()
  for (const id of Object.keys(SPELLINGS) as YakuId[]) {
    for (const spelling of [id, ...SPELLINGS[id]].map(fold)) index.set(spelling, [...(index.get(spelling) ?? []), id])
  }
  return index
}

export function yakuNamed(name: string, han: number): StatedYaku {
  idsBySpelling ??= indexSpellings()
  // A gloss may follow, as in `White Dragon (Haku)`.
  return { name, ids: idsBySpelling.get(fold(name.split('(')[0]!)) ?? [], han }
}

/** The han of a list of yaku, for a format that may not give their sum. */
export function hanOf(yaku: readonly StatedYaku[]): number | undefined {
  return yaku.reduce((sum, { han }) => sum + han, 0) || undefined
}
