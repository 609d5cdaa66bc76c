import { tableDrawing } from './parts/table.ts'
import { defineView } from './view.ts'

/** All as it lies, with the player at the bottom. */
export const tableView = defineView({
  name: 'table',
  form: 'figure',
  uses: ['tiles'],
  needs: 'nothing',
  sameUnderAllRules: true,
  chosenBy: ['east-discards', 'south-discards', 'west-discards', 'north-discards'],
  ask: () => undefined,
  tell: (_, teller) => ({ drawing: tableDrawing(teller), brief: [], blocks: [] }),
})
