import { bestReading } from '../scoring/best-reading.ts'
import { NO_BONUS } from '../scoring/facts.ts'
import { readingsOf } from '../scoring/readings.ts'
import type { CountedPosition } from '../situation/position.ts'
import { type Counts, plus, sum } from '../tiles/counts.ts'
import { QUAD, TRIPLET, groupOf } from '../tiles/groups.ts'
import { nameOf } from '../tiles/kinds.ts'
import type { KanVerdict } from '../types/analysis.ts'
import type { YakuId } from '../types/score.ts'
import { completions } from './waits.ts'

type Evidence = Pick<KanVerdict, 'reason' | 'waitsBefore' | 'waitsAfter' | 'lostReading' | 'lostYaku'>

/** The waits of some concealed tiles that the kan test compares. */
function comparedWaits(position: CountedPosition, held: Counts, melded: Counts): number[] {
  return completions(held, position.setting.rules.fifthCopyInKan ? undefined : melded)
}

function yakuOnWin(
  { setting }: CountedPosition,
  held: Counts,
  melded: Counts,
  melds: readonly number[],
  win: number,
): YakuId[] {
  const concealed = plus(held, win, 1)
  const hand = { setting, tiles: sum(concealed, melded), win, melds: melds.length, closed: true, bonus: NO_BONUS }
  const best = bestReading(readingsOf(concealed, melds), hand)
  return Object.keys(best?.yaku ?? {}) as YakuId[]
}

/** Tests a closed kan of the drawn tile in riichi. `before` are the concealed tiles as riichi fixed them. */
export function testKanInRiichi(position: CountedPosition, before: Counts, kind: number): Evidence {
  const { melds, melded, size, hidden } = position.hand
  const test = position.setting.rules.kanInRiichi
  const after = plus(before, kind, -3)
  const meldedAfter = plus(melded, kind, 4)
  const waitsBefore = comparedWaits(position, before, melded)
  const waitsAfter = comparedWaits(position, after, meldedAfter)
  const compared = { waitsBefore: waitsBefore.map(nameOf), waitsAfter: waitsAfter.map(nameOf) }

  // A kan can end waits but never add one, since its triplet was there before.
  const lostWait = waitsBefore.find((wait) => !waitsAfter.includes(wait))
  const suspects = lostWait !== undefined ? [lostWait] : test === 'waits' ? [] : waitsBefore
  for (const wait of suspects) {
    const readings = readingsOf(plus(before, wait, 1), melds)
    const lost = readings.find((reading) => wait === lostWait || !reading.includes(kind | TRIPLET))
    if (!lost) continue
    const lostReading = { tile: nameOf(wait), groups: lost.map(groupOf) }
    return { reason: wait === lostWait ? 'changes-waits' : 'changes-reading', ...compared, lostReading }
  }

  for (const wait of test === 'readings-and-yaku' && size >= 13 && !hidden ? waitsBefore : []) {
    const kept = yakuOnWin(position, after, meldedAfter, [...melds, kind | QUAD], wait)
    const yaku = yakuOnWin(position, before, melded, melds, wait).filter((id) => !kept.includes(id))
    if (yaku.length > 0) return { reason: 'loses-yaku', ...compared, lostYaku: { tile: nameOf(wait), yaku } }
  }
  return compared
}
