import type { ShapeName } from '@tilemark/core'
import { capitalize } from '../languages/capitalize.ts'
import type { Phrases } from '../languages/phrases.ts'
import { toned, type Block, type Line } from '../report/model.ts'
import { acceptanceClaims, acceptanceText, counted, tellAcceptance } from './parts/acceptance.ts'
import { upgradeBlocks, upgradeFields } from './parts/upgrades.ts'
import { defineView } from './view.ts'

function nameLine(name: ShapeName | undefined, say: Phrases): Line {
  if (!name) return []
  const gloss = say.shapeGloss(name)
  return [toned('strong', capitalize(say.shapeName(name))), gloss ? toned('muted', say.bracket(gloss)) : '']
}

export const shapeView = defineView({
  name: 'shape',
  form: 'figure',
  uses: ['copies'],
  needs: 'tiles',
  takesShape: 'always',
  ask: ({ shape }) => shape!,
  tell: (shape, { say }) => {
    const {
      names: [name],
      upgrades,
    } = shape
    const { brief, summary, blocks } = tellAcceptance(shape, nameLine(name, say), say)
    const widening = `${capitalize(say.upgrades)} ${acceptanceText(counted(upgrades), say)}`
    const folded: Block = { kind: 'details', summary: [widening], blocks: upgradeBlocks(upgrades, say) }
    return {
      brief: [
        name ? say.shapeName(name) + say.comma : '',
        shape.improving.length > 0 ? `${say.improvesWith} ` : '',
        ...brief,
      ],
      summary,
      blocks: upgrades.length > 0 ? [...blocks, folded] : blocks,
    }
  },
  json: (shape) => ({ ...upgradeFields(shape), shapes: shape.names }),
  suggest: (shape) => [...acceptanceClaims(shape), ...shape.names.slice(0, 1).map((name) => `shape=${name}`)],
})
