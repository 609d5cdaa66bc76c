// What a record says a win was worth, as `expect=` and `yaku=`. Every format is brought to one spelling.
import { payment, ruleset, YAKU, type YakuId } from '@tilemark/core'
import { withCommas } from '@tilemark/shared'
import type { Rules, StatedYaku } from '../game/model.ts'
import type { Options } from './notation.ts'
import type { ScoredWin } from './score-win.ts'

const BONUS_TILES: readonly YakuId[] = ['dora', 'aka-dora', 'ura-dora', 'kita']
const LIMIT_HAN = [5, 6, 8, 11]

/** Mortal's mjai gives only the payments, which have the honba and sticks in them. */
function statedPoints({ stated, situation }: ScoredWin, rules: Rules): number | undefined {
  if (stated.points !== undefined || !stated.deltas) return stated.points
  const { honbaPoints, players } = ruleset(rules)
  const points = stated.deltas[stated.seat]! - 1000 * situation.sticks! - situation.honba! * honbaPoints * (players - 1)
  return Math.max(points, 0)
}

/** The name of the limit that pays so much, if one does. */
function limitOf(points: number, { stated }: ScoredWin, rules: Rules): string | undefined {
  const win = { ...rules, dealer: stated.seat === 0, tsumo: stated.seat === stated.from }
  const yakuman = points / payment({ ...win, yakuman: 1 }).points
  if (yakuman < 1 / 4) return undefined
  if (Number.isInteger(yakuman) && yakuman < 10) return yakuman > 1 ? `${yakuman}x yakuman` : 'yakuman'
  return LIMIT_HAN.map((han) => payment({ ...win, han })).find((limit) => limit.points === points)?.limit
}

function isYakuman({ ids, han }: StatedYaku): boolean {
  // Renhou is a yakuman at some tables, and then has no han.
  return ids[0] === 'renhou' ? han === 0 || han > 5 : YAKU.some(({ id, yakuman }) => yakuman && id === ids[0])
}

function expectation(win: ScoredWin, rules: Rules): string {
  const { han, fu, yaku } = win.stated
  const points = statedPoints(win, rules)
  const limit = points === undefined ? undefined : limitOf(points, win, rules)
  const hasHan = !yaku?.some(isYakuman) && !(limit && win.score.yakuman && !yaku?.length)
  // Only some formats give the fu of a limit hand. Claiming them only to dispute ours keeps the tags alike.
  const hasFu = hasHan && (!limit || fu !== win.score.fu)
  const parts = [
    hasHan && han && `${han} han`,
    hasFu && fu && `${fu} fu`,
    limit,
    points !== undefined && withCommas(points),
  ]
  return parts.filter(Boolean).join(' ')
}

function hanByYaku({ stated, situation, score }: ScoredWin): Map<YakuId, number> {
  const found = new Map<YakuId, number>()
  for (const yaku of stated.yaku ?? []) {
    // A name that covers several yaku stands for those that the hand has: two dragons for two han.
    const held = yaku.ids.filter((id) => score.yaku?.[id] && !found.has(id))
    const count = yaku.ids.length > 1 && !isYakuman(yaku) ? yaku.han : 1
    for (const id of [...new Set([...held, ...yaku.ids])].slice(0, count))
      found.set(id, (found.get(id) ?? 0) + yaku.han)
  }
  // Tenhou counts the Norths set aside among the dora.
  const { kita = 0 } = situation
  const dora = found.get('dora') ?? 0
  if (kita > 0 && dora >= kita && !found.has('kita')) {
    found.set('kita', kita)
    if (dora > kita) found.set('dora', dora - kita)
    else found.delete('dora')
  }
  return found
}

export function unknownYaku({ stated }: ScoredWin): StatedYaku | undefined {
  return stated.yaku?.find(({ ids }) => ids.length === 0)
}

export function claimsOf(win: ScoredWin, rules: Rules): Options {
  const found = unknownYaku(win) ? new Map<YakuId, number>() : hanByYaku(win)
  const yaku = [
    ...YAKU.filter(({ id }) => found.has(id)).map(({ id }) => id),
    ...BONUS_TILES.filter((id) => found.has(id)).map((id) => `${id} ${found.get(id) || 1}`),
  ]
  return { expect: expectation(win, rules), yaku: yaku.join(', ') }
}
