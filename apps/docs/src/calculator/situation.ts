import { ruleset, type Ruleset, type RulesetName } from '@tilemark/core'
import { OPTIONS } from '@tilemark/mjt'
import { valueOf, withOption, without, type Draft, type DraftOption } from './draft.ts'
import { chooseLast, heldOf, type WinBy } from './hand.ts'

interface Circumstance {
  readonly name: string
  readonly label: string
  /** Set if it goes with only one way of winning. */
  readonly by?: WinBy
}

export const CIRCUMSTANCES: readonly Circumstance[] = [
  { name: 'riichi', label: 'Riichi' },
  { name: 'double-riichi', label: 'Double riichi' },
  { name: 'ippatsu', label: 'Ippatsu' },
  { name: 'houtei', label: 'Last discard', by: 'ron' },
  { name: 'chankan', label: 'Robbing a kan', by: 'ron' },
  { name: 'renhou', label: 'Renhou', by: 'ron' },
  { name: 'haitei', label: 'Last draw', by: 'tsumo' },
  { name: 'rinshan', label: 'After a kan', by: 'tsumo' },
  { name: 'tenhou', label: 'Tenhou', by: 'tsumo' },
  { name: 'chiihou', label: 'Chiihou', by: 'tsumo' },
]

export const DEFAULT_WINDS = { seat: 'S', round: 'E' } as const

const CONTROLLED = `ron tsumo draw seat round from honba sticks kita rules double-wind-fu
  dora ura dora-indicator ura-indicator discards passed`.split(/\s+/)

/** The options that no control shows. They stay in the body until the user takes them out. */
export function otherOptions({ options }: Draft): DraftOption[] {
  return options.filter(({ name }) => !CONTROLLED.includes(name!) && !CIRCUMSTANCES.some((one) => one.name === name))
}

export function presetsOf(draft: Draft): readonly RulesetName[] {
  return (valueOf(draft, 'rules') as RulesetName[] | undefined) ?? ['tenhou']
}

/** The rules that the controls depend on. */
export function rulesOf(draft: Draft): Pick<Ruleset, 'players' | 'doubleWindFu'> {
  const preset = ruleset({ rules: presetsOf(draft)[0] })
  return {
    players: (valueOf(draft, 'players') as Ruleset['players'] | undefined) ?? preset.players,
    doubleWindFu: (valueOf(draft, 'double-wind-fu') as Ruleset['doubleWindFu'] | undefined) ?? preset.doubleWindFu,
  }
}

/** The body names the fu only where a ruleset says otherwise. */
export function setDoubleWindFu(draft: Draft, fu: number): Draft {
  return withOption(
    draft,
    'double-wind-fu',
    presetsOf(draft).some((rules) => ruleset({ rules }).doubleWindFu !== fu) && fu,
  )
}

export function setWinBy(draft: Draft, winBy: WinBy): Draft {
  const unfit = CIRCUMSTANCES.filter(({ by }) => by && by !== winBy).map(({ name }) => name)
  const fitting = without(draft, winBy === 'tsumo' ? [...unfit, 'from'] : unfit)
  const last = heldOf(draft)?.last
  return last && last.by !== 'draw' ? chooseLast(fitting, last.tile, winBy) : fitting
}

export function setSeat(draft: Draft, seat: string): Draft {
  return withOption(valueOf(draft, 'from') === seat ? without(draft, ['from']) : draft, 'seat', seat)
}

/** Keeps the three riichi switches in a state that can happen. */
export function setCircumstance(draft: Draft, name: string, on: boolean): Draft {
  const rival = on ? { riichi: 'double-riichi', 'double-riichi': 'riichi' }[name] : undefined
  const changed = withOption(without(draft, rival ? [rival] : []), name, on)
  if (!valueOf(changed, 'ippatsu') || valueOf(changed, 'riichi') || valueOf(changed, 'double-riichi')) return changed
  return name === 'ippatsu' ? withOption(changed, 'riichi', true) : without(changed, ['ippatsu'])
}

/** The controls show two winds, so a body that they made states both. */
export function stateWinds(draft: Draft): Draft {
  const unstated = Object.entries(DEFAULT_WINDS).filter(([name]) => !valueOf(draft, name))
  return unstated.reduce((stated, [name, wind]) => withOption(stated, name, wind), draft)
}

/** The rules alone, for the next hand of the same game. */
export function rulesOnly({ options }: Draft): Draft {
  const isRule = ({ name }: DraftOption): boolean => OPTIONS.some((one) => one.name === name && one.group === 'rule')
  return { subject: '', options: options.filter(isRule) }
}
