import { VIEWS } from './index.ts'
import type { View } from './view.ts'

export interface ViewDescription extends Pick<View, 'name' | 'form' | 'needs'> {
  /** The names of the options that belong to this view. */
  readonly options: readonly string[]
  /** The options that choose this view where a tag has no `show=`. */
  readonly chosenBy: readonly string[]
}

/** The table of views as plain data, for the calculator. Where options choose several views, the first one is shown. */
export function describeViews(): ViewDescription[] {
  return Array.from(VIEWS.values(), ({ name, form, needs, options = [], chosenBy = [] }) => ({
    name,
    form,
    needs,
    options: options.map((option) => option.name),
    chosenBy: chosenBy.map((option) => option.name),
  }))
}
