import { capitalize } from '../languages/capitalize.ts'
import { tileString } from '../layout.ts'
import { toned, type Line } from '../report/model.ts'
import { ABOUT_ACCEPTANCE, acceptanceText, counted, countedTiles } from './parts/acceptance.ts'
import { askUpgrades, upgradeBlocks, upgradeFields } from './parts/upgrades.ts'
import { defineView } from './view.ts'

export const upgradesView = defineView({
  ...ABOUT_ACCEPTANCE,
  name: 'upgrades',
  form: 'figure',
  uses: ['copies', 'furiten', 'goal'],
  inlineWithoutHand: true,
  ask: askUpgrades,
  tell: (answer, { say }) => {
    const { shanten, upgrades, improving } = answer
    const verb = shanten === 0 ? say.waitsOn : say.improvesWith
    const state = shanten === undefined ? verb : say.shanten(shanten) + say.comma + verb
    const now: Line = [capitalize(state), ' ', ...countedTiles(answer, say)]
    const result: Line =
      upgrades.length > 0
        ? [capitalize(say.upgrades), ' ', toned('strong', acceptanceText(counted(upgrades), say))]
        : [capitalize(say.noUpgrades)]
    return {
      brief: upgrades.length > 0 ? countedTiles(counted(upgrades), say) : [say.noUpgrades],
      summary: result,
      blocks: [
        { kind: 'headline', line: result },
        {
          kind: 'text',
          line:
            improving.length > 0 ? now : [capitalize(shanten === undefined ? say.finishedShape : say.shanten(shanten))],
        },
        ...upgradeBlocks(upgrades, say),
      ],
    }
  },
  json: upgradeFields,
  suggest: ({ upgrades }) => {
    if (upgrades.length === 0) return ['upgrades=none']
    const { kinds, tiles } = counted(upgrades)
    return [`upgrades=${tileString(upgrades)}`, `upgrades=${kinds} kinds ${tiles} tiles`]
  },
})
