import { furitenIn } from '../analysis/furiten.ts'
import { error } from '../diagnostics.ts'
import { type CountedPosition, readPosition } from '../situation/position.ts'
import { type Setting, isWin } from '../situation/setting.ts'
import { plus, sum, total } from '../tiles/counts.ts'
import { groupOf } from '../tiles/groups.ts'
import { NONE } from '../tiles/kinds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { Hand } from '../types/hand.ts'
import type { Score, Win } from '../types/score.ts'
import type { Situation } from '../types/situation.ts'
import { type Valued, bestReading } from './best-reading.ts'
import { deltasOf, totalOf } from './deltas.ts'
import { countBonus } from './dora.ts'
import { liableBase } from './liability.ts'
import { addDetails, pointsOf } from './payment.ts'
import { readingsOf } from './readings.ts'

/** Spells out the best reading. */
function explain(setting: Setting, best: Valued, diagnostics: Diagnostic[]): Win {
  const { groups, yaku, base } = best
  const dealer = setting.seat === 0
  const { tsumo } = setting
  const points = pointsOf(base, dealer, tsumo, setting.rules)
  const win: { -readonly [K in keyof Win]: Win[K] } = {
    outcome: 'win',
    han: best.han,
    fu: best.fu,
    yakuman: best.yakuman,
    points,
    total: totalOf(points, setting),
    yaku,
    fuItems: best.fuItems,
    groups: groups.map(groupOf),
    wait: best.wait,
    diagnostics,
  }
  addDetails(win, base, dealer, tsumo, setting.rules)
  const liable = setting.pao === NONE ? 0 : liableBase(setting, yaku, base, diagnostics)
  if (tsumo || setting.from !== NONE) win.deltas = deltasOf(base, liable, setting)
  return win
}

export function scorePosition(position: CountedPosition, diagnostics: Diagnostic[]): Score {
  const { hand, setting, tile } = position
  const { rules } = setting
  const concealed = plus(position.held, tile, 1)
  const readings = readingsOf(concealed, hand.melds)
  if (readings.length === 0) return { outcome: 'incomplete', diagnostics }
  const furiten = setting.ron && furitenIn(position)
  if (furiten) return { outcome: 'furiten', furiten, diagnostics }

  const tiles = sum(concealed, hand.melded)
  const kita = rules.players === 3 ? setting.kita : 0
  const dora = countBonus(setting, false, tiles, kita)
  const red = rules.redFives ? total(position.reds) : 0
  const ura = countBonus(setting, true, tiles, kita)
  const bonus = { dora, red, ura, kita }
  const best = bestReading(readings, {
    setting,
    tiles,
    win: tile,
    melds: hand.melds.length,
    closed: hand.closed,
    bonus,
  })
  return best ? explain(setting, best, diagnostics) : { outcome: 'no-yaku', diagnostics }
}

/** Scores a hand that is won by `ron` or `tsumo`. A mistake in either argument gives the outcome `impossible`. */
export function score(hand: string | Hand, situation: Situation): Score {
  const diagnostics: Diagnostic[] = []
  const position = readPosition(hand, situation, diagnostics)
  if (position && isWin(position.setting)) return scorePosition(position, diagnostics)
  if (position) diagnostics.push(error('no-winning-tile', 'ron', 'A win needs ron or tsumo.'))
  return { outcome: 'impossible', diagnostics }
}
