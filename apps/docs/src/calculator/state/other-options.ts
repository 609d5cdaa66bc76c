import { KAN_FROM, type Draft, type DraftOption } from './draft.ts'
import { isRule } from './rules.ts'
import { CIRCUMSTANCES } from './situation.ts'
import { TRAYS } from './tap.ts'

const CONTROLLED = [
  ...'ron tsumo draw kan seat round from turn honba sticks kita toward alone'.split(' '),
  KAN_FROM,
  ...Object.keys(TRAYS),
  ...CIRCUMSTANCES.map(({ name }) => name),
]

/** The options that no control shows, with those that can't be read. `questions` are the views on offer. */
export function otherOptions({ options }: Draft, questions: readonly unknown[]): DraftOption[] {
  return options.filter((option) => {
    if (option.name === 'show') return !questions.includes(option.value)
    return option.value === undefined || !(CONTROLLED.includes(option.name!) || isRule(option))
  })
}
