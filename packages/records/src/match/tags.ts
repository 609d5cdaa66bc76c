// The tags of a whole game: each hand with the record's result as its claims, and then the standings.
import { writeNames } from '@tilemark/core'
import { codeOf, titleOf, type Rules } from '../game/model.ts'
import type { Round } from '../game/round.ts'
import { HIDDEN } from '../game/tiles.ts'
import { claimsOf } from '../tags/claims.ts'
import { bodyOf, optionsOf, ruleOptions, type Options } from '../tags/notation.ts'
import type { ScoredWin } from '../tags/score-win.ts'
import type { MatchHand, MatchOptions, RecordedMatch, RecordedRound } from '../types.ts'
import { leadsOn, type PlayedGame } from './game.ts'
import type { PlayedHand } from './hand.ts'
import { problemsOf } from './problems.ts'
import { lastTagOf, type LastTag } from './standings.ts'

/** A game, with what the import has for each of its hands. */
export interface GameSource {
  readonly number: number
  /** What sets its hands' names and warnings apart, in a file of several games. */
  readonly isOneOfSeveral: boolean
  readonly played: PlayedGame
  readonly rounds: readonly RecordedRound[]
  readonly wins: readonly (readonly ScoredWin[])[]
}

type Warn = (message: string) => void

function namesOf({ deal: { names } }: Round, isWanted: boolean | undefined, seatsOn = 0): string | undefined {
  const inOrder = names.map((_, seat) => names[(seat + seatsOn) % names.length]!)
  return isWanted && names.some(Boolean) ? writeNames(inOrder) : undefined
}

function placeOptions({ deal }: Round): Options {
  return { round: codeOf(deal), honba: deal.honba }
}

/** All that a hand takes from the hand before it, where it follows none. */
function startOptions({ round, scores }: PlayedHand, rules: Rules, names: boolean | undefined): string[] {
  const options = {
    ...placeOptions(round),
    sticks: round.deal.sticks,
    scores: scores?.join(', '),
    names: namesOf(round, names),
  }
  return [...optionsOf(options), ...ruleOptions(rules)]
}

const playOptions = ({ tiles, moves }: PlayedHand): string[] => optionsOf({ ...(tiles as Options), moves })

/** One hand with no claims, which needs no other tag. */
export function standaloneBody(hand: PlayedHand, rules: Rules, names: boolean | undefined): string {
  return bodyOf([...startOptions(hand, rules, names), ...playOptions(hand)])
}

function handBodies(hand: PlayedHand, id: string, start: string[], wins: readonly ScoredWin[], rules: Rules): string[] {
  const { played, result, agrees } = hand
  const shown = wins.filter(({ situation }) => played?.wins.some(({ seat, score }) => score && seat === situation.seat))
  const [first = [], ...others] = shown.map((win) => optionsOf(claimsOf(win, rules)))
  const after = optionsOf({ after: agrees && result!.scores.join(', ') })
  return [
    bodyOf([`id=${id}`, ...start, ...playOptions(hand), ...first, ...after]),
    // A further winner of the same tile has claims of its own.
    ...others.flatMap((claims, at) =>
      claims.length > 0 ? bodyOf([`@${id}`, `seat=${shown[at + 1]!.situation.seat}`, 'show=none', ...claims]) : [],
    ),
  ]
}

/** Where a hand's tag departs from the record. */
function doubtsOf({ played, refusal, result, agrees, round, scores }: PlayedHand): string[] {
  if (!played) return [`The rules refuse its moves, so its tag has an error. ${refusal}`]
  const hasHidden = played.end.players.some(({ hand }) => hand.includes(HIDDEN))
  const doubts = [
    refusal && `Its moves stop before the draw, which the rules refuse. ${refusal}`,
    agrees === false &&
      `The rules end it on ${result!.scores.join(', ')}, and the record doesn't. Its tag claims no scores.`,
    hasHidden && played.ending?.type === 'nagashi-mangan' && 'Its tag may have a hidden hand as noten that was tenpai.',
    !round.scores && 'The record gives it no scores, so its tag has none.',
    round.scores && !scores && "Its scores don't total what the players began with, so its tag has none.",
  ]
  return doubts.flatMap((doubt) => doubt || [])
}

function standingsBody({ follows, claims, rules }: LastTag, id: string, round: Round, names?: boolean): string {
  if (follows) return bodyOf(optionsOf({ follows: `@${id}`, show: 'standings', ...claims }))
  const firstDealer = round.turns.length + 1 - round.deal.number
  const options = { show: 'standings', round: 'E1', names: namesOf(round, names, firstDealer), ...claims }
  return bodyOf([...optionsOf(options), ...ruleOptions(rules)])
}

/** `e1`, and `e1-2` with two honba. A record that deals one of them again, as after a chombo, has `e1-2.2`. */
function idsOf({ played, number, isOneOfSeveral }: GameSource): string[] {
  const counts = new Map<string, number>()
  return played.hands.map(({ round: { deal } }) => {
    const id = `${isOneOfSeveral ? `g${number}-` : ''}${codeOf(deal).toLowerCase()}${deal.honba > 0 ? `-${deal.honba}` : ''}`
    const count = (counts.get(id) ?? 0) + 1
    counts.set(id, count)
    return count > 1 ? `${id}.${count}` : id
  })
}

export function matchOf(source: GameSource, options: MatchOptions): RecordedMatch {
  const { played, rounds, wins, number, isOneOfSeveral } = source
  const warnings: string[] = []
  const warnAt =
    (place: string): Warn =>
    (message) =>
      void warnings.push(`${isOneOfSeveral ? `Game ${number}, ` : ''}${place}: ${message}`)
  const isChosen = (at: number): boolean => at >= 0 && (options.rounds?.includes(rounds[at]!) ?? true)
  for (const rule of ruleOptions(played.houseRules)) {
    warnAt('The rules')(`The play fits only with ${rule}, which the record doesn't state. Its tags have that rule.`)
  }
  const last = isChosen(rounds.length - 1) ? lastTagOf(played, warnAt('The standings')) : undefined
  const { rules } = last ?? played
  const ids = idsOf(source)
  const chosen = played.hands.filter((_, at) => isChosen(at))
  const problems = options.problems ? problemsOf(chosen, options.problems) : []
  const hands = played.hands.flatMap((hand, at): MatchHand[] => {
    if (!isChosen(at)) return []
    const warn = warnAt(titleOf(hand.round.deal))
    const follows = isChosen(at - 1) && leadsOn(played.hands[at - 1]!, hand)
    if (isChosen(at - 1) && !follows)
      warn("It doesn't follow from the hand before it, so its tag begins anew with the record's scores.")
    doubtsOf(hand).forEach(warn)
    const start = follows
      ? optionsOf({ follows: `@${ids[at - 1]}`, ...placeOptions(hand.round) })
      : startOptions(hand, rules, options.names)
    const own = problems.filter((problem) => problem.hand === hand).sort((one, other) => one.place - other.place)
    return [
      {
        round: rounds[at]!,
        id: ids[at]!,
        bodies: handBodies(hand, ids[at]!, start, wins[at]!, rules),
        problems: own.map((problem) => bodyOf([`@${ids[at]}`, ...problem.options])),
      },
    ]
  })
  const standings = last && standingsBody(last, ids.at(-1)!, chosen.at(-1)!.round, options.names)
  return { game: number, hands, ...(standings && { standings }), warnings }
}
