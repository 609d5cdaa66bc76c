import type { Score } from '@tilemark/core'
import type { Position } from './position.ts'

export type Json = Record<string, unknown>

export function scoreFields(result: Score): Json {
  if (result.outcome !== 'win') return { noWin: result.outcome, furiten: result.furiten }
  const { han, fu, yakuman, yaku, limit, points, fromDealer, fromNonDealer, total, deltas } = result
  return { score: { han, fu, yakuman, yaku, limit, points, fromDealer, fromNonDealer, total, deltas } }
}

/** The outcome of the win or the kan, whatever the view. */
export function outcomeFields({ score, kans, situation }: Position): Json {
  const verdicts = kans?.map(({ verdict }) => verdict)
  return {
    ...(score && scoreFields(score)),
    ...(verdicts && (situation.kan ? { kan: verdicts[0] } : { kans: verdicts })),
  }
}
