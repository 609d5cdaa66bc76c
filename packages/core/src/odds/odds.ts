import { HandError, error } from '../diagnostics.ts'
import { wrongCount } from '../hand/count-hand.ts'
import { SUITS } from '../notation/faces.ts'
import { badValue, isCount } from '../rules/check.ts'
import { type Position, requirePosition } from '../situation/position.ts'
import { arrivalField, inRiichi, isWin } from '../situation/setting.ts'
import { NONE } from '../tiles/kinds.ts'
import type { Diagnostic, Span } from '../types/diagnostic.ts'
import type { Hand } from '../types/hand.ts'
import type { DiscardOdds, OddsOptions } from '../types/odds.ts'
import { MAX_DETOURS, MAX_HANDS, MAX_HANDS_BEFORE_DETOUR, TooLarge } from './bounds.ts'
import { POINTS, TENPAI, WIN, figureOf } from './curves.ts'
import { resetPayments } from './payments.ts'
import { RED } from './red-rank.ts'
import { type Searched, resetSearch, search } from './search.ts'
import { type Start, startOf } from './start.ts'
import { resetSuits } from './suits.ts'

function wholeHand({ hand }: Position): Span {
  return { start: 0, end: hand.text.length }
}

function mistakeIn(position: Position, detours: unknown): Diagnostic | undefined {
  const { hand, setting, tile } = position
  if (!isCount(detours, MAX_DETOURS)) return badValue('detours', detours, '0, 1 or 2')
  if (isWin(setting)) {
    const field = arrivalField(setting)
    return error('conflict', field, `Odds are for a hand that has not won yet. Write draw in place of ${field}.`)
  }
  if (hand.hidden) return error('face-down-tiles', wholeHand(position), 'Odds need every tile face up.')
  if (hand.size !== 14 && (hand.size !== 13 || tile === NONE)) {
    return wrongCount(hand.text, hand.size, 'Odds need 14, or 13 and a draw')
  }
  if (!setting.turn)
    return error('missing-turn', 'turn', 'Odds depend on the draws that remain. Add a turn, such as turn=7.')
}

/** The search keeps seven digits. Rounded to fewer, discards that are as good compare equal. */
function rowOf({ index, rank, shanten, curve }: Searched, draws: number, detours: number): DiscardOdds {
  const chance = (figure: number, left: number): number =>
    Math.min(1, Math.round(1e6 * figureOf(curve, left, figure)) / 1e6)
  const winByTurn: number[] = []
  for (let left = draws; left >= 0; left--) winByTurn.push(chance(WIN, left))
  return {
    tile: (rank === RED ? 0 : rank + 1) + SUITS[index]!,
    shanten,
    tenpai: chance(TENPAI, draws),
    win: winByTurn[0]!,
    points: Math.round(100 * figureOf(curve, draws, POINTS)) / 100,
    winByTurn,
    detours,
  }
}

/** The rows with the most detours, up to those wanted, that the bounds allow: nothing if even none pass them. */
function rowsWithinBounds(start: Start, wanted: number): DiscardOdds[] | undefined {
  let rows: DiscardOdds[] | undefined
  resetSuits(start)
  resetPayments(start.position)
  try {
    for (let detours = 0, hands = 0; detours <= wanted && hands <= MAX_HANDS_BEFORE_DETOUR; detours++) {
      const found = search(start, detours)
      rows = found.discards.map((discard) => rowOf(discard, start.draws, detours))
      hands = found.hands
    }
  } catch (thrown) {
    if (!(thrown instanceof TooLarge)) throw thrown
  }
  // Lets go of the tables that have grown.
  resetSearch(start)
  return rows
}

/**
 * Each discard's chance of tenpai, chance of a win and expected points, most points first. It needs 14 tiles, or 13
 * and `draw`, and a `turn`. A search that would be too large takes fewer detours, as its rows then say.
 * @throws {HandError} also for a hand that is too far from tenpai to search.
 */
export function odds(hand: string | Hand, options: OddsOptions): DiscardOdds[] {
  const { detours, ...situation } = options ?? {}
  const position = requirePosition(hand, situation, 2)
  const mistake = mistakeIn(position, detours ?? 1)
  if (mistake) throw new HandError([mistake])
  const locked = inRiichi(position.setting)

  const rows = rowsWithinBounds(startOf(position), locked ? 0 : (detours ?? 1))

  const refuse = (code: string, where: Span | string, message: string): HandError =>
    new HandError([error(code, where, message)])
  if (!rows) {
    const message = `This hand is too far from tenpai for odds: the search would pass ${MAX_HANDS.toLocaleString('en')} hands, even with no detour. Use a nearer hand, or its acceptance.`
    throw refuse('too-many-hands', wholeHand(position), message)
  }
  if (rows.length === 0)
    throw refuse(
      'complete-hand',
      wholeHand(position),
      'This hand is complete, so any discard is a detour. Odds for it need detours=1, and no riichi.',
    )
  if (locked && rows[0]!.shanten > 0) {
    throw refuse(
      'conflict',
      position.setting.riichi ? 'riichi' : 'doubleRiichi',
      'No discard leaves this hand in tenpai. Remove riichi: the odds declare it when it pays.',
    )
  }
  return rows.sort((a, b) => b.points - a.points || b.win - a.win || b.tenpai - a.tenpai || a.shanten - b.shanten)
}
