// A round as the deal and the moves of a tag, played as a page will play them.
import {
  checkSituation,
  compareTiles,
  endHand,
  HandError,
  replay,
  ruleset,
  WINDS,
  writeMoves,
  writeTiles,
} from '@tilemark/core'
import type { DealtHand, EndWord, HandResult, Replay, WrittenMove } from '@tilemark/core'
import { historyOf } from '../game/history.ts'
import { seatsAfterDiscarder, type Deal, type Rules } from '../game/model.ts'
import type { Round } from '../game/round.ts'
import { HIDDEN } from '../game/tiles.ts'
import { isShown } from '../tags/score-win.ts'

type Words = readonly WrittenMove<EndWord>[]

export interface PlayedHand {
  readonly round: Round
  /** At the deal. Absent where the record has none, or they don't total what the players began with. */
  readonly scores: readonly number[] | undefined
  /** The hands and the indicators. */
  readonly tiles: DealtHand
  readonly moves: string
  /** Absent if the rules refuse a move. A draw that they refuse is left out of the moves. */
  readonly played?: Replay
  /** Why they do. */
  readonly refusal?: string
  /** Absent too where the moves have no ending, or the record no scores. */
  readonly result?: HandResult
  /** Whether the record has the scores of `result` too. Absent where it has none. */
  readonly agrees?: boolean
}

const HAND_FIELDS = ['eastHand', 'southHand', 'westHand', 'northHand']
const STICK = 1000

const same = (one: readonly number[], other: readonly number[] | undefined): boolean => String(one) === String(other)

function tilesOf({ deal, wins, table }: Round, rules: Rules): DealtHand {
  const hands = deal.hands.map(
    (hand) => hand.some((tile) => tile !== HIDDEN) && writeTiles(hand.toSorted(compareTiles)),
  )
  const { uraDora, kanDora } = ruleset(rules)
  const ura = wins.find(({ stated }) => table.players[stated.seat]!.riichi && stated.ura.length > 0)?.stated.ura
  return {
    ...Object.fromEntries(hands.flatMap((hand, seat) => (hand ? [[HAND_FIELDS[seat]!, hand]] : []))),
    doraIndicator: deal.indicator,
    ...(ura && uraDora && { uraIndicator: writeTiles(ura.slice(0, kanDora ? table.indicators.length : 1)) }),
  }
}

function winWords({ wins, table }: Round): Words {
  const inTurn = wins.toSorted((one, other) => seatsAfterDiscarder(one.stated) - seatsAfterDiscarder(other.stated))
  return inTurn.map((win) => {
    const { seat, from } = win.stated
    const shows = isShown(win) && table.players[seat]!.hand.includes(HIDDEN)
    return { type: seat === from ? 'tsumo' : 'ron', seat, ...(shows && { tiles: [...win.hand, win.tile] }) }
  })
}

/**
 * The ways in which a draw may have come about, the plainest first. Some formats give a draw nothing but its payments,
 * so those and the next deal pick among them.
 */
function* drawWords({ table: { last, players }, drawDeltas, scoresAfter }: Round): Generator<Words> {
  if (last?.type === 'draw') {
    yield [{ type: 'nine terminals', seat: last.seat }]
    return
  }
  const seats = [...players.keys()]
  const isHidden = (seat: number): boolean => players[seat]!.hand.includes(HIDDEN)
  const tripleRon = seats.filter((seat) => seat !== last?.seat).map((seat) => ({ type: 'ron' as const, seat }))
  yield [{ type: 'ryuukyoku' }]
  if (drawDeltas ?? scoresAfter) {
    const unsure = seats.filter((seat) => !players[seat]!.riichi)
    const sets = unsure.reduce<number[][]>((all, seat) => all.flatMap((set) => [set, [...set, seat]]), [[]])
    if (!seats.some(isHidden) && seats.length === 4) yield tripleRon
    // A set holds the hidden hands that were tenpai, and the open ones that were paid as noten.
    for (const set of sets.sort((one, other) => one.length - other.length)) {
      const stated = unsure.filter((seat) => isHidden(seat) || set.includes(seat))
      const type = (seat: number): EndWord => (isHidden(seat) && set.includes(seat) ? 'tenpai' : 'noten')
      yield [{ type: 'ryuukyoku' }, ...stated.map((seat) => ({ type: type(seat), seat }))]
    }
  }
  if (seats.length === 4) yield tripleRon
}

