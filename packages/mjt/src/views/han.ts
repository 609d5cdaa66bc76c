import { defineWinValue } from './parts/win-value.ts'

export const hanView = defineWinValue(
  'han',
  (win, say) => (win.yakuman > 0 ? say.yakuman(win.yakuman) : say.han(win.han)),
  ({ han, yakuman }) => han + yakuman > 0,
)
