import { WIND_NAMES, WINDS } from '@tilemark/core'
import { RecordError } from './error.ts'
import { readGames } from './formats/index.ts'
import { joinGames } from './game/join.ts'
import { Log } from './game/log.ts'
import type { Round } from './game/round.ts'
import { codeOf, titleOf, type Rules } from './game/model.ts'
import { textOf, type RecordText } from './input/text.ts'
import { playGame, type PlayedGame } from './match/game.ts'
import { matchOf, standaloneBody } from './match/tags.ts'
import { momentOf } from './tags/moment.ts'
import { ruleOptions } from './tags/notation.ts'
import { scoreGame } from './tags/pick-rules.ts'
import { isShown, type ScoredWin } from './tags/score-win.ts'
import { winTag } from './tags/win-tag.ts'
import type { GameRecord, MatchOptions, ReadOptions, RecordedMatch, RecordedRound } from './types.ts'

function readLog({ text, isCut }: RecordText): Log {
  const log = new Log()
  try {
    readGames(text, log)
  } catch (error) {
    throw error instanceof RecordError && log.place ? new RecordError(`${log.place}: ${error.message}`) : error
  }
  if (isCut && !log.isCut)
    log.warnings.push('The gzip file is cut off before its checksum, so it may lack a game or be damaged.')
  return log
}

function describeRound(
  round: Round,
  game: number,
  rules: Rules,
  wins: readonly ScoredWin[],
  warnings: string[],
): Omit<RecordedRound, 'replay'> {
  const { deal, turns } = round
  const title = titleOf(deal)
  const warn = (message: string): void => void warnings.push(`${game > 1 ? `Game ${game}, ` : ''}${title}: ${message}`)
  if (round.ending === 'unknown') warn('The record gives no result.')
  for (const win of round.wins) {
    if (!isShown(win)) warn(`The record hides the tiles of ${WIND_NAMES[win.stated.seat]}'s win, so it has no tag.`)
  }
  return {
    game,
    round: codeOf(deal),
    honba: deal.honba,
    title,
    rules,
    seats: deal.names.map((name, seat) => ({ seat: WINDS[seat]!, name, turns: turns[seat]! })),
    ending: round.ending!,
    wins: wins.map((win) => winTag(win, rules, warn)).filter((tag) => tag !== undefined),
    moment: (options) => momentOf(round, rules, options),
  }
}

/**
 * Reads a game record: the bytes of a file, its text, or a tenhou.net/6 link. Throws a `RecordError` if it is no record,
 * holds an impossible move or has no whole round.
 */
export function readRecord(input: Uint8Array | string, options: ReadOptions = {}): GameRecord {
  const log = readLog(textOf(input, options.encoding))
  const { warnings } = log
  const games = joinGames(log.games)
  if (games.length === 0) throw new RecordError(['The record has no whole round.', ...warnings.slice(0, 1)].join(' '))

  const sources = games.map((game, index) => {
    const number = index + 1
    const ofGame = games.length > 1 ? ` of game ${number}` : ''
    const { rules, houseRules, wins } = scoreGame(game, options.rules)
    const named = game.rules.rules
    if (named && !rules.rules.startsWith(named)) {
      warnings.push(`The record${ofGame} names the rules of ${named}. Its tags have ${rules.rules}, as asked.`)
    }
    for (const rule of ruleOptions(houseRules)) {
      warnings.push(`The wins${ofGame} fit only with ${rule}, which the record doesn't state. Its tags have that rule.`)
    }
    // Only a match needs the rounds played again, under all the rules.
    let played: PlayedGame | undefined
    const play = (): PlayedGame => (played ??= playGame(game, rules))
    const rounds = game.rounds.map((round, at): RecordedRound => ({
      ...describeRound(round, number, rules, wins[at]!, warnings),
      replay: ({ names } = {}) => standaloneBody(play().hands[at]!, play().rules, names),
    }))
    return { number, isOneOfSeveral: games.length > 1, rounds, wins, play }
  })
  const matches = (asked: MatchOptions = {}): RecordedMatch[] => {
    if (asked.problems && !games.some(({ rounds }) => rounds[0]!.advice)) {
      throw new RecordError("Problems come from Mortal's report, as JSON, and this record has no review.")
    }
    const chosen = sources.filter(({ rounds }) => rounds.some((round) => asked.rounds?.includes(round) ?? true))
    return chosen.map((source) => matchOf({ ...source, played: source.play() }, asked))
  }
  return { rounds: sources.flatMap(({ rounds }) => rounds), warnings, matches }
}
