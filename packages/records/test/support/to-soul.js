// A paipu as Mahjong Soul's decoded JSON.
import { chairsOf, meldOf, namesByChair, tenhouOrder, tilesOf } from './paipu.js'

/** Mahjong Soul numbers its yaku in this order, from 1. */
const YAKU =
  `門前清自摸和 立直 槍槓 嶺上開花 海底摸月 河底撈魚 翻牌白 翻牌發 翻牌中 自風 場風 断幺九 一盃口 平和 混全帯幺九 一気通貫 三色同順
  ダブル立直 三色同刻 三槓子 対々和 三暗刻 小三元 混老頭 七対子 純全帯幺九 混一色 二盃口 清一色 一発 ドラ 赤ドラ 裏ドラ 抜きドラ 天和 地和
  大三元 四暗刻 字一色 緑一色 清老頭 国士無双`.split(/\s+/)

const tile = (written) => written[1] + written[0]

function huleOf({ l, baojia, defen, fenpei, fu, fanshu, damanguan, hupai, fubaopai }, chair, honba) {
  const paidBy = (seat) => -fenpei[seat] - 100 * honba
  return {
    seat: chair(l),
    zimo: baojia === null,
    qinjia: l === 0,
    yiman: Boolean(damanguan),
    count: fanshu ?? damanguan,
    fu,
    li_doras: fubaopai?.map(tile) ?? [],
    fans: hupai.map(({ name, fanshu }) => ({
      id: YAKU.indexOf(name.replace(/(?<=風) .| /, '')) + 1,
      val: damanguan ? 1 : fanshu,
    })),
    ...(baojia === null
      ? { point_zimo_qin: l && paidBy(0), point_zimo_xian: paidBy(l === 1 ? 2 : 1) }
      : { point_rong: defen }),
  }
}

function stepsOf(round) {
  const deal = round[0].qipai
  const { chair, byChair } = chairsOf(deal)
  const inChairs = (list) => byChair(list).slice(0, list.length)
  const [, [, first], ...events] = tenhouOrder(round)
  const doras = [tile(deal.baopai)]
  const hands = deal.shoupai.map((hand, seat) => [...tilesOf(hand), ...(seat ? [] : [first.p])].map(tile))
  const steps = []
  let turned = false
  const add = (name, data) => {
    steps.push({ name: `.lq.Record${name}`, data: { ...data, ...(turned && { doras: [...doras] }) } })
    turned = false
  }
  add('NewRound', {
    ...{ chang: deal.zhuangfeng, ju: deal.jushu, ben: deal.changbang, liqibang: deal.lizhibang },
    ...{ scores: inChairs(deal.defen), doras: [...doras] },
    ...Object.fromEntries(byChair(hands, []).map((hand, at) => [`tiles${at}`, hand])),
  })
  for (const [name, event] of events) {
    const seat = chair(event.l)
    if (name === 'kaigang') turned = doras.push(tile(event.baopai))
    else if (name.endsWith('zimo')) add('DealTile', { seat, tile: tile(event.p) })
    else if (name === 'dapai')
      add('DiscardTile', { seat, tile: tile(event.p), moqie: event.p.includes('_'), is_liqi: event.p.includes('*') })
    else if (name === 'kita') add('BaBei', { seat })
    else if (name === 'pingju') add('NoTile', {})
    else if (name !== 'hule') {
      const { type, from, tile: called, own } = meldOf(event)
      if (from === undefined) add('AnGangAddGang', { seat, type: own ? 3 : 2, tiles: tile(called ?? own[0]) })
      else {
        const [tiles, froms] = [[...own, called].map(tile), [...own.map(() => seat), chair(from)]]
        add('ChiPengGang', { seat, type: ['chi', 'pon', 'daiminkan'].indexOf(type), tiles, froms })
      }
    }
  }
  const wins = round.flatMap(({ hule }) => hule ?? [])
  if (wins.length === 0) return steps
  const total = deal.defen.map((_, seat) => wins.reduce((sum, { fenpei }) => sum + fenpei[seat], 0))
  const hules = wins.map((win) => ({ ...huleOf(win, chair, deal.changbang), doras }))
  return [...steps, { name: '.lq.RecordHule', data: { hules, delta_scores: inChairs(total) } }]
}

export function toSoul(game, config = { meta: { mode_id: 12 } }) {
  const accounts = namesByChair(game).map((nickname, seat) => ({ seat, nickname }))
  const actions = game.log.flatMap(stepsOf).flatMap((result) => [{ type: 2 }, { type: 1, result }])
  return { head: { config, accounts }, data: { name: '.lq.GameDetailRecords', data: { version: 210715, actions } } }
}
