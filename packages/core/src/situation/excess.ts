// Warnings: more of something than a table has. It all counts, as it is written.
import { warning } from '../diagnostics.ts'
import type { CountedHand } from '../hand/count-hand.ts'
import { spanOfFace } from '../hand/locate.ts'
import { faceName, faceOf } from '../notation/faces.ts'
import { digitAt, paired } from '../tiles/counts.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { Setting } from './setting.ts'
import type { Shown } from './shown.ts'

/** The first, and one for each of four kans. */
const MAX_INDICATORS = 5

function tooManyIndicators(field: string, count: number): Diagnostic {
  const message = `A table has at most ${MAX_INDICATORS} indicators, the first and one for each kan, and this makes ${count}.`
  return warning('too-many-indicators', field, `${message} They are all counted.`)
}

function findExcessReds(hand: CountedHand, allowed: number, shown: Shown, diagnostics: Diagnostic[]): void {
  for (let suit = 0; suit < 3; suit++) {
    const count = digitAt(shown.reds, suit)
    if (count <= allowed) continue
    const red = faceOf(suit, 0)
    const where = digitAt(hand.reds, suit) > allowed ? spanOfFace(hand, (face) => face === red) : shown.lastRed!
    const message =
      `This makes ${count} of ${faceName(red)}, and these rules have ${allowed}. ` +
      `Write ${faceName(red + 5)} for a plain five, or set red-fives-per-suit=${count}.`
    diagnostics.push(warning('too-many-red-fives', where, message))
  }
}

export function findExcess(hand: CountedHand, setting: Setting, shown: Shown, diagnostics: Diagnostic[]): void {
  const { rules, dora, doraIndicator, ura, uraIndicator } = setting
  if (paired(shown.reds) && rules.redFives) findExcessReds(hand, rules.redFivesPerSuit, shown, diagnostics)
  if (!rules.kanDora) return
  const doraCount = dora.length + doraIndicator.length
  const uraCount = ura.length + uraIndicator.length
  if (doraCount > MAX_INDICATORS)
    diagnostics.push(tooManyIndicators(doraIndicator.length ? 'doraIndicator' : 'dora', doraCount))
  if (uraCount > MAX_INDICATORS)
    diagnostics.push(tooManyIndicators(uraIndicator.length ? 'uraIndicator' : 'ura', uraCount))
}
