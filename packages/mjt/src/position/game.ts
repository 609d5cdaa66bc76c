// A game so far, and what one more hand makes of it.
import { endHand, inferSituation, ruleset, WINDS, type HandResult, type Ruleset } from '@tilemark/core'
import { Options } from '../body/option.ts'
import { ENGLISH } from '../languages/english.ts'
import { changedFor, depositsOf, STICK } from './deposits.ts'
import { NAMES } from './game-options.ts'
import { winOf, type Deal, type EndedHand, type Game, type PastHand, type Position } from './position.ts'
import { RULE_OPTIONS, RULES } from './rule-options.ts'

/** What a tag lacks, as the rest of a sentence that begins with its name. */
export interface Lack {
  readonly lacks: string
}

export function firstDeal({ players, startPoints }: Ruleset): Deal {
  return { round: 'E', roundNumber: 1, honba: 0, sticks: 0, scores: Array<number>(players).fill(startPoints) }
}

/** A list by seat, as it stands once the deal has moved on by some seats. */
export function moved<Item>(bySeat: readonly Item[], seats: number): Item[] {
  return bySeat.map((_, seat) => bySeat.at((seat + seats) % bySeat.length)!)
}

/** How the game stood at the deal of a hand that follows no other. */
function statedDeal(position: Position): Deal | Lack {
  const { replay } = position
  const [situation, all] = replay
    ? [inferSituation(undefined, replay.start), []]
    : [position.situation, depositsOf(position)]
  const { round = 'E', roundNumber, honba = 0, sticks = 0, scores, seat = 'S' } = situation
  const first = firstDeal(ruleset(situation))
  // A winner's own stick may be left out of the scores.
  const paid = sticks < all.length ? all.filter((wind) => wind !== seat) : all
  const before = { sticks: Math.max(0, sticks - paid.length), scores: scores && changedFor(paid, STICK, scores) }
  const mayBeFirst = round === 'E' && (roundNumber ?? 1) === 1 && honba === 0 && before.sticks === 0
  if (mayBeFirst && (before.scores ?? first.scores).join() === first.scores.join()) return first
  if (!roundNumber) return { lacks: "doesn't say which hand of the game it is. Give it a round, as in round=E2." }
  if (!before.scores) return { lacks: "has no scores, and is not a game's first hand. Give it scores=." }
  return { round, roundNumber, honba, sticks: before.sticks, scores: before.scores }
}

function endedHand(position: Position): EndedHand | Lack {
  const { situation, options, game, ryuukyoku, replay } = position
  const { seat, from, tsumo } = situation
  const [win, riichi] = [winOf(position), depositsOf(position)]
  // A tag may go on from a moment of its moves to an end of its own.
  const isOwn = (win ?? ryuukyoku) && (!replay || replay.at !== undefined)
  if (!isOwn && !replay?.ending) {
    const advice = replay
      ? "Finish its moves, and give each winner's hand."
      : 'Give it a win, a value= or a draw with ryuukyoku=.'
    return { lacks: `doesn't say how its hand ended. ${advice}` }
  }
  const start = game?.start ?? statedDeal(position)
  if ('lacks' in start) return start
  if (!isOwn) return { start, ending: replay!.ending! }
  if (ryuukyoku) return { start, ending: { ...ryuukyoku.ending, riichi } }
  if (win!.outcome !== 'win') return { lacks: `is no win: ${ENGLISH.noWins[win!.outcome]}. Mend its hand.` }
  if (!seat && options.has(NAMES)) return { lacks: "doesn't say who won. Give it seat=." }
  if (!tsumo && !from) return { lacks: "doesn't say who dealt in. Give it from=, or tsumo." }

  const earlier = game?.sameDiscard
  const all = WINDS.filter((wind) => riichi.includes(wind) || earlier?.riichi?.includes(wind))
  // The winner takes back a stick of their own that the stated scores never paid.
  const unpaid = game ? 0 : start.sticks + all.length - (situation.sticks ?? 0)
  const deltas = changedFor([seat ?? 'S'], STICK * unpaid, win!.deltas!)
  const wins = [...(earlier?.wins ?? []), { seat: seat ?? 'S', from, deltas }]
  return { start, ending: { type: 'win', wins, riichi: all } }
}

/** Whether the tag shows the end of a hand. */
export function showsAnEnd(position: Position): boolean {
  const { replay, ryuukyoku } = position
  return Boolean(winOf(position) ?? ryuukyoku ?? (replay?.at === undefined && replay?.ending))
}

/** The tag's own hand, as the last of its game so far. Throws the core's `HandError`. */
export function playedHand(position: Position): PastHand | Lack {
  const hand = endedHand(position)
  if ('lacks' in hand) return hand
  const { situation, options, game } = position
  const rules = ruleset(situation)
  const result: HandResult = endHand({ ...rules, ...hand.start }, hand.ending)
  const before = game?.past
  const penalties = moved(result.penalties, 1 - hand.start.roundNumber)
  return {
    ...hand,
    result,
    before,
    count: (before?.count ?? 0) + 1,
    penalties: penalties.map((points, player) => points + (before?.penalties[player] ?? 0)),
    names: options.get(NAMES),
    rules,
    ruleOptions: new Options(options.all.filter(({ option }) => option === RULES || RULE_OPTIONS.includes(option))),
    preset: situation.rules,
  }
}

/** The game after a hand. Once it is over, the players are listed as they sat in its first hand. */
export function gameAfter(past: PastHand): Game {
  const { start, result, names, rules, ruleOptions, preset } = past
  const { scores, sticks, end, next, dealerRepeats } = result
  const seats = end ? 1 - start.roundNumber : Number(!dealerRepeats)
  const { round, roundNumber, honba } = next ?? firstDeal(rules)
  return {
    start: { round, roundNumber, honba, sticks, scores: moved(scores, seats) },
    past,
    end,
    names: names && moved(names, seats),
    rules,
    ruleOptions,
    preset,
  }
}
