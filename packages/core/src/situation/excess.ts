// More of something than a table has.
import type { CountedHand } from '../hand/count-hand.ts'
import { spanOfFace } from '../hand/locate.ts'
import { warning } from '../diagnostics.ts'
import { faceName, faceOf } from '../notation/faces.ts'
import { digitAt, paired } from '../tiles/counts.ts'
import { isQuad } from '../tiles/groups.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import { contradiction } from './contradictions.ts'
import { meldsOf } from './others.ts'
import { type Setting, inRiichi, isWin } from './setting.ts'
import type { Shown } from './shown.ts'

/** The first, and one for each of four kans. */
const MAX_INDICATORS = 5

function findExcessReds(hand: CountedHand, setting: Setting, reds: number, shown: Shown, found: Diagnostic[]): void {
  const allowed = setting.rules.redFivesPerSuit
  for (let suit = 0; suit < 3; suit++) {
    const count = digitAt(shown.reds, suit)
    if (count <= allowed) continue
    const red = faceOf(suit, 0)
    const where = digitAt(hand.reds, suit) > allowed ? spanOfFace(hand, (face) => face === red) : shown.lastRed!
    const message =
      `This makes ${count} of ${faceName(red)}, and these rules have ${allowed}. ` +
      `Write ${faceName(red + 5)} for a plain five, or set red-fives-per-suit=${count}.`
    found.push(contradiction(isWin(setting) && digitAt(reds, suit) > 0, 'too-many-red-fives', where, message))
  }
}

function findExcessBonus(hand: CountedHand, setting: Setting, found: Diagnostic[]): void {
  const { dora, doraIndicator, ura, uraIndicator, rules } = setting
  const doraCount = dora.length + doraIndicator.length
  const uraCount = ura.length + uraIndicator.length
  const uraField = uraIndicator.length > 0 ? 'uraIndicator' : 'ura'
  const tooMany = (counts: boolean, field: string, message: string): void =>
    void found.push(contradiction(counts && isWin(setting), 'too-many-indicators', field, message))
  const overFive = (count: number): string =>
    `A table has at most ${MAX_INDICATORS} indicators, the first and one for each kan, and this makes ${count}. Remove some.`

  if (doraCount > MAX_INDICATORS)
    tooMany(true, doraIndicator.length > 0 ? 'doraIndicator' : 'dora', overFive(doraCount))
  const countsUra = rules.uraDora && inRiichi(setting)
  if (uraCount > MAX_INDICATORS) tooMany(countsUra, uraField, overFive(uraCount))
  else if (doraIndicator.length > 0 && uraCount > doraCount) {
    const message = `An ura indicator lies under each dora indicator, and this makes ${uraCount} under ${doraCount}. Remove one, or add the kan's indicator to dora-indicator=.`
    tooMany(countsUra, uraField, message)
  }

  // A kan by another player may explain a second dora, so this is no error.
  if (dora.length === 0 || doraIndicator.length === 0) return
  const othersKans = setting.others.flatMap(meldsOf).filter(({ tiles }) => tiles.length === 4)
  const kans = Math.max(setting.kans, hand.melds.filter(isQuad).length + othersKans.length)
  if (doraCount <= kans + 1) return
  const message = `No indicator points to ${faceName(dora[0]!)}, so it counts as a further dora, which takes a kan. Keep one of dora= and dora-indicator=, or say kans=${doraCount - 1}.`
  found.push(warning('dora-without-indicator', 'dora', message))
}

/** `reds` are the hand's red fives with the winning or drawn tile. */
export function findExcess(hand: CountedHand, setting: Setting, reds: number, shown: Shown, found: Diagnostic[]): void {
  const { rules, dora, doraIndicator, ura, uraIndicator } = setting
  if (paired(shown.reds) && rules.redFives) findExcessReds(hand, setting, reds, shown, found)
  const hasSeveral = dora.length + doraIndicator.length > 1 || ura.length + uraIndicator.length > 1
  if (hasSeveral && rules.kanDora) findExcessBonus(hand, setting, found)
}
