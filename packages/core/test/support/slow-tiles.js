// Lists of tiles, for the slow twins of the odds.
import { parseTiles, redFiveTiles } from '@tilemark/core'
import { KINDS, nameOf } from './hands.js'

export const plain = (tile) => tile.replace('0', '5')
export const count = (tiles, tile) => tiles.filter((other) => other === tile).length
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)
export const tilesIn = (text) => (text ? parseTiles(text).tiles.map(({ face }) => face) : [])

export const withTile = (tiles, tile) => [...tiles, tile].sort()
export const without = (tiles, tile) => tiles.toSpliced(tiles.indexOf(tile), 1)

export function remembered(compute) {
  const answers = new Map()
  return (...question) => {
    const key = question.join(' ')
    if (!answers.has(key)) answers.set(key, compute(...question))
    return answers.get(key)
  }
}

/** Every tile of the game that is not among those shown. */
export function unseenTiles(shown, rules) {
  const kinds = KINDS.filter((kind) => rules.players === 4 || kind === 0 || kind > 7).map(nameOf)
  return kinds.flatMap((kind) => {
    const copies = Array(4 - count(shown.map(plain), kind)).fill(kind)
    const red = kind.replace('5', '0')
    const reds = count(redFiveTiles(rules), red) - count(shown, red)
    return copies.map((tile, index) => (index < reds ? red : tile))
  })
}

/** Named dora show no tile, so any of them can be scored with any hand. */
export function indicatedBy(indicator, rules) {
  const [rank, suit] = [Number(plain(indicator)[0]), indicator[1]]
  if (suit === 'z') return `${{ 4: 1, 7: 5 }[rank] ?? rank + 1}z`
  return indicator === '1m' && rules.players === 3 ? '9m' : `${(rank % 9) + 1}${suit}`
}
