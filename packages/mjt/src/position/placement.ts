import { HandError, notenPayments, placement, ruleset, type Wind } from '@tilemark/core'
import { winOf, type Position } from './position.ts'

function refuse(field: string, message: string): never {
  throw new HandError([{ severity: 'error', code: 'conflict', field, message }])
}

/** Each seat's change at an exhaustive draw, if the tag states one. */
function drawDeltas(position: Position): readonly number[] | undefined {
  const tenpai = position.options.get('ryuukyoku')?.value as readonly Wind[] | undefined
  if (!tenpai) return undefined
  const rules = ruleset(position.situation)
  if (winOf(position)) refuse('ryuukyoku', 'ryuukyoku= is a hand that nobody won. Remove it, or the win.')
  if (rules.players === 3 && tenpai.includes('N')) refuse('ryuukyoku', 'Three-player rules have no North seat.')
  return notenPayments({ ...rules, tenpai })
}

/** The position with the scores after its win or its draw, where it has both. Throws the core's `HandError`. */
export function withPlacement(position: Position): Position {
  const { situation, options } = position
  const win = winOf(position)
  const deltas = drawDeltas(position) ?? win?.deltas
  if (!situation.scores) return position
  if (deltas) return { ...position, placement: { ...placement(situation, deltas), deltas } }
  // Scores that came by @name may be no part of what this tag asks.
  if (win?.outcome === 'win' && !options.get('scores')!.inherited) {
    refuse('scores', 'The scores after a ron depend on who dealt in. Add from=, as in from=W.')
  }
  return position
}
