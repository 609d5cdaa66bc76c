import { defineWinValue } from './parts/win-value.ts'

export const hanFuView = defineWinValue(
  'han-fu',
  (win, say) => (win.yakuman > 0 ? say.yakuman(win.yakuman) : say.hanFu(win.han, win.fu)),
  ({ fu, yakuman }) => fu + yakuman > 0,
)
