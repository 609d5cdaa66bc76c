import { ruleset, type Score } from '@tilemark/core'
import type { View } from '../body/options.ts'
import { WINDS } from '../body/words.ts'
import { judge } from './judge.ts'
import type { Judgement, UnstatedWind } from './types.ts'

const WIND_TILE = /^[1-4]z$/

function scoresOf({ score, progress }: Judgement): Score[] {
  const scores = [score, ...(progress?.waits ?? []).flatMap(({ ron, tsumo }) => [ron, tsumo])]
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
  const scores = view === 'wait-tiles' ? [] : scoresOf(judgement)
  const tiles = [...hand.concealed, ...hand.melds.flatMap((meld) => meld.tiles)]
  if (scores.length === 0 || !tiles.some((tile) => WIND_TILE.test(tile))) return []
  const winds = WINDS.slice(0, ruleset(situation).players)
  return (['seat', 'round'] as const).filter(
    (field) =>
      situation[field] === undefined &&
      winds.some((wind) => {
        const others = scoresOf(judge({ ...judgement, situation: { ...situation, [field]: wind } }, view))
        return others.some((other, index) => differ(other, scores[index]!))
      }),
  )
}
