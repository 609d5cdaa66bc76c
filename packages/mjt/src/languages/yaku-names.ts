import type { YakuId } from '@tilemark/core'

export interface YakuName {
  readonly romanized: string
  readonly english: string
  readonly japanese: string
  /** Other spellings that `yaku=` accepts. */
  readonly aliases: readonly string[]
}

export const BONUS_TILES: readonly YakuId[] = ['dora', 'aka-dora', 'ura-dora', 'kita']

// The mark lets a bundle that only draws leave the table out.
/* @__NO_SIDE_EFFECTS__ */
function names(romanized: string, english: string, japanese: string, ...aliases: string[]): YakuName {
  return { romanized, english, japanese, aliases }
}

// No name may hold a comma, which separates the items of `yaku=`.
// prettier-ignore
export const YAKU_NAMES: Readonly<Record<YakuId, YakuName>> = {
  riichi: names('Riichi', 'Ready hand', '立直', 'リーチ', 'reach', 'richi'),
  'double-riichi': names('Double riichi', 'Double ready', 'ダブル立直', 'ダブルリーチ', 'ダブリー', '両立直', 'daburu riichi', 'daburii'),
  ippatsu: names('Ippatsu', 'One shot', '一発', 'イッパツ'),
  'menzen-tsumo': names('Menzen tsumo', 'Self-draw', '門前清自摸和', 'tsumo', 'menzenchin tsumohou', 'fully concealed hand', 'ツモ', '自摸', '門前自摸', '門前ツモ', 'メンゼンツモ'),
  pinfu: names('Pinfu', 'No-points hand', '平和', 'ピンフ', 'all runs', 'all sequences'),
  tanyao: names('Tanyao', 'All simples', '断么九', '断幺九', '断ヤオ', 'タンヤオ', 'tanyaochuu'),
  iipeikou: names('Iipeikou', 'Twin runs', '一盃口', 'イーペーコー', 'iipeiko', 'pure double sequence', 'pure double chow'),
  haku: names('Haku', 'White dragon', '白', 'ハク', 'white', 'white dragons'),
  hatsu: names('Hatsu', 'Green dragon', '發', '発', 'ハツ', 'green', 'green dragons'),
  chun: names('Chun', 'Red dragon', '中', 'チュン', 'red dragons'),
  'seat-wind': names('Jikaze', 'Seat wind', '自風', '自風牌', '門風', '門風牌', 'jikazehai'),
  'round-wind': names('Bakaze', 'Round wind', '場風', '場風牌', '圏風', '圏風牌', 'bakazehai', 'prevalent wind', 'prevailing wind'),
  haitei: names('Haitei', 'Last draw', '海底摸月', '海底', '海底撈月', 'ハイテイ', 'haitei raoyue', 'under the sea'),
  houtei: names('Houtei', 'Last discard', '河底撈魚', '河底', 'ホウテイ', 'houtei raoyui', 'under the river'),
  rinshan: names('Rinshan kaihou', 'After a kan', '嶺上開花', '嶺上', 'リンシャン', 'リンシャンカイホウ', 'after a kong'),
  chankan: names('Chankan', 'Robbing a kan', '槍槓', '搶槓', 'チャンカン', 'robbing a kong', 'robbing the kong'),
  chiitoitsu: names('Chiitoitsu', 'Seven pairs', '七対子', 'チートイツ', 'チートイ', 'chiitoi'),
  chanta: names('Chanta', 'Outside hand', '混全帯么九', '混全帯幺九', '全帯', 'チャンタ', 'chantaiyao', 'honchantaiyaochuu', 'half outside hand'),
  ittsu: names('Ittsu', 'Pure straight', '一気通貫', '一通', 'イッツー', 'ittsuu', 'ikkitsuukan', 'straight'),
  sanshoku: names('Sanshoku', 'Three-colour runs', '三色同順', '三色', 'サンショク', 'sanshoku doujun', 'three-color runs', 'mixed triple sequence', 'mixed triple chow'),
  'sanshoku-doukou': names('Sanshoku doukou', 'Three-colour triplets', '三色同刻', 'サンショクドーコー', 'three-color triplets', 'triple triplets', 'triple pung'),
  sankantsu: names('Sankantsu', 'Three kans', '三槓子', 'サンカンツ', 'three quads', 'three kongs'),
  toitoi: names('Toitoi', 'All triplets', '対々和', '対対和', '対々', 'トイトイ', 'toitoihou', 'all pungs'),
  sanankou: names('Sanankou', 'Three concealed triplets', '三暗刻', 'サンアンコー', 'three concealed pungs'),
  shousangen: names('Shousangen', 'Little three dragons', '小三元', 'ショウサンゲン', 'small three dragons'),
  honroutou: names('Honroutou', 'All terminals and honours', '混老頭', 'ホンロウトウ', 'all terminals and honors'),
  ryanpeikou: names('Ryanpeikou', 'Two twin runs', '二盃口', 'リャンペーコー', 'ryanpeiko', 'twice pure double sequence', 'twice pure double chow'),
  junchan: names('Junchan', 'Terminals in all sets', '純全帯么九', '純全帯幺九', '純全', '純チャン', 'ジュンチャン', 'junchan taiyao', 'fully outside hand'),
  honitsu: names('Honitsu', 'Half flush', '混一色', '混一', 'ホンイツ', 'honiisou'),
  chinitsu: names('Chinitsu', 'Full flush', '清一色', '清一', 'チンイツ', 'chiniisou'),
  renhou: names('Renhou', 'Blessing of man', '人和', 'レンホー'),
  dora: names('Dora', 'Bonus tiles', 'ドラ', '表ドラ'),
  'aka-dora': names('Aka dora', 'Red fives', '赤ドラ', '赤', 'aka', 'red five', 'red dora', 'akapai'),
  'ura-dora': names('Ura dora', 'Hidden bonus tiles', '裏ドラ', '裏', 'ura'),
  kita: names('Kita', 'Norths set aside', '抜きドラ', '北抜き', '北ドラ', 'nukidora'),
  kokushi: names('Kokushi musou', 'Thirteen orphans', '国士無双', '国士', 'コクシムソウ'),
  'kokushi-13': names('Kokushi musou juusanmen', '13-way thirteen orphans', '国士無双十三面待ち', '国士無双十三面', '国士無双13面待ち', '国士十三面', 'thirteen-wait thirteen orphans'),
  suuankou: names('Suuankou', 'Four concealed triplets', '四暗刻', 'スーアンコー', 'four concealed pungs'),
  'suuankou-tanki': names('Suuankou tanki', 'Four concealed triplets on a pair wait', '四暗刻単騎', '四暗刻単騎待ち', 'single-wait four concealed triplets'),
  daisangen: names('Daisangen', 'Big three dragons', '大三元', 'ダイサンゲン'),
  shousuushii: names('Shousuushii', 'Little four winds', '小四喜', 'ショウスーシー', 'four little winds', 'small four winds'),
  daisuushii: names('Daisuushii', 'Big four winds', '大四喜', 'ダイスーシー', 'four big winds'),
  tsuuiisou: names('Tsuuiisou', 'All honours', '字一色', 'ツーイーソー', 'all honors'),
  ryuuiisou: names('Ryuuiisou', 'All green', '緑一色', 'リューイーソー'),
  chinroutou: names('Chinroutou', 'All terminals', '清老頭', 'チンロウトウ'),
  chuuren: names('Chuuren poutou', 'Nine gates', '九蓮宝燈', '九蓮宝灯', '九蓮', 'チューレンポウトウ'),
  'junsei-chuuren': names('Junsei chuuren poutou', 'True nine gates', '純正九蓮宝燈', '純正九蓮宝灯', '純正九蓮', 'pure nine gates'),
  suukantsu: names('Suukantsu', 'Four kans', '四槓子', 'スーカンツ', 'four quads', 'four kongs'),
  tenhou: names('Tenhou', 'Blessing of heaven', '天和', 'テンホー'),
  chiihou: names('Chiihou', 'Blessing of earth', '地和', 'チーホー'),
}
