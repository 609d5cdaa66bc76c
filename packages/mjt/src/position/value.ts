import type { Limit, Value } from '@tilemark/core'

/** A value as `value=` stores it: `3 han 30 fu`, `mangan` or `2 yakuman`. */
export function valueText({ han, fu, limit, yakuman }: Value): string {
  const counts = Object.entries({ han, fu, yakuman }).filter(([, count]) => count !== undefined)
  return limit ?? counts.map(([unit, count]) => `${count} ${unit}`).join(' ')
}

export function valueFrom(text: string): Value {
  const counts = Array.from(text.matchAll(/(\d+) (\w+)/g), ([, count, unit]) => [unit, Number(count)])
  return counts.length > 0 ? Object.fromEntries(counts) : { limit: text as Limit }
}
