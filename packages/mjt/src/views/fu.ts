import { defineWinValue } from './parts/win-value.ts'

export const fuView = defineWinValue(
  'fu',
  (win, say) => (win.yakuman > 0 ? say.yakuman(win.yakuman) : say.fu(win.fu)),
  ({ fu, yakuman }) => fu + yakuman > 0,
)
