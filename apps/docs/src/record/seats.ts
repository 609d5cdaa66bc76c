import type { Wind } from '@tilemark/core'
import type { RecordedRound } from '@tilemark/records'

export const SEAT_NAMES: Readonly<Record<Wind, string>> = { E: 'East', S: 'South', W: 'West', N: 'North' }

/** A round in the list of rounds: `East 1: South wins`. */
export function roundLabel({ game, title, wins, ending }: RecordedRound, severalGames: boolean): string {
  const winners = wins.map(({ seat }) => SEAT_NAMES[seat]).join(' and ')
  const outcome = winners ? `: ${winners} ${wins.length > 1 ? 'win' : 'wins'}` : ending === 'draw' ? ': draw' : ''
  return `${severalGames ? `Game ${game}, ` : ''}${title}${outcome}`
}
