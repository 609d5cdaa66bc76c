import type { Setting } from '../situation/setting.ts'
import { KIND, OPEN, PAIR, RUN, TYPE, groupOf, isQuad } from '../tiles/groups.ts'
import { EAST, WHITE, isOrphan } from '../tiles/kinds.ts'
import type { WaitShape } from '../types/hand.ts'
import type { FuItem } from '../types/score.ts'

export function pairFu(kind: number, { seat, round, rules }: Setting): number {
  if (kind === EAST + seat) return seat === round ? rules.doubleWindFu : 2
  return kind === EAST + round || kind >= WHITE ? 2 : 0
}

function setFu(group: number): number {
  return (isOrphan(group & KIND) ? 4 : 2) * (group & OPEN ? 1 : 2) * (isQuad(group) ? 4 : 1)
}

/** A hand's fu, rounded up. Their reasons are added to `items`. */
export function countFu(
  groups: readonly number[],
  wait: WaitShape,
  closed: boolean,
  setting: Setting,
  items: FuItem[],
): number {
  if (groups.length === 13) return 0
  if (groups.length === 7) {
    items.push({ reason: 'seven-pairs', fu: 25 })
    return 25
  }
  const { tsumo } = setting
  const closedRon = closed && !tsumo
  items.push({ reason: 'base', fu: 20 })
  if (closedRon) items.push({ reason: 'closed-ron', fu: 10 })

  let earned = 0
  for (let index = 0; index < groups.length; index++) {
    const group = groups[index]!
    const type = group & TYPE
    const fu = type === RUN ? 0 : type === PAIR ? pairFu(group & KIND, setting) : setFu(group)
    if (fu) items.push({ reason: type === PAIR ? 'pair' : 'set', fu, group: groupOf(group) })
    earned += fu
  }
  if (wait !== 'ryanmen' && wait !== 'shanpon') {
    items.push({ reason: 'wait', fu: 2 })
    earned += 2
  }
  const pinfu = closed && earned === 0
  if (tsumo && !pinfu && (setting.rules.rinshanFu || !setting.rinshan)) {
    items.push({ reason: 'tsumo', fu: 2 })
    earned += 2
  }
  if (!closed && earned === 0) {
    items.push({ reason: 'open-pinfu', fu: 2 })
    earned = 2
  }
  return (closedRon ? 30 : 20) + (((earned + 9) / 10) | 0) * 10
}
