import { parseTiles } from '@tilemark/core'
import remarkMahjongTiles from '@tkzwhr/remark-mahjong-tiles'
import remarkDirective from 'remark-directive'
import { write } from '../../packages/core/test/support/hands.js'
import { ARTIFACTS, gzipped } from '../artifacts.js'
import { kilobytes, times } from '../format.js'
import { remarkWith } from '../hosts.js'

/** The same tiles through the peer, all upright, with a closed kan's backs left out. */
function peerFragment(wins) {
  const tilesOf = ({ hand }) =>
    parseTiles(hand)
      .tiles.map(({ face }) => face)
      .filter((face) => face !== '0z')
  const page = wins.map((win, index) => `Hand ${index + 1}.\n\n::mahjong-tiles{src="${write(tilesOf(win))}"}\n`)
  const html = remarkWith(remarkDirective, remarkMahjongTiles)(page.join('\n'))
  if (html.split('<svg').length <= wins.flatMap(tilesOf).length) throw new Error('The peer did not draw every tile.')
  return html
}

export default function sizeRows() {
  return ARTIFACTS.map(({ name, make, wins }) => {
    const ours = gzipped(make())
    const theirs = wins && gzipped(peerFragment(wins()))
    return {
      name: `${name}, gzipped`,
      ours: kilobytes(ours),
      ...(theirs && { peers: [`remark-mahjong-tiles ${kilobytes(theirs)}`], result: times(theirs / ours) }),
    }
  })
}
