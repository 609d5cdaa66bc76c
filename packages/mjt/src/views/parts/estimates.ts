// Estimates in words, each rounded to what its model can support.
import { ruleset, type Situation } from '@tilemark/core'
import type { Phrases } from '../../languages/phrases.ts'
import type { Danger } from '../../position/safety.ts'
import { signedPoints } from '../../report/seats.ts'

/** Only what is certain reads as 100% or 0%. */
export function percent(chance: number, decimals: number = 0): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`
  const [rounded, least] = [(100 * chance).toFixed(decimals), 10 ** -decimals]
  return Number(rounded) === 0 ? `<${least}%` : Number(rounded) === 100 ? `>${100 - least}%` : `${rounded}%`
}

export function dangerText({ chance, isSafe }: Danger): string {
  return percent(isSafe ? 0 : chance || Number.MIN_VALUE)
}

/** To the nearest 100, or the nearest 50 below 1,000. */
export function roughPoints(points: number): string {
  const step = Math.abs(points) < 1000 ? 50 : 100
  return signedPoints(step * Math.round(points / step) + 0)
}

/** What the chances of dealing in assume. */
export function dangerNote(situation: Situation, say: Phrases): string {
  return say.danger.assumes + (ruleset(situation).players === 3 ? say.danger.fourPlayers : '')
}
