import { yakuText } from '../report/score-text.ts'
import { defineWinValue } from './parts/win-value.ts'

export const yakuView = defineWinValue('yaku', yakuText, () => false)
