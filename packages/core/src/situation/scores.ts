// The scores and the riichi sticks, which together make what the players began with.
import { error, warning } from '../diagnostics.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { Setting } from './setting.ts'

/** A riichi deposit. */
export const STICK = 1000
/** Nearly all games begin with a multiple of this for each player: 25,000, 30,000, 35,000. */
const USUAL_START = 5000
/** A larger gap is more likely a slip in a score than that many sticks. */
const MOST_UNSTATED_STICKS = 4

const withCommas = (points: number): string => points.toLocaleString('en')

export function totalOf(scores: readonly number[], sticks: number): number {
  return scores.reduce((total, score) => total + score, STICK * sticks)
}

function isStart(total: number, { rules }: Setting): boolean {
  return total === rules.players * rules.startPoints || total % (rules.players * USUAL_START) === 0
}

/** The sticks that the scores lack, where `sticks` is not stated. */
export function sticksMissingFrom(scores: readonly number[], setting: Setting): number {
  for (let sticks = 0; sticks <= MOST_UNSTATED_STICKS; sticks++) {
    if (isStart(totalOf(scores, sticks), setting)) return sticks
  }
  return 0
}

export function checkScoreCount({ scores, rules }: Setting, mistakes: Diagnostic[]): void {
  if (!scores || scores.length === rules.players) return
  const message = `scores needs ${rules.players} numbers, one for each seat from East, and has ${scores.length}.`
  mistakes.push(error('wrong-score-count', 'scores', message))
}

export function checkScores(setting: Setting, scores: readonly number[], diagnostics: Diagnostic[]): void {
  const { sticks, rules } = setting
  const total = totalOf(scores, sticks)
  if (scores.length !== rules.players) return checkScoreCount(setting, diagnostics)
  if (!isStart(total, setting)) diagnostics.push(warning('score-total', 'scores', totalMismatch(total, setting)))
}

export function totalMismatch(total: number, { sticks, rules }: Setting): string {
  return (
    `The scores${sticks > 0 ? ' and the sticks' : ''} total ${withCommas(total)}, but the players began with ` +
    `${withCommas(rules.players * rules.startPoints)}. Check each score, give the riichi sticks on the table with ` +
    'sticks=, or say what each player began with in start-points=.'
  )
}
