import type { Score, Settlement } from '@tilemark/core'
import type { WinJson } from '../json.ts'

export function scoreFields(result: Score | Settlement): WinJson {
  if (result.outcome !== 'win') return { noWin: result.outcome, furiten: result.furiten }
  const { han, fu, yakuman, yaku, limit, points, fromDealer, fromNonDealer, total, deltas } = result
  return { score: { han, fu, yakuman, yaku, limit, points, fromDealer, fromNonDealer, total, deltas } }
}
