// Puts our hands to @kobalab/majiang-core, the scorer that the tests and the benchmark compare with.
import Majiang from '@kobalab/majiang-core'
import { parseHand, parseTiles } from '@tilemark/core'
import { WINDS } from './hands.js'

const SINGLE = { ダブル役満あり: false }
const RULES = {
  tenhou: Majiang.rule(SINGLE),
  'mahjong-soul': Majiang.rule(),
  'm-league': Majiang.rule({ ...SINGLE, 連風牌は2符: true, 切り上げ満貫あり: true, 数え役満あり: false }),
}
export const MAJIANG_RULESETS = Object.keys(RULES)

const turn = (tile) => tile[1] + tile[0]
const turnAll = (text) => parseTiles(text).tiles.map(({ face }) => turn(face))

function meldOf({ type, tiles }) {
  const digits = tiles.map(([digit]) => digit).join('')
  return tiles[0][1] + digits + (type === 'closed-kan' ? '' : '-')
}

/** The hand in majiang-core's notation, with the drawn tile last. */
export function majiangHand(text, drawn) {
  const { concealed, melds } = parseHand(text)
  const tiles = [...concealed, ...(drawn ? [drawn] : [])].map(turn).join('')
  // One suit letter for each stretch, as its own users write it.
  return [tiles.replace(/(?<=([mpsz])\d+)\1/g, ''), ...melds.map(meldOf)].join(',')
}

/** The arguments of `scoreWithMajiang`. */
export function majiangWin({ hand, situation }) {
  const seat = WINDS.indexOf(situation.seat ?? 'S')
  const side = situation.from ? ' +=-'[(WINDS.indexOf(situation.from) - seat + 4) % 4] : '='
  const riichi = situation.doubleRiichi ? 2 : situation.riichi ? 1 : 0
  const options = {
    rule: RULES[situation.rules ?? 'tenhou'],
    menfeng: seat,
    zhuangfeng: WINDS.indexOf(situation.round ?? 'E'),
    lizhi: riichi,
    yifa: situation.ippatsu,
    qianggang: situation.chankan,
    lingshang: situation.rinshan,
    haidi: situation.haitei ? 1 : situation.houtei ? 2 : 0,
    tianhu: situation.tenhou ? 1 : situation.chiihou ? 2 : 0,
    baopai: turnAll(situation.doraIndicator),
    fubaopai: riichi ? turnAll(situation.uraIndicator) : undefined,
    changbang: situation.honba,
    lizhibang: situation.sticks,
  }
  return { text: majiangHand(hand, situation.tsumo), ron: situation.ron && turn(situation.ron) + side, options }
}

export function scoreWithMajiang({ text, ron, options }) {
  return Majiang.Util.hule(Majiang.Shoupai.fromString(text), ron, Majiang.Util.hule_param(options))
}

/** Each side's answer in a form that can be compared. */
export const theirValue = ({ defen, damanguan, fanshu, fu }) => (defen ? [defen, damanguan ?? [fanshu, fu]] : 'no-yaku')
export const ourValue = ({ outcome, points, yakuman, han, fu }) =>
  outcome === 'win' ? [points, yakuman || [han, fu]] : outcome
