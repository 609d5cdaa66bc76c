// Games that @kobalab/majiang-core deals, referees and scores, as its paipu.
import Majiang from '@kobalab/majiang-core'

function seeded(seed) {
  let state = seed
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32
}

/** Heads for tenpai, and takes every win and most kans, so that few games show many things. */
class EagerPlayer extends Majiang.Player {
  action(message, reply) {
    super.action(message, (answer) => reply?.(answer))
  }

  #discard() {
    const hand = this.shoupai
    const shanten = (tile) => Majiang.Util.xiangting(hand.clone().dapai(tile))
    const choices = this.get_dapai(hand).map((tile) => [tile, shanten(tile) + Math.random() / 2])
    const [[tile]] = choices.sort((one, other) => one[1] - other[1])
    return { dapai: this.allow_lizhi(hand, tile) && Math.random() < 0.7 ? `${tile}*` : tile }
  }

  #winsOn({ l }, tile, robbing) {
    return this.allow_hule(this.shoupai, tile + '_+=-'[(4 + l - this._menfeng) % 4], robbing)
  }

  action_zimo({ l }, replacement) {
    if (l !== this._menfeng) return this._callback()
    if (this.allow_hule(this.shoupai, null, replacement)) return this._callback({ hule: '-' })
    const [gang] = this.get_gang_mianzi(this.shoupai)
    this._callback(gang ? { gang } : this.#discard())
  }

  action_dapai(discard) {
    if (discard.l === this._menfeng) return this._callback({ daopai: '-' })
    if (this.#winsOn(discard, discard.p.slice(0, 2))) return this._callback({ hule: '-' })
    const tile = discard.p.slice(0, 2) + '_+=-'[(4 + discard.l - this._menfeng) % 4]
    const hand = this.shoupai
    const calls = [this.get_gang_mianzi, this.get_peng_mianzi, this.get_chi_mianzi].flatMap((get) =>
      get.call(this, hand, tile),
    )
    const wanted = calls.length > 0 && Math.random() < (/\d{4}|z[567]/.test(calls[0]) ? 0.9 : 0.08)
    this._callback(wanted ? { fulou: calls[0] } : { daopai: '-' })
  }

  action_fulou({ l, m }) {
    this._callback(l === this._menfeng && !/\d{4}/.test(m) ? this.#discard() : {})
  }

  action_gang(kan) {
    const robs = kan.l !== this._menfeng && /[+=-]/.test(kan.m) && this.#winsOn(kan, kan.m[0] + kan.m.at(-1), true)
    this._callback(robs ? { hule: '-' } : {})
  }
}

for (const event of ['kaiju', 'qipai', 'hule', 'pingju', 'jieju']) {
  EagerPlayer.prototype[`action_${event}`] = function () {
    this._callback()
  }
}

/** `rules` are majiang-core's own. */
export function playGame(seed, rules = {}) {
  const { random } = Math
  Math.random = seeded(seed)
  try {
    let paipu
    const players = [0, 1, 2, 3].map(() => new EagerPlayer())
    new Majiang.Game(players, (result) => (paipu = result), Majiang.rule(rules), 'A test').do_sync()
    return JSON.parse(JSON.stringify(paipu))
  } finally {
    Math.random = random
  }
}
