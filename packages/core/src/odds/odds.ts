import { distanceOf } from '../analysis/distance.ts'
import { readAgainst } from '../danger/threats.ts'
import { HandError, error } from '../diagnostics.ts'
import { wrongCount } from '../hand/count-hand.ts'
import { badValue, isCount, isObject } from '../rules/check.ts'
import { orThrow } from '../rules/ruleset.ts'
import { CONTRADICTIONS } from '../situation/contradictions.ts'
import { type CountedPosition, readPosition } from '../situation/position.ts'
import { arrivalField, inRiichi, isWin } from '../situation/setting.ts'
import { notInSanma } from '../situation/three-players.ts'
import { readWind } from '../situation/values.ts'
import type { Counts } from '../tiles/counts.ts'
import { NONE } from '../tiles/kinds.ts'
import type { Diagnostic, Span } from '../types/diagnostic.ts'
import type { Hand } from '../types/hand.ts'
import type { DiscardOdds, OddsOptions, OddsOutcome, OddsPlan, SearchResult, SearchStore } from '../types/odds.ts'
import { ALWAYS_IN_BOUNDS, MAX_DETOURS, MAX_HANDS, MAX_HANDS_BEFORE_CALLS, MAX_HANDS_BEFORE_DETOUR } from './bounds.ts'
import { keysOf } from './keys.ts'
import { withoutReds } from './red-rank.ts'
import { handOn, takeRoom } from './room.ts'
import { searchRows, withMissingRows } from './rows.ts'
import { type Breadth, Search } from './search.ts'
import { type Seats, type Start, startOf } from './start.ts'

/** A few milliseconds of search. */
const HANDS_IN_A_STEP = 1000

function wholeHand({ hand }: CountedPosition): Span {
  return { start: 0, end: hand.text.length }
}

function mistakeIn(position: CountedPosition, detours: unknown, alone: unknown): Diagnostic | undefined {
  const { hand, setting } = position
  if (typeof alone !== 'boolean') return badValue('alone', alone, 'true or false')
  if (!isCount(detours, MAX_DETOURS)) return badValue('detours', detours, '0, 1 or 2')
  if (isWin(setting)) {
    const field = arrivalField(setting)
    return error('conflict', field, `Odds are for a hand that has not won yet. Write draw in place of ${field}.`)
  }
  if (hand.hidden) return error('face-down-tiles', wholeHand(position), 'Odds need every tile face up.')
  if (hand.size < 13) return wrongCount(hand.text, hand.size, 'Odds need 13 or 14')
  if (!setting.turn && (alone || setting.wall === NONE)) {
    return error('missing-turn', 'turn', 'Odds depend on the draws that remain. Add a turn, such as turn=7.')
  }
}

function seatsOf(position: CountedPosition, { against, after, alone }: OddsOptions): Seats | undefined {
  const { hand, setting, tile } = position
  return orThrow((mistakes) => {
    const seats = {
      against: readAgainst(against, position, mistakes),
      after: after === undefined ? setting.seat : readWind(after, { field: 'after', mistakes }),
    }
    if (seats.after === setting.rules.players) mistakes.push(notInSanma('after', 'North seat'))
    if (after !== undefined && (hand.size === 14 || tile !== NONE)) {
      mistakes.push(error('conflict', 'after', 'after is for 13 tiles. With 14, the player is about to discard.'))
    }
    if (alone && against !== undefined) {
      mistakes.push(error('conflict', 'against', 'A player who draws alone has no opponent. Remove against, or alone.'))
    }
    return alone ? undefined : seats
  })
}

function refusalOf(rows: readonly DiscardOdds[] | undefined, position: CountedPosition): Diagnostic | undefined {
  const { setting } = position
  if (!rows) {
    const message = `This hand is too far from tenpai for odds: the search would pass ${MAX_HANDS.toLocaleString('en')} hands, even with no detour. Use a nearer hand, or its acceptance.`
    return error('too-many-hands', wholeHand(position), message)
  }
  if (rows.length === 0) {
    const message = 'This hand is complete, so any discard is a detour. Odds for it need detours=1, and no riichi.'
    return error('complete-hand', wholeHand(position), message)
  }
  if (inRiichi(setting) && rows[0]!.shanten > 0) {
    const fault = rows[0]!.tile ? 'No discard leaves this hand in tenpai' : 'This hand is not tenpai'
    const message = `${fault}. Remove riichi: the odds declare it when it pays.`
    return error('conflict', setting.riichi ? 'riichi' : 'doubleRiichi', message)
  }
}

/** The searches to try, each broader than the last: first with calls, and then with each detour. */
function breadthsOf({ outlook, first, gone, position }: Start, detours: number): Breadth[] {
  const calls = outlook !== undefined
  const isNear = distanceOf(first.map(withoutReds) as Counts, gone, position.hand.goal) <= ALWAYS_IN_BOUNDS
  const breadths = calls && !isNear ? [{ detours: 0, calls: false }] : []
  for (let allowed = isNear ? Math.min(1, detours) : 0; allowed <= detours; allowed++)
    breadths.push({ detours: allowed, calls })
  return breadths
}

