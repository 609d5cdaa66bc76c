import type { YakuId } from '@tilemark/core'
import type { StatedYaku } from '../game/model.ts'

/** How records spell each yaku: Tenhou's name first, then paipu's, Mahjong Soul's and mjai's where they differ. */
// prettier-ignore
const SPELLINGS: Readonly<Record<YakuId, readonly string[]>> = {
  riichi: ['立直', 'reach'],
  'double-riichi': ['両立直', 'ダブル立直', 'double_reach'],
  ippatsu: ['一発'],
  'menzen-tsumo': ['門前清自摸和', 'Fully Concealed Hand', 'menzenchin_tsumoho'],
  pinfu: ['平和'],
  tanyao: ['断幺九', 'All Simples', 'tanyaochu'],
  iipeikou: ['一盃口', 'Pure Double Sequence', 'ipeko'],
  haku: ['役牌 白', '翻牌 白', 'White Dragon', 'sangenpai'],
  hatsu: ['役牌 發', '翻牌 發', 'Green Dragon', 'sangenpai'],
  chun: ['役牌 中', '翻牌 中', 'Red Dragon', 'sangenpai'],
  'seat-wind': ['自風 東', '自風 南', '自風 西', '自風 北', '役牌:自風牌', 'jikaze'],
  'round-wind': ['場風 東', '場風 南', '場風 西', '場風 北', '役牌:場風牌', 'Prevalent Wind', 'bakaze'],
  haitei: ['海底摸月', '海底撈月', 'Under the Sea', 'haiteiraoyue'],
  houtei: ['河底撈魚', 'Under the River', 'hoteiraoyui'],
  rinshan: ['嶺上開花', 'After a Kan', 'rinshankaiho'],
  chankan: ['槍槓', '搶槓', 'Robbing a Kan'],
  chiitoitsu: ['七対子', 'Seven Pairs', 'chitoitsu'],
  chanta: ['混全帯幺九', 'Half Outside Hand', 'honchantaiyao'],
  ittsu: ['一気通貫', 'Pure Straight', 'ikkitsukan'],
  sanshoku: ['三色同順', 'Mixed Triple Sequence', 'sanshokudojun'],
  'sanshoku-doukou': ['三色同刻', 'Triple Triplets', 'sanshokudoko'],
  sankantsu: ['三槓子', 'Three Quads'],
  toitoi: ['対々和', 'All Triplets', 'toitoiho'],
  sanankou: ['三暗刻', 'Three Concealed Triplets', 'sananko'],
  shousangen: ['小三元', 'Little Three Dragons', 'shosangen'],
  honroutou: ['混老頭', 'All Terminals and Honors', 'honroto'],
  ryanpeikou: ['二盃口', 'Twice Pure Double Sequence', 'ryanpeko'],
  junchan: ['純全帯幺九', 'Fully Outside Hand', 'junchantaiyao'],
  honitsu: ['混一色', 'Half Flush', 'honiso'],
  chinitsu: ['清一色', 'Full Flush', 'chiniso'],
  renhou: ['人和', 'Hand of Man', 'renho'],
  kokushi: ['国士無双', 'Thirteen Orphans', 'kokushimuso'],
  'kokushi-13': ['国士無双13面', '国士無双十三面', '国士無双十三面待ち', 'Thirteen-wait Thirteen Orphans', 'kokushimuso'],
  suuankou: ['四暗刻', 'Four Concealed Triplets', 'suanko'],
  'suuankou-tanki': ['四暗刻単騎', '四暗刻単騎待ち', 'Single-wait Four Concealed Triplets', 'suanko'],
  daisangen: ['大三元', 'Big Three Dragons'],
  shousuushii: ['小四喜', 'Four Little Winds', 'shosushi'],
  daisuushii: ['大四喜', 'Four Big Winds', 'daisushi'],
  tsuuiisou: ['字一色', 'All Honors', 'tsuiso'],
  ryuuiisou: ['緑一色', 'All Green', 'ryuiso'],
  chinroutou: ['清老頭', 'All Terminals', 'chinroto'],
  chuuren: ['九蓮宝燈', 'Nine Gates', 'churenpoton'],
  'junsei-chuuren': ['純正九蓮宝燈', 'True Nine Gates', 'churenpoton'],
  suukantsu: ['四槓子', 'Four Quads', 'sukantsu'],
  tenhou: ['天和', 'Blessing of Heaven', 'tenho'],
  chiihou: ['地和', 'Blessing of Earth', 'chiho'],
  dora: ['ドラ'],
  'aka-dora': ['赤ドラ', 'Red Five'],
  'ura-dora': ['裏ドラ'],
  kita: ['抜きドラ', 'nukidora'],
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
  return { name, ids: idsBySpelling.get(fold(name)) ?? [], han }
}

/** The han of a list of yaku, for a format that may not give their sum. */
export function hanOf(yaku: readonly StatedYaku[]): number | undefined {
  return yaku.reduce((sum, { han }) => sum + han, 0) || undefined
}
