import { blocks, parseHand, parseTiles, writeTiles, type Blocks, type Hand } from '@tilemark/core'
import { RESULT_WORDS } from '../body/expectations.ts'
import { defineOption, type Reader } from '../body/option.ts'
import { error, isError, placeIn } from '../diagnostics.ts'
import { asDrawn, groupsOf, withTile, writeGroups } from '../layout.ts'
import { LABELS, type Label } from './marks.ts'
import { hasHand, type HandPosition, type Position } from './position.ts'

/** What people set between groups: `24m-677m`, `24m, 677m`, `24m + 677m` or `24mー677m`. */
const SEPARATOR = /[,，、・･/／+＋ー−\p{Pd}]/gu

/** The groups as a tile string with gaps. It is empty where a tag clears the blocks that it inherits. */
const readGroups: Reader<string> = ({ text, span }, _option, problems) => {
  if (text === '') return ''
  if (/^\p{Nd}$/u.test(text)) {
    const message = `blocks= takes the hand's tiles in groups. To claim a number, write expect=${text} blocks.`
    return void problems.push(error('bad-value', message, span))
  }
  const { tiles, diagnostics } = parseTiles(text.replace(/^["“「](.*)["”」]$/, ' $1 ').replace(SEPARATOR, ' '))
  problems.push(...diagnostics.map((found) => placeIn(found, span)))
  if (diagnostics.some(isError)) return undefined
  return writeTiles(asDrawn(tiles.map((tile) => (tile.before === 'space' ? { ...tile, before: 'gap' } : tile))))
}

export const BLOCKS = defineOption({
  example: 'blocks=24m-677m-13p-56p-88s-77z',
  group: 'display',
  summary: "Draws the hand's concealed tiles in these groups, each with a brace and its name",
  read: readGroups,
  ends: ['mark', 'dim', 'labels'],
})

export interface Split extends Blocks {
  /** Set if the position's new tile is in one of the groups, and so is not drawn apart. */
  readonly holdsNewTile: boolean
}

/** A draw is one of the hand's tiles. So is a winning tile, unless the author's groups leave it out. */
function splitsNewTile({ layout, newTile, situation }: HandPosition, written: string | undefined): boolean {
  if (!newTile || !(situation.ron ?? situation.tsumo)) return newTile !== undefined && situation.draw !== undefined
  return !written || parseTiles(written).tiles.length > layout.concealed.length
}

function handOf({ layout, newTile }: HandPosition, withNewTile: boolean): Hand {
  return parseHand(writeGroups(groupsOf(withNewTile ? withTile(layout, newTile!) : layout)))
}

/** The number that a label such as `2 blocks` gives its group. Only a tag with `blocks=` reads a label so. */
export function blocksInLabel({ text, quoted }: Label, { options }: Position): number | undefined {
  const count = !quoted && options.get(BLOCKS) && /^(\d+) blocks$/.exec(RESULT_WORDS.read(text) ?? '')?.[1]
  return count ? Number(count) : undefined
}

/**
 * The position's tiles in the `written` groups, by default those of `blocks=`, or else in ours.
 * @throws {HandError} where the groups are not the hand.
 */
export function splitOf(position: Position, written = position.options.get(BLOCKS) || undefined): Split {
  const holdsNewTile = hasHand(position) && splitsNewTile(position, written)
  const split = blocks(hasHand(position) ? handOf(position, holdsNewTile) : writeTiles(position.tiles), {}, written)
  const labels = position.options.get(LABELS) ?? []
  const added = split.groups.map(({ capacity }, index) => {
    const stated = labels[index] && blocksInLabel(labels[index], position)
    return stated === undefined || stated > capacity ? 0 : stated - Math.min(1, capacity)
  })
  return { ...split, blocks: added.reduce((sum, count) => sum + count, split.blocks), holdsNewTile }
}
