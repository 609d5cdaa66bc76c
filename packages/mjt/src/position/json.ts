import { compareTiles, parseTiles, writeTiles, type Score, type Settlement, type Win } from '@tilemark/core'
import { asDrawn, writeFace } from '../layout.ts'
import { winOf, type Position } from './position.ts'

export type Json = Record<string, unknown>

export function scoreFields(result: Score | Settlement): Json {
  if (result.outcome !== 'win') return { noWin: result.outcome, furiten: result.furiten }
  const { han, fu, yakuman, yaku, limit, points, fromDealer, fromNonDealer, total, deltas } = result as Win
  return { score: { han, fu, yakuman, yaku, limit, points, fromDealer, fromNonDealer, total, deltas } }
}

/** The outcome of the win or the kan, whatever the view. */
export function outcomeFields(position: Position): Json {
  const { kans, situation, placement, maybeFuriten } = position
  const score = winOf(position)
  const verdicts = kans?.map(({ verdict }) => verdict)
  return {
    ...(score && scoreFields(score)),
    ...(maybeFuriten && { maybeFuriten }),
    ...(placement && { placement: { scores: placement.scores, place: placement.place } }),
    ...(verdicts && (situation.kan ? { kan: verdicts[0] } : { kans: verdicts })),
  }
}

/** The hand and the river after all steps. */
export function handFields({ hand, situation: { draw, discards } }: Position): Json {
  if (!hand) return {}
  const drawn = draw && hand.size % 3 === 1 ? [draw] : []
  const river = discards ? asDrawn(parseTiles(discards).tiles) : []
  return { hand: writeTiles([...hand.concealed, ...drawn].sort(compareTiles)), river: river.map(writeFace).join(' ') }
}
