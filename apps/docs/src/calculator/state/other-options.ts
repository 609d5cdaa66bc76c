import type { Draft, DraftOption } from './draft.ts'
import { isOffered } from './question.ts'
import { isRule } from './rules.ts'
import { CIRCUMSTANCES } from './situation.ts'
import { TRAYS } from './tap.ts'

const CONTROLLED = [
  ...'ron tsumo draw kan seat round from turn honba sticks kita'.split(' '),
  ...Object.keys(TRAYS),
  ...CIRCUMSTANCES.map(({ name }) => name),
]

function hasControl(option: DraftOption): boolean {
  return option.name === 'show' ? isOffered(option.value) : CONTROLLED.includes(option.name!) || isRule(option)
}

/** The options that no control shows. They stay in the body until the user takes them out. */
export function otherOptions({ options }: Draft): DraftOption[] {
  return options.filter((option) => !hasControl(option))
}