/** Searches more and more broadly, and keeps the last search that the bounds allow. */
function* outcomeOf(start: Start, wanted: number, step: number, store?: SearchStore): Generator<void, OddsOutcome> {
  const keys = store && keysOf(start)
  const room = takeRoom()
  const search = new Search(start, room)
  const hands = new Map<string, number>()
  function* searchWith(breadth: Breadth): Generator<void, SearchResult> {
    // A search that passes a bound does so whatever the wins pay, so other rulesets need not try it.
    const name = `${breadth.detours} ${breadth.calls}`
    const [ifTooLarge, ifAnswered] = [`${name} ${keys?.hands}`, `${name} ${keys?.figures}`]
    const found = store?.get(ifTooLarge) ?? store?.get(ifAnswered) ?? (yield* searchRows(search, breadth, step))
    const key = found.rows ? ifAnswered : ifTooLarge
    store?.set(key, found)
    hands.set(key, found.hands)
    return found
  }

  const answered: SearchResult[] = []
  for (const breadth of breadthsOf(start, wanted)) {
    const before = answered.at(-1)?.hands ?? 0
    if (before > (breadth.detours > 0 ? MAX_HANDS_BEFORE_DETOUR : MAX_HANDS_BEFORE_CALLS)) break
    const found = yield* searchWith(breadth)
    if (!found.rows) break
    answered.push(found)
  }
  let rows = answered.at(-1)?.rows
  // Where the calls left no room for a detour, the discards that go back are searched without them.
  if (
    start.outlook &&
    start.discarding &&
    wanted > 0 &&
    rows?.[0]?.detours === 0 &&
    answered[0]!.hands <= MAX_HANDS_BEFORE_DETOUR
  ) {
    rows = withMissingRows(rows, (yield* searchWith({ detours: 1, calls: false })).rows ?? [])
  }
  handOn(room)
  const refusal = refusalOf(rows, start.position)
  return { rows: refusal ? [] : rows!, refusal, hands }
}

function questionOf(hand: string | Hand, options: OddsOptions): [start: Start, detours: number] {
  if (!isObject(options)) throw new HandError([badValue('options', options, 'an object, such as { turn: 7 }')])
  const { detours, alone, against: _against, after: _after, ...situation } = options
  const found: Diagnostic[] = []
  const position = readPosition(hand, situation, found, 2)
  if (!position) throw new HandError(found)
  // Odds rest on scores, so statements that can't both hold are errors.
  const doubt = found.find(({ code }) => CONTRADICTIONS.includes(code))
  const mistake = mistakeIn(position, detours ?? 1, alone ?? false) ?? (doubt && { ...doubt, severity: 'error' })
  if (mistake) throw new HandError([mistake])
  return [startOf(position, seatsOf(position, options)), inRiichi(position.setting) ? 0 : (detours ?? 1)]
}

function* oddsOf(hand: string | Hand, options: OddsOptions, step: number): Generator<void, DiscardOdds[]> {
  const { rows, refusal } = yield* outcomeOf(...questionOf(hand, options), step)
  if (refusal) throw new HandError([refusal])
  return [...rows]
}

/**
 * Each discard's chances of a win and of a deal-in, and its expected points, most points first. With 13 tiles there is
 * one row. It needs a `turn` or a `wall`. A search that would be too large takes fewer detours, as its rows then say.
 * @throws {HandError} also for a hand that is too far from tenpai to search.
 */
export function odds(hand: string | Hand, options: OddsOptions): DiscardOdds[] {
  return oddsOf(hand, options, Infinity).next().value!
}

/**
 * The same as `odds`, for a thread that must stay responsive: each `next()` works for a few milliseconds, and the last
 * returns the rows.
 */
export function oddsInSteps(hand: string | Hand, options: OddsOptions): Generator<void, DiscardOdds[]> {
  return oddsOf(hand, options, HANDS_IN_A_STEP)
}

/**
 * A question for `odds`, for a program that asks many: it can share their searches and count their hands.
 * @throws {HandError} for a mistake in the question. A refusal is a part of the outcome.
 */
export function planOdds(hand: string | Hand, options: OddsOptions): OddsPlan {
  const [start, detours] = questionOf(hand, options)
  return {
    // Riichi may be a reason to refuse.
    key: `${detours} ${start.position.setting.riichi} ${keysOf(start).figures}`,
    outline: () => outcomeOf({ ...start, draws: 0 }, detours, Infinity).next().value!,
    steps: (store = new Map()) => outcomeOf(start, detours, HANDS_IN_A_STEP, store),
  }
}
