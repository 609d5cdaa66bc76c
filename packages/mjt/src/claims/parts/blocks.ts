import { writeTiles } from '@tilemark/core'
import { ENGLISH } from '../../languages/english.ts'
import { BLOCKS, splitOf } from '../../position/blocks.ts'
import type { Position } from '../../position/position.ts'
import { viewOf } from '../../views/index.ts'
import { blocksView } from '../../views/blocks.ts'
import type { Finding } from '../claim.ts'

/** The groups that the gaps of a tile string draw, unless the tag draws a split in their place. */
function gapsOf({ layout, tiles, newTile, situation, options }: Position): string | undefined {
  if (options.get(BLOCKS) || viewOf(options) === blocksView) return undefined
  const laid = layout?.concealed ?? tiles.map((tile) => ({ ...tile, gap: tile.before === 'gap' }))
  if (!laid.some(({ gap }) => gap)) return undefined
  const drawn = newTile && situation.draw ? [{ face: newTile, pose: 'upright', gap: true } as const] : []
  return writeTiles([...laid.filter(({ face }) => face !== '0z'), ...drawn]).replace(/^-/, '')
}

/** `expect=6 blocks` and `expect=3 pairs`. */
export function checkBlocks(about: 'blocks' | 'pairs', claimed: number, position: Position): Finding {
  if (position.tiles.length === 0) return { lacks: 'Begin the tag with a hand or a shape.' }
  const gaps = about === 'blocks' ? gapsOf(position) : undefined
  const split = splitOf(position, gaps)
  const holds = split[about] === claimed
  if (about === 'pairs') {
    const correction = `${split.pairs} ${split.pairs === 1 ? 'pair' : 'pairs'}`
    return { holds, correction, truth: `the hand has ${correction}, counting each kind that it holds twice or more` }
  }
  const correction = ENGLISH.blocks.count(split.blocks)
  const groups = split.groups.map(({ tiles }) => writeTiles(tiles)).join('-')
  const melds = position.hand?.melds.length ? ', with its melds,' : ''
  const advice = (gaps ?? position.options.get(BLOCKS)) ? '' : '. For another split, write blocks='
  return { holds, correction, truth: `the split ${groups}${melds} has ${correction}${advice}` }
}
