// The flags of `mjt import` that pick what to write: which rounds, and their wins, their moves or one moment.
import type { MomentOptions, RecordedRound } from '@tilemark/records'
import { squash } from '@tilemark/shared'
import { flagValue, UsageError, type Call, type Flags } from '../command.ts'

type Wind = MomentOptions['seat']

export const CHOICE_FLAGS: Flags = {
  match: { summary: 'Write the whole game: each hand with its moves, and the standings' },
  problems: {
    value: 'COUNT',
    summary: "With --match, add so many of a Mortal report's largest disagreements as problems",
  },
  round: { value: 'ROUND', summary: 'Only this round, such as E1 or S4' },
  honba: { value: 'COUNT', summary: 'Only the deal of that round with so many honba' },
  game: { value: 'NUMBER', summary: 'Only this game of a file that has several, from 1' },
  seat: { value: 'WIND', summary: 'Write the table as this seat saw it: E, S, W or N' },
  turn: { value: 'NUMBER', summary: 'The discard that the seat is about to make, from 1' },
  'all-hands': { summary: "Show the others' hands on that table too" },
  problem: { summary: 'Write that moment as a problem, with the discard that was made as its answer' },
}

export interface Choice {
  readonly round: string | undefined
  readonly honba: number | undefined
  readonly game: number | undefined
  readonly moment?: MomentOptions
  readonly match?: { readonly problems: number | undefined }
}

const WINDS: Readonly<Record<Wind, readonly string[]>> = {
  E: ['e', 'east', '東', '东'],
  S: ['s', 'south', '南'],
  W: ['w', 'west', '西'],
  N: ['n', 'north', '北'],
}

function windOf(word: string): Wind | undefined {
  return (Object.keys(WINDS) as Wind[]).find((wind) => WINDS[wind].includes(word))
}

function readRound(word: string): string | undefined {
  const [, name = '', number] = /^(\D+)([1-4])局?$/.exec(word) ?? []
  const wind = windOf(name)
  return wind && `${wind}${number}`
}

export function readChoice(call: Call): Choice {
  function read<T>(name: string, wanted: string, parse: (word: string) => T | undefined): T | undefined {
    const value = flagValue(call, name)
    const parsed = value === undefined || value.startsWith('-') ? undefined : parse(squash(value))
    if (value !== undefined && parsed === undefined) throw new UsageError(`--${name} needs ${wanted}, not "${value}".`)
    return parsed
  }
  const number = (name: string, least: number): number | undefined =>
    read(name, `a whole number from ${least}`, () => {
      const digits = flagValue(call, name)!.normalize('NFKC')
      return /^\d{1,6}$/.test(digits) && +digits >= least ? +digits : undefined
    })

  const round = read('round', 'a wind and a number, such as E1 or S4', readRound)
  const seat = read('seat', 'one of E, S, W, N', windOf)
  const [honba, game, turn] = [number('honba', 0), number('game', 1), number('turn', 1)]
  if (honba !== undefined && !round) throw new UsageError('--honba needs --round, as in --round E1 --honba 1.')
  const problems = number('problems', 1)
  const ofMoment = ['seat', 'turn', 'all-hands', 'problem'].find((name) => call.flags.has(name))
  if (call.flags.has('match')) {
    if (!ofMoment) return { round, honba, game, match: { problems } }
    const advice =
      ofMoment === 'problem'
        ? "For a Mortal report's problems, give --problems 5."
        : 'On its page, a moment is a tag such as @e1 | at=S7.'
    throw new UsageError(`--${ofMoment} is for one moment, and --match writes whole hands. ${advice}`)
  }
  if (problems)
    throw new UsageError('--problems needs --match. One moment as a problem is --problem, with --seat and --turn.')
  if (!ofMoment) return { round, honba, game }
  if (!seat || !turn) throw new UsageError('A moment needs --seat and --turn, as in --round E1 --seat S --turn 7.')
  const show = call.flags.has('problem') ? 'problem' : 'table'
  return { round, honba, game, moment: { seat, turn, allHands: call.flags.has('all-hands'), show } }
}

const listed = (values: readonly (string | number)[]): string => [...new Set(values)].join(', ')

/** The rounds that the flags leave, of which there is at least one. */
export function chosenRounds(all: readonly RecordedRound[], { round, honba, game }: Choice): readonly RecordedRound[] {
  const inGame = all.filter((each) => (game ?? each.game) === each.game)
  if (inGame.length === 0) throw new UsageError(`The record has no game ${game}. Its last is game ${all.at(-1)!.game}.`)
  const named = inGame.filter((each) => (round ?? each.round) === each.round)
  if (named.length === 0) {
    throw new UsageError(`The record has no round ${round}. It has ${listed(inGame.map((each) => each.round))}.`)
  }
  const dealt = named.filter((each) => (honba ?? each.honba) === each.honba)
  if (dealt.length > 0) return dealt
  throw new UsageError(
    `${round} was not dealt with ${honba} honba, but with ${listed(named.map((each) => each.honba))}.`,
  )
}

/** What to say when a moment is taken from the first of several rounds. */
export function otherRounds(rounds: readonly RecordedRound[]): string | undefined {
  const [first, second] = rounds as [RecordedRound, RecordedRound?]
  if (!second) return undefined
  const differing = (['round', 'honba', 'game'] as const).filter((name) => second[name] !== first[name])
  const advice = differing.map((name) => `--${name} ${second[name]}`).join(' ')
  return `${rounds.length} rounds fit, and this is the first: ${first.title}.${advice && ` For the next, give ${advice}.`}`
}
