import { paymentText } from '../report/score-text.ts'
import { defineWinValue } from './parts/win-value.ts'

export const paymentView = defineWinValue('payment', paymentText)