/** Whether the record's scores after a round are the result's: by its payments, or by what follows it. */
function isAgreed(round: Round, { ending }: Replay, { scores }: HandResult): boolean | undefined {
  const payments = round.ending === 'win' ? round.wins.map(({ stated }) => stated.deltas) : [round.drawDeltas]
  const paid = (seat: number): number =>
    payments.reduce((sum, deltas) => sum + deltas![seat]!, round.scores![seat]!) -
    (ending!.riichi!.includes(WINDS[seat]!) ? STICK : 0)
  const byPayments = payments.includes(undefined) ? undefined : scores.map((_, seat) => paid(seat))
  return (byPayments ?? round.scoresAfter) && (same(scores, byPayments) || same(scores, round.scoresAfter))
}

/** The name of an abortive draw or a nagashi mangan says more than `ryuukyoku` does. */
function named(words: Words, { abort, ending }: Replay): Words {
  if (abort && abort !== 'triple ron' && abort !== 'nine terminals') return [{ type: abort }]
  if (ending?.type !== 'nagashi-mangan') return words
  return [...words, ...ending.seats.map((wind) => ({ type: 'nagashi mangan' as const, seat: WINDS.indexOf(wind) }))]
}

/** Whether the next deal is the one that a result leads to, the scores aside. */
export function leadsTo({ next }: HandResult, { wind, number, honba }: Deal): boolean {
  return next?.round === WINDS[wind] && next?.roundNumber === number && next.honba === honba
}

export function playHand(round: Round, rules: Rules, next: Round | undefined): PlayedHand {
  const { start, events: recorded } = historyOf(round, rules)
  // The record may name a hidden seat's winning draw only in its result.
  const won = round.wins.find(({ stated }) => stated.seat === stated.from)
  const events = won ? recorded.with(-1, { type: 'draw', seat: won.stated.seat, tile: won.tile }) : recorded
  const tiles = tilesOf(round, rules)
  const isOffTotal = checkSituation({ ...rules, ...start }).some(({ code }) => code === 'score-total')
  const scores = isOffTotal ? undefined : start.scores
  const endingIn = (words: Words): PlayedHand => {
    const moves = writeMoves([...events, ...words])
    try {
      const played = replay(moves, { ...rules, ...start, scores, ...tiles })
      const result = played.ending && scores && endHand(played.start, played.ending)
      const agrees = result && isAgreed(round, played, result)
      const better = named(words, played)
      return {
        round,
        scores,
        tiles,
        moves: better === words ? moves : writeMoves([...events, ...better]),
        played,
        result,
        agrees,
      }
    } catch (thrown) {
      if (thrown instanceof HandError) return { round, scores, tiles, moves, refusal: thrown.message }
      throw thrown
    }
  }
  // An editor takes any hand for a win. Such a round ends with its last move.
  const isTyped = round.wins.some(({ stated }) => stated.edited)
  if (round.ending !== 'draw') {
    const hand = endingIn(winWords(round))
    return hand.refusal && isTyped ? endingIn([]) : hand
  }

  const fit = ({ played, agrees, result }: PlayedHand): number =>
    played ? 1 + 2 * Number(agrees !== false) + Number(!next || !result || leadsTo(result, next.deal)) : 0
  let best: PlayedHand | undefined
  for (const words of drawWords(round)) {
    const hand = endingIn(words)
    if (!best || fit(hand) > fit(best)) best = hand
    if (fit(best) === 4) break
  }
  return best!.played ? best! : { ...endingIn([]), refusal: best!.refusal }
}
