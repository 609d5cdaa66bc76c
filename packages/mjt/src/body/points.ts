// Points in thousands, as a game's result and its uma are written.
import type { Ruleset } from '@tilemark/core'
import { fold } from '@tilemark/shared'

const POINTS = /([-+±]?) ?(\d{1,3}(?:\.\d{1,3})?)(?![\d.])/g
const BETWEEN = /^(?:[\s,、/・()[\]]|pts?|p|ポイント)*$/

/** `+59.0, -17.1, ▲47.0, +5.1pt`. */
export function readPointsList(written: string): number[] | undefined {
  const text = fold(written).replace(/[−–▲△]/g, '-')
  if (!BETWEEN.test(text.replace(POINTS, '')) || /\d[-+\d]{4}|\d[-+]/.test(text)) return undefined
  return Array.from(text.matchAll(POINTS), ([, sign, digits]) => (sign === '-' ? -1 : 1) * Number(digits) || 0)
}

export const UMA_WANTED =
  'a number for each place from first, in thousands, which total 0 since the oka is added apart; or two, as in 10-20'

/** `20, 10, -10, -20`, or `10-20` for the same, or `floating`. */
export function readUma(text: string): Ruleset['uma'] | undefined {
  if (fold(text) === 'floating') return 'floating'
  const listed = readPointsList(fold(text).replace(/^([\d.]+) ?[-−–ー~〜] ?([\d.]+)$/, '$1,$2')) ?? []
  const [high, low] = [Math.max(...listed), Math.min(...listed)]
  const uma = listed.length === 2 ? [high, low, 0 - low, 0 - high] : listed
  const descends = uma.every((points, place) => place === 0 || points <= uma[place - 1]!)
  const total = uma.reduce((sum, points) => sum + Math.round(points * 1000), 0)
  return [3, 4].includes(uma.length) && descends && total === 0 ? uma : undefined
}
