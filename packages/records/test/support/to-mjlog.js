// Writes mjlog. A test has @kobalab/tenhou-log read it back, so the reader isn't held to our own word alone.
import { chairsOf, kindOf, meldOf, namesByChair, tenhouOrder, tilesOf } from './paipu.js'

const YAKU =
  `門前清自摸和,立直,一発,槍槓,嶺上開花,海底摸月,河底撈魚,平和,断幺九,一盃口,自風 東,自風 南,自風 西,自風 北,場風 東,場風 南,場風 西,\
場風 北,翻牌 白,翻牌 發,翻牌 中,ダブル立直,七対子,混全帯幺九,一気通貫,三色同順,三色同刻,三槓子,対々和,三暗刻,小三元,混老頭,二盃口,純全帯幺九,混一色,清一色,\
人和,天和,地和,大三元,四暗刻,四暗刻単騎,字一色,緑一色,清老頭,九蓮宝燈,純正九蓮宝燈,国士無双,国士無双十三面,大四喜,小四喜,四槓子,ドラ,裏ドラ,赤ドラ`.split(
    ',',
  )

const ascending = (one, other) => one - other

function tag(name, attributes = {}) {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : [` ${key}="${value}"`],
  )
  return `<${name}${written.join('')}/>`
}

/** `ids` has the called tile first. */
function callCode(type, ids, chairsOn) {
  const inOrder = ids.toSorted(ascending)
  const [kind, called] = [inOrder[0] >> 2, inOrder.indexOf(ids[0])]
  if (type === 'chi') {
    const copies = inOrder.reduce((bits, id, place) => bits | ((id % 4) << (3 + 2 * place)), 0)
    return ((3 * (7 * Math.floor(kind / 9) + (kind % 9)) + called) << 10) | copies | 0x4 | chairsOn
  }
  const lacking = 6 - ids.reduce((sum, id) => sum + (id % 4), 0)
  return (type === 'pon' ? ((3 * kind + called) << 9) | (lacking << 5) | 0x8 : ids[0] << 8) | chairsOn
}

function roundTags(round, reds, owari) {
  const deal = round[0].qipai
  const { chair, byChair } = chairsOf(deal)
  const used = new Set()
  const faceOf = (id) =>
    reds && [16, 52, 88].includes(id)
      ? `${'mps'[Math.floor(id / 36)]}0`
      : 'mpsz'[Math.floor(id / 36)] + (((id >> 2) % 9) + 1)
  const fresh = (tile) => {
    const id = [0, 1, 2, 3].map((copy) => 4 * kindOf(tile) + copy).find((id) => !used.has(id) && faceOf(id) === tile)
    used.add(id)
    return id
  }
  const hands = deal.shoupai.map((hand) => tilesOf(hand).map(fresh))
  const take = (seat, tile, drawn) =>
    hands[seat].splice(drawn ? -1 : hands[seat].findIndex((id) => faceOf(id) === tile), 1)[0]
  const indicators = [fresh(deal.baopai)]
  const melds = hands.map(() => [])
  let [last, ura] = []
  const scores = (changes) =>
    byChair(
      changes.map((change, seat) => [deal.defen[seat] / 100, change / 100]),
      [0, 0],
    )

  const draw = ({ l, p }) => (hands[l].push((last = fresh(p))), tag('TUVW'[chair(l)] + last))
  function meld(event) {
    const { l } = event
    const { type, from = l, tile, own } = meldOf(event)
    if (type === 'kakan') {
      last = take(l, tile)
      const pon = melds[l].findIndex((code) => (code & 0xc) === 0x8 && Math.floor((code >> 9) / 3) === last >> 2)
      return tag('N', { who: chair(l), m: (melds[l][pon] ^= 0x18) })
    }
    const ids = [...(tile ? [last] : []), ...own.map((each) => take(l, each))]
    last = ids[0]
    melds[l].push(callCode(type, ids, (chair(from) - chair(l) + 4) % 4))
    return tag('N', { who: chair(l), m: melds[l].at(-1) })
  }
  const writers = {
    qipai: () =>
      tag('INIT', {
        seed: [4 * deal.zhuangfeng + deal.jushu, deal.changbang, deal.lizhibang, 0, 0, indicators[0]],
        ten: byChair(deal.defen, 0).map((score) => score / 100),
        oya: chair(0),
        ...Object.fromEntries(byChair(hands, []).map((hand, at) => [`hai${at}`, hand])),
      }),
    zimo: draw,
    gangzimo: draw,
    dapai({ l, p }) {
      const discard = tag('DEFG'[chair(l)] + (last = take(l, p.slice(0, 2), p.includes('_'))))
      const riichi = (step) => tag('REACH', { who: chair(l), step })
      return p.includes('*') ? riichi(1) + discard + riichi(2) : discard
    },
    fulou: meld,
    gang: meld,
    kita: ({ l }) => tag('N', { who: chair(l), m: ((last = take(l, 'z4')) << 8) | 0x20 }),
    kaigang: ({ baopai }) => (indicators.push(fresh(baopai)), tag('DORA', { hai: indicators.at(-1) })),
    hule: ({ l, baojia, fu, defen, hupai, damanguan, fubaopai, fenpei }) =>
      tag('AGARI', {
        hai: [...hands[l], ...(baojia === null ? [] : [last])].sort(ascending),
        m: melds[l].length > 0 ? melds[l].toReversed() : undefined,
        machi: last,
        ten: [fu ?? 0, defen, 0],
        [damanguan ? 'yakuman' : 'yaku']: hupai.flatMap(({ name, fanshu }) => [
          YAKU.indexOf(name),
          ...(damanguan ? [] : [fanshu]),
        ]),
        doraHai: indicators,
        doraHaiUra: fubaopai ? (ura ??= fubaopai.map(fresh)) : undefined,
        who: chair(l),
        fromWho: chair(baojia ?? l),
        sc: scores(fenpei),
      }),
    pingju: ({ fenpei }) => tag('RYUUKYOKU', { sc: scores(fenpei) }),
  }
  const tags = tenhouOrder(round).map(([name, event]) => writers[name](event))
  return tags.join('').replace(/\/>$/, owari ? ` owari="${owari}"/>` : '/>')
}

export function toMjlog(game, type = 0x09) {
  const names = Object.fromEntries(namesByChair(game).map((name, chair) => [`n${chair}`, encodeURIComponent(name)]))
  const head =
    tag('GO', { type }) + tag('UN', { ...names, dan: '0,0,0,0', rate: '0,0,0,0' }) + tag('TAIKYOKU', { oya: 0 })
  const players = [0, 1, 2, 3].map((chair) => (game.qijia + chair) % 4)
  const owari = players.flatMap((player) => [(game.defen?.[player] ?? 0) / 100, game.point?.[player] ?? 0])
  const rounds = game.log.map((round, at) => roundTags(round, !(type & 0x2), at === game.log.length - 1 && owari))
  return `<mjloggm ver="2.3">${head}${rounds.join('')}</mjloggm>`
}
