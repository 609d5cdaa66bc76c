import type { Situation, Win, YakuId } from '@tilemark/core'
import { meanings, readYakuList, type ClaimedYaku } from '../body/yaku-list.ts'
import { BONUS_TILES } from '../languages/yaku-names.ts'
import type { Position } from '../position/position.ts'
import { yakuEntries } from '../report/score-text.ts'
import { defineClaim, type Finding } from './claim.ts'
import { aboutScore, LACKS_WIN } from './parts/findings.ts'

/** What `yaku=` should say of a win. */
export function yakuListText(win: Win): string {
  return yakuEntries(win)
    .map(([id, han]) => (BONUS_TILES.includes(id) ? `${id} ${han}` : id))
    .join(', ')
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
