// Review tools and posts give each round of a game as an entry of its own.
import type { Game } from './log.ts'
import type { Round } from './round.ts'
import type { Deal } from './model.ts'

function goesOn(before: Game, next: Game): boolean {
  const [last, first] = [before.rounds.at(-1)!.deal, next.rounds[0]!.deal]
  const order = ({ wind, number, honba }: Deal): number => (4 * wind + number) * 1000 + honba
  const table = ({ rules }: Game, { names }: Deal): string => JSON.stringify([rules, names.toSorted()])
  return order(first) > order(last) && table(before, last) === table(next, first)
}

/** The next round's scores at the deal, by the seats of the round before it. */
function scoresAfter({ deal }: Round, { deal: next, scores }: Round): number[] | undefined {
  const seatsOn = deal.number - next.number + 2 * deal.hands.length
  return scores?.map((_, seat) => scores[(seat + seatsOn) % scores.length]!)
}

/** The games of a file's entries, in which each round has the scores that followed it. */
export function joinGames(entries: readonly Game[]): Game[] {
  const games: Game[] = []
  for (const entry of entries.filter(({ rounds }) => rounds.length > 0)) {
    const game = games.at(-1)
    if (game && goesOn(game, entry)) for (const round of entry.rounds) game.rounds.push(round)
    else games.push({ ...entry, rounds: [...entry.rounds] })
  }
  for (const { rounds } of games) {
    for (let at = 1; at < rounds.length; at++) rounds[at - 1]!.scoresAfter = scoresAfter(rounds[at - 1]!, rounds[at]!)
  }
  return games
}
