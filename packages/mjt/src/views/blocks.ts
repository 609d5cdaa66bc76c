import { shantenNames, writeTiles, type ShantenName, type Tile } from '@tilemark/core'
import { spareOf, whyNotWaiting } from '../position/acceptance.ts'
import { BLOCKS, splitOf, type Split } from '../position/blocks.ts'
import { statedGoal } from '../position/goal.ts'
import { splitDrawing } from '../report/blocks.ts'
import { toned } from '../report/model.ts'
import { defineView } from './view.ts'

interface Answer extends Split {
  readonly names: readonly ShantenName[]
  /** Absent with a goal, which this view doesn't follow. */
  readonly spare: readonly Tile[] | undefined
}

export const blocksView = defineView({
  name: 'blocks',
  form: 'figure',
  uses: ['draw'],
  needs: 'tiles',
  takesShape: 'if-no-hand',
  options: [BLOCKS],
  chosenBy: [BLOCKS],
  sameUnderAllRules: true,
  misfit: ({ tiles }) => (tiles.length > 0 ? undefined : 'show=blocks needs tiles. Begin the tag with a hand.'),
  ask: (position): Answer => ({
    ...splitOf(position),
    names: position.waiting && !whyNotWaiting(position) ? shantenNames(position.waiting) : [],
    spare: statedGoal(position) ? undefined : spareOf(position),
  }),
  draw: ({ position, lang }) => splitDrawing(position, splitOf(position), lang),
  tell: ({ blocks, names: [name] }, { say }) => {
    const count = say.blocks.count(blocks)
    const kind = name ? say.comma + say.blocks.shantenNames[name][0]! : ''
    return { brief: [count + kind], blocks: [{ kind: 'headline', line: [toned('strong', count), kind] }] }
  },
  json: ({ groups, blocks, pairs, names, spare }) => ({
    groups: groups.map(({ tiles, name }) => ({ tiles: writeTiles(tiles), name })),
    blocks,
    pairs,
    shapes: names,
    spare: spare && writeTiles(spare),
  }),
  suggest: ({ blocks, pairs, names, spare }) => [
    `expect=${blocks} ${blocks === 1 ? 'block' : 'blocks'}`,
    `expect=${pairs} ${pairs === 1 ? 'pair' : 'pairs'}`,
    ...names.slice(0, 1).map((name) => `shape=${name}`),
    ...(spare?.length ? [`spare=${writeTiles(spare)}`] : []),
  ],
})
