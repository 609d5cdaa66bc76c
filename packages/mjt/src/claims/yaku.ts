import type { Situation, Win, YakuId } from '@tilemark/core'
import type { Position } from '../position/position.ts'
import { BONUS_TILES, yakuEntries } from '../report/score-text.ts'
import { defineClaim, type Finding } from './claim.ts'
import { aboutScore, LACKS_WIN } from './parts/findings.ts'
import { readYakuList, type ClaimedYaku } from './parts/yaku-list.ts'

const DRAGONS: readonly YakuId[] = ['haku', 'hatsu', 'chun']
const VALUE_TRIPLETS: readonly YakuId[] = [...DRAGONS, 'seat-wind', 'round-wind']

/** What `yaku=` should say of a win. */
export function yakuListText(win: Win): string {
  return yakuEntries(win)
    .map(([id, han]) => (BONUS_TILES.includes(id) ? `${id} ${han}` : id))
    .join(', ')
}

/** The yaku that a wind's name, or `yakuhai`, may stand for. */
export function meanings(
  yaku: ClaimedYaku['yaku'],
  { seat = 'S', round = 'E', kita }: Situation,
): readonly YakuId[] | undefined {
  if (yaku === 'yakuhai') return VALUE_TRIPLETS
  if (yaku === 'dragon') return DRAGONS
  const [, role, wind] = /^(?:(.+):)?([ESWN])$/.exec(yaku) ?? []
  if (!wind) return undefined
  // With three players nobody sits North, and its name stands for the Norths set aside.
  const holders = { 'seat-wind': seat, 'round-wind': round, kita: kita && 'N' }
  return (['seat-wind', 'round-wind', 'kita'] as const).filter((id) => holders[id] === wind && (role ?? id) === id)
}

function matches(list: readonly ClaimedYaku[], win: Win, situation: Situation): boolean {
  const unclaimed = new Map(yakuEntries(win))
  // Exact names go first and `yakuhai` last, so that a loose name takes only what the others left.
  const looseness = (yaku: ClaimedYaku['yaku']): number => meanings(yaku, situation)?.length ?? 0
  const names = [...new Set(list.map(({ yaku }) => yaku))].sort((one, other) => looseness(one) - looseness(other))
  for (const name of names) {
    const mentions = list.filter(({ yaku }) => yaku === name)
    const ids = (meanings(name, situation) ?? [name as YakuId]).filter((id) => unclaimed.has(id))
    const han = ids.reduce((sum, id) => sum + unclaimed.get(id)!, 0)
    // A name alone says nothing of its han; "dora, dora" and "dora 2" do.
    const counted = mentions.length > 1 || mentions[0]!.han !== undefined
    const claimedHan = mentions.reduce((sum, mention) => sum + (mention.han ?? 1), 0)
    if (counted ? claimedHan !== han : ids.length === 0) return false
    if ((name === 'yakuhai' || name === 'dragon') && !counted && han > 1) return false
    if (mentions.length > 1 && ids.length === 1 && !BONUS_TILES.includes(ids[0]!)) return false
    for (const id of ids) unclaimed.delete(id)
  }
  return unclaimed.size === 0
}

function checkYaku(list: readonly ClaimedYaku[], { score, situation }: Position): Finding {
  if (!score) return LACKS_WIN
  if (score.outcome !== 'win') {
    const finding = aboutScore(score.outcome === 'no-yaku' && list.every(({ han }) => han === 0), score)
    return { ...finding, correction: score.outcome === 'no-yaku' ? 'none' : undefined }
  }
  const correction = yakuListText(score)
  const withHan = list.some(({ yaku, han }) => han !== undefined && !BONUS_TILES.includes(yaku as YakuId))
  const actual = withHan
    ? yakuEntries(score)
        .map((entry) => entry.join(' '))
        .join(', ')
    : correction
  return { holds: matches(list, score, situation), truth: `the yaku are ${actual}`, correction }
}

export const yakuClaim = defineClaim({
  example: 'yaku=riichi, pinfu, dora 2',
  summary: 'Claims the whole list of yaku',
  read: (value, _option, problems) => readYakuList(value, problems),
  uses: () => ['win'],
  check: checkYaku,
  suggest: ({ score }) => (score?.outcome === 'win' ? yakuListText(score) : undefined),
})
