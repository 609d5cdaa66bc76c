import { ruleset, score, type Score, type Situation } from '@tilemark/core'
import type { View } from '../body/options.ts'
import { WINDS } from '../body/words.ts'
import { valuedWaits } from './judge.ts'
import type { Judgement, UnstatedWind } from './types.ts'

const WIND_TILE = /^[1-4]z$/

/** The scores that a judgement shows, worked out again in another situation. */
function scoresIn(situation: Situation, { hand, waiting, score: won, progress }: Judgement): Score[] {
  const waits = progress ? valuedWaits(waiting!, situation) : []
  const scores = [won && score(hand, situation), ...waits.flatMap(({ ron, tsumo }) => [ron, tsumo])]
  return scores.filter((found) => found !== undefined)
}

// Points are left out: they always depend on who deals, and the view says which seat it assumed.
function differ(one: Score, other: Score): boolean {
  if (one.outcome === 'impossible' || other.outcome === 'impossible') return false
  return one.outcome !== other.outcome || one.han !== other.han || (one.fu !== other.fu && !one.yakuman)
}

/** The winds that nobody stated, though another value would change the han, the fu or whether the hand wins. */
export function assumedWinds(judgement: Judgement, view: View): UnstatedWind[] {
  const { hand, situation } = judgement
  const tiles = [...hand.concealed, ...hand.melds.flatMap((meld) => meld.tiles)]
  const stated = situation.seat !== undefined && situation.round !== undefined
  if (stated || view === 'wait-tiles' || !tiles.some((tile) => WIND_TILE.test(tile))) return []
  const scores = scoresIn(situation, judgement)
  const winds = WINDS.slice(0, ruleset(situation).players)
  return (['seat', 'round'] as const).filter(
    (field) =>
      situation[field] === undefined &&
      winds.some((wind) => {
        const others = scoresIn({ ...situation, [field]: wind }, judgement)
        return others.some((other, index) => differ(other, scores[index]!))
      }),
  )
}
