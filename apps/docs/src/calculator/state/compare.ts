// The discards that the user has picked to compare, which are choices of `choices=`.
import { compareTiles, type Tile } from '@tilemark/core'
import { toJson } from '@tilemark/mjt'
import { evaluate, omit, states, textOf, withOption, without, type Draft } from './draft.ts'
import { isClaim } from './remarks.ts'

const cutOf = (tile: Tile): string => `cut ${tile}`

function choicesIn(draft: Draft): string[] {
  return textOf(draft, 'choices').split(' / ').filter(Boolean)
}

export const isCompared = (draft: Draft, tile: Tile): boolean => choicesIn(draft).includes(cutOf(tile))

/** Those that the rules allow, in order, and any other that is picked, so that it can be taken out again. */
export function comparableTiles(draft: Draft): Tile[] {
  const plain = without(omit(draft, isClaim), ['choices', 'only', 'compare', 'toward'])
  const allowed = toJson(evaluate(withOption(plain, 'show', 'discards'))).discards?.map(({ tile }) => tile) ?? []
  const picked = choicesIn(draft).flatMap((choice) => (/^cut (\d[mpsz])$/.exec(choice)?.[1] as Tile | undefined) ?? [])
  return [...new Set([...allowed, ...picked])].sort(compareTiles)
}

/** Adds a discard to the choices, or takes it out. Other choices, such as a typed riichi, stay. */
export function toggleCompared(form: Draft, tile: Tile): Draft {
  const [list, cut] = [choicesIn(form), cutOf(tile)]
  const toggled = list.includes(cut) ? list.filter((choice) => choice !== cut) : [...list, cut]
  const shown = withOption(without(form, ['only', 'compare']), 'choices', toggled.join(' / '))
  // Beside a winning tile, the view must be named, or the score would take its place.
  const hasWinner = states(form, 'ron') || states(form, 'tsumo')
  return withOption(shown, 'show', hasWinner && (toggled.length > 0 ? 'choices' : 'discards'))
}
