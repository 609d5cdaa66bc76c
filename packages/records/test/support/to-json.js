import logconv from '@kobalab/tenhou-url-log'
import { chairsOf, meldOf, namesByChair, tenhouOrder, tilesOf } from './paipu.js'

/** tenhou.net/6 JSON, by @kobalab/tenhou-url-log. That keeps one winner of a double ron, so it is asked for each. */
export function toTenhouJson(game, rule) {
  const convert = (round) => logconv({ ...game, log: [round] }, 0, rule).log[0]
  const log = game.log.map((round) => {
    const each = round.filter(({ hule }) => hule).map((win) => convert([...round.filter(({ hule }) => !hule), win]))
    if (each.length < 2) return convert(round)
    const ura = each.find((one) => one[3].length > 0)?.[3] ?? []
    return each[0].with(3, ura).with(16, ['和了', ...each.flatMap((one) => one[16].slice(1))])
  })
  return { ...logconv(game, 0, rule), log }
}

const pai = (tile) => (tile[0] === 'z' ? 'ESWNPFC'[tile[1] - 1] : tile[1] === '0' ? `5${tile[0]}r` : tile[1] + tile[0])

function mjaiRound(round) {
  const deal = round[0].qipai
  const { chair, byChair } = chairsOf(deal)
  const draw = ({ l, p }) => ({ type: 'tsumo', actor: chair(l), pai: pai(p) })
  function meld(event) {
    const { type, from, tile, own } = meldOf(event)
    return {
      type,
      actor: chair(event.l),
      target: from === undefined ? from : chair(from),
      pai: tile && pai(tile),
      consumed: own?.map(pai),
    }
  }
  const writers = {
    qipai: () => ({
      type: 'start_kyoku',
      bakaze: 'ESWN'[deal.zhuangfeng],
      kyoku: deal.jushu + 1,
      honba: deal.changbang,
      kyotaku: deal.lizhibang,
      oya: chair(0),
      dora_marker: pai(deal.baopai),
      scores: byChair(deal.defen, 0),
      tehais: byChair(deal.shoupai.map((hand) => tilesOf(hand).map(pai))).filter(Boolean),
    }),
    zimo: draw,
    gangzimo: draw,
    dapai: ({ l, p }) => [
      ...(p.includes('*') ? [{ type: 'reach', actor: chair(l) }] : []),
      { type: 'dahai', actor: chair(l), pai: pai(p), tsumogiri: p.includes('_') },
    ],
    fulou: meld,
    gang: meld,
    kita: ({ l }) => ({ type: 'nukidora', actor: chair(l), pai: 'N' }),
    kaigang: ({ baopai }) => ({ type: 'dora', dora_marker: pai(baopai) }),
    hule: ({ l, baojia, fubaopai, fenpei }) => ({
      type: 'hora',
      actor: chair(l),
      target: chair(baojia ?? l),
      deltas: byChair(fenpei, 0),
      ura_markers: fubaopai?.map(pai),
    }),
    pingju: ({ fenpei }) => ({ type: 'ryukyoku', deltas: byChair(fenpei, 0) }),
  }
  return [...tenhouOrder(round).flatMap(([name, event]) => writers[name](event)), { type: 'end_kyoku' }]
}

/** mjai's events, in Mortal's dialect. */
export function toMjai(game) {
  return [{ type: 'start_game', names: namesByChair(game) }, ...game.log.flatMap(mjaiRound), { type: 'end_game' }]
}

export function toLines(values) {
  return values.map((value) => `${JSON.stringify(value)}\n`).join('')
}
