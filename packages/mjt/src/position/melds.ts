import { writeTiles, type Hand, type WrittenTile } from '@tilemark/core'
import { tryParseHand } from '../layout.ts'

const FULL_HAND = 14

/** The melds of a tile string that has only face-down tiles beside them, if any, as a hand with a face-down pair. */
export function meldsAlone(tiles: readonly WrittenTile[]): Hand | undefined {
  const backs = tiles.findIndex(({ face }) => face !== '0z')
  if (backs < 0) return undefined
  // The last of those backs may begin a closed kan.
  const hands = [backs, backs - 1].flatMap((start) => {
    const rest = tiles
      .slice(start)
      .map((tile, index) => (index > 0 && tile.before !== 'nothing' ? ' ' : '') + writeTiles([tile]))
    const hand = start >= 0 && tryParseHand(`00z ${rest.join('')}`)
    return hand && hand.concealed.length === 0 && hand.hidden === 2 && start + 3 * hand.melds.length <= FULL_HAND
      ? [hand]
      : []
  })
  return hands[0]
}
