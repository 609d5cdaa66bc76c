// What a record says a win was worth, as `expect=` and `yaku=`. Every format is brought to one spelling.
import { payment, ruleset, YAKU, type Score, type YakuId } from '@tilemark/core'
import { withCommas } from '@tilemark/shared'
import type { Rules, StatedYaku } from '../game/model.ts'
import type { Options } from './notation.ts'
import type { ScoredWin } from './score-win.ts'

const BONUS_TILES: readonly YakuId[] = ['dora', 'aka-dora', 'ura-dora', 'kita']
/** By their share of a yakuman. */
const LIMITS: Readonly<Record<number, string>> = {
  0.25: 'mangan',
  0.375: 'haneman',
  0.5: 'baiman',
  0.75: 'sanbaiman',
  1: 'yakuman',
}
const YAKUMAN = /* @__PURE__ */ new Set(YAKU.flatMap(({ id, yakuman }) => (yakuman ? id : [])))
const DISPLAY_ORDER = /* @__PURE__ */ [...YAKU.map(({ id }) => id), ...BONUS_TILES]

/** Mortal's mjai gives only the payments, which have the honba and sticks in them. */
function statedPoints({ stated, situation }: ScoredWin, rules: Rules): number | undefined {
  if (stated.points !== undefined || !stated.deltas) return stated.points
  const { honbaPoints, players } = ruleset(rules)
  const points = stated.deltas[stated.seat]! - 1000 * situation.sticks! - situation.honba! * honbaPoints * (players - 1)
  return Math.max(points, 0)
}

/** The name of the limit that pays so much, if one does. */
function limitOf(points: number, { stated }: ScoredWin, rules: Rules): string | undefined {
  const yakuman =
    points / payment({ yakuman: 1, dealer: stated.seat === 0, tsumo: stated.seat === stated.from, ...rules }).points
  return Number.isInteger(yakuman) && yakuman > 1 && yakuman < 10 ? `${yakuman}x yakuman` : LIMITS[yakuman]
}

function isYakuman({ ids, han }: StatedYaku): boolean {
  // Renhou is a yakuman at some tables, and then has no han.
  return ids[0] === 'renhou' ? han === 0 || han > 5 : YAKUMAN.has(ids[0]!)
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

/** A name that covers several yaku stands for those that the hand has: two dragons for two han. */
function meaningsOf(yaku: StatedYaku, score: Score, taken: ReadonlyMap<YakuId, number>): readonly YakuId[] {
  if (yaku.ids.length === 1) return yaku.ids
  const held = yaku.ids.filter((id) => score.yaku?.[id] && !taken.has(id))
  return [...new Set([...held, ...yaku.ids])].slice(0, isYakuman(yaku) ? 1 : yaku.han)
}

function hanByYaku({ stated, situation, score }: ScoredWin): Map<YakuId, number> {
  const found = new Map<YakuId, number>()
  for (const yaku of stated.yaku ?? []) {
    for (const id of meaningsOf(yaku, score, found)) found.set(id, (found.get(id) ?? 0) + yaku.han)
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

export function claimsNothing(win: ScoredWin, rules: Rules): boolean {
  return win.stated.points === undefined && !Object.values(claimsOf(win, rules)).some(Boolean)
}

export function claimsOf(win: ScoredWin, rules: Rules): Options {
  const found = unknownYaku(win) ? new Map<YakuId, number>() : hanByYaku(win)
  const yaku = [...found.keys()]
    .sort((one, other) => DISPLAY_ORDER.indexOf(one) - DISPLAY_ORDER.indexOf(other))
    .map((id) => (BONUS_TILES.includes(id) ? `${id} ${found.get(id) || 1}` : id))
  return { expect: expectation(win, rules), yaku: yaku.join(', ') }
}
