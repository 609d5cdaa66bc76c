import type { RecordedMatch, RecordedRound } from '@tilemark/records'

export function namesField({ seats }: RecordedRound, names: boolean): { names?: string[] } {
  return names ? { names: seats.map(({ name }) => name) } : {}
}

/** `players` and `rules` are the first game's. Each body states its own. */
export function winsJson(rounds: readonly RecordedRound[], names: boolean): object {
  return {
    players: rounds[0]!.seats.length,
    rules: rounds[0]!.rules.rules,
    rounds: rounds.map((round) => ({
      round: round.round,
      honba: round.honba,
      ...namesField(round, names),
      body: round.replay({ names }),
      wins: round.wins.map(({ body }) => body),
    })),
  }
}

/** The tags of each game's page, in order. */
export function matchesField(matches: readonly RecordedMatch[]): { matches: string[][] } {
  return {
    matches: matches.map(({ hands, standings = [] }) =>
      hands.flatMap(({ bodies, problems }) => [...bodies, ...problems]).concat(standings),
    ),
  }
}
