// Mortal's advice in a report: for each decision of one player, what it rates each action.
import type { Action, Disagreement } from '../game/model.ts'
import type { Round } from '../game/round.ts'
import { fieldsOf, isFields, listOf, Seating, wholeNumber, wrong, type Fields } from './fields.ts'
import { readTile } from './mjai.ts'

/** Nothing for a win, a kan or an abortive draw. */
function actionOf(value: unknown): Action | undefined {
  const { type, pai, consumed } = fieldsOf(value, 'an action')
  if (type === 'none') return { type: 'pass' }
  if (type === 'reach') return { type: 'riichi', tile: undefined }
  if (type === 'dahai') return { type: 'cut', tile: readTile(pai) }
  if (type !== 'chi' && type !== 'pon') return undefined
  return { type, tile: readTile(pai), own: listOf(consumed, 'tiles').map(readTile) }
}

function disagreementIn(entry: Fields, seating: Seating): Disagreement[] {
  const [played, advised] = [actionOf(entry.actual), actionOf(entry.expected)]
  if (entry.is_equal !== false || !played || !advised) return []
  const details = listOf(entry.details, 'the ratings').map((detail) => fieldsOf(detail, 'a rating'))
  const rating = (place: unknown): number => {
    const value = details[wholeNumber(place, 'a place among the ratings')]?.q_value
    return typeof value === 'number' ? value : wrong('a rating', value)
  }
  // After `reach`, the tile that goes with it is a decision of its own.
  const declared = (action: Action): Action =>
    entry.at_self_riichi === true && action.type === 'cut' ? { ...action, type: 'riichi' } : action
  return [
    {
      wall: wholeNumber(entry.tiles_left, 'the tiles left'),
      after: seating.seat(entry.last_actor),
      played: declared(played),
      advised: declared(advised),
      cuts: details
        .map(({ action }) => actionOf(action))
        .flatMap((action) => (action?.type === 'cut' && action.tile) || []),
      loss: rating(0) - rating(entry.actual_index),
    },
  ]
}

/** Gives each round the part of the review that is about it. */
export function readAdvice({ review, player_id: chair, engine }: Fields, rounds: readonly Round[]): void {
  if (engine !== 'Mortal' || !isFields(review) || !Array.isArray(review.kyokus) || typeof chair !== 'number') return
  const reviewed = review.kyokus.filter(isFields)
  for (const round of rounds) {
    const { wind, number, honba, hands } = round.deal
    const { entries = [] } = reviewed.find((one) => one.kyoku === 4 * wind + number - 1 && one.honba === honba) ?? {}
    const seating = new Seating(hands.length, number - 1)
    const disagreements = (): Disagreement[] =>
      listOf(entries, 'the decisions').flatMap((entry) => disagreementIn(fieldsOf(entry, 'a decision'), seating))
    round.advice = { seat: seating.seat(chair), disagreements }
  }
}
