import { withCommas } from '@tilemark/shared'
import type { Phrases } from '../languages/phrases.ts'
import { goalOf } from '../position/goal.ts'
import type { Position } from '../position/position.ts'

/** "toward sanshoku, a good wait", if the tag has a goal. */
export function goalText(position: Position, say: Phrases): string | undefined {
  const goal = goalOf(position)
  if (!goal) return undefined
  const { yaku = [], standard, goodWait, value } = goal
  const worth =
    typeof value === 'number' ? withCommas(value) : value && (value === 'yakuman' ? say.yakuman(1) : say.limits[value])
  return say.goals.toward([
    ...yaku.map((name) => (name === 'yakuhai' || name === 'dragon' ? say.goals.names[name] : say.yakuName(name))),
    ...(standard ? [say.goals.names.standard] : []),
    ...(goodWait ? [say.goals.names.goodWait] : []),
    ...(worth ? [say.goals.atLeast(worth)] : []),
  ])
}
