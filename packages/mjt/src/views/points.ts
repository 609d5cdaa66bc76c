import { withCommas } from '@tilemark/shared'
import { defineWinValue } from './parts/win-value.ts'

export const pointsView = defineWinValue('points', (win) => withCommas(win.points))
