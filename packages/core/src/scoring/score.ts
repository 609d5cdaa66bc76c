import { furitenIn } from '../analysis/furiten.ts'
import { error } from '../diagnostics.ts'
import * as Field from '../situation/fields.ts'
import { type Position, readPosition } from '../situation/position.ts'
import type { Setting } from '../situation/read.ts'
import { plus, sum, total } from '../tiles/counts.ts'
import { groupOf } from '../tiles/groups.ts'
import { NONE } from '../tiles/kinds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { Hand } from '../types/hand.ts'
import type { Score, Win } from '../types/score.ts'
import type { Situation } from '../types/situation.ts'
import { type Valued, type YakuList, addRows, bestReading } from './best-reading.ts'
import { deltasOf, honbaPoints } from './deltas.ts'
import { countBonus } from './dora.ts'
import { liableBase } from './liability.ts'
import { addDetails, pointsOf } from './payment.ts'
import { readingsOf } from './readings.ts'
import { ORDINARY, RENHOU_ALONE, YAKUMAN } from './yaku.ts'

/** Spells out the best reading. */
function explain(setting: Setting, best: Valued, yaku: YakuList, diagnostics: Diagnostic[]): Win {
  const { groups, facts, base } = best
  const dealer = setting.seat === 0
  const tsumo = (setting.stated & Field.TSUMO) !== 0
  const points = pointsOf(base, dealer, tsumo, setting.rules)
  const win: { -readonly [K in keyof Win]: Win[K] } = {
    outcome: 'win',
    han: best.han,
    fu: best.fu,
    yakuman: best.yakuman,
    points,
    total: points + honbaPoints(setting) + 1000 * setting.sticks,
    yaku,
    fuItems: best.fuItems,
    groups: groups.map(groupOf),
    wait: facts.wait,
    diagnostics,
  }
  addDetails(win, base, dealer, tsumo, setting.rules)
  const liable = setting.pao === NONE ? 0 : liableBase(setting, yaku, base, diagnostics)
  if (tsumo || setting.from !== NONE) win.deltas = deltasOf(base, liable, setting)
  return win
}

export function scorePosition(position: Position, diagnostics: Diagnostic[]): Score {
  const { hand, setting, tile } = position
  const { stated, rules } = setting
  const concealed = plus(position.held, tile, 1)
  const readings = readingsOf(concealed, hand.melds)
  if (readings.length === 0) return { outcome: 'incomplete', diagnostics }
  const furiten = stated & Field.RON && stated & (Field.DISCARDS | Field.PASSED) && furitenIn(position)
  if (furiten) return { outcome: 'furiten', furiten, diagnostics }

  const tiles = sum(concealed, hand.melded)
  const kita = rules.players === 3 ? setting.kita : 0
  const dora = countBonus(setting, false, tiles, kita)
  const red = rules.redFives ? total(position.reds) : 0
  const ura = countBonus(setting, true, tiles, kita)
  const best = bestReading(readings, hand.melds.length, hand.closed, tile, tiles, setting, dora + red + ura + kita)
  if (!best) return { outcome: 'no-yaku', diagnostics }

  const yaku: YakuList = {}
  addRows(best.yakuman ? YAKUMAN : ORDINARY, best.rows, best.facts, yaku)
  if (!best.yakuman && best.rows !== RENHOU_ALONE) {
    if (dora) yaku.dora = dora
    if (red) yaku['aka-dora'] = red
    if (ura) yaku['ura-dora'] = ura
    if (kita) yaku.kita = kita
  }
  return explain(setting, best, yaku, diagnostics)
}

/** Scores a hand that is won by `ron` or `tsumo`. A mistake in either argument gives the outcome `impossible`. */
export function score(hand: string | Hand, situation: Situation): Score {
  const diagnostics: Diagnostic[] = []
  const position = readPosition(hand, situation, diagnostics)
  if (position && position.setting.stated & Field.WIN) return scorePosition(position, diagnostics)
  if (position) diagnostics.push(error('no-winning-tile', 'ron', 'A win needs ron or tsumo.'))
  return { outcome: 'impossible', diagnostics }
}
