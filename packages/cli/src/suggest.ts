import leven from 'leven'

/** ` Did you mean "render"?`, or nothing if no name is near. */
export function didYouMean(word: string, names: readonly string[], prefix: string = ''): string {
  const typed = word.toLowerCase()
  const sorted = (text: string): string => [...text].sort().join('')
  // A name that was cut short, or whose letters changed places, is one slip away.
  const slips = (name: string): number =>
    (typed.length > 1 && name.startsWith(typed)) || sorted(name) === sorted(typed) ? 1 : leven(typed, name)
  const [nearest] = names.toSorted((a, b) => slips(a) - slips(b))
  return nearest && slips(nearest) <= Math.ceil(nearest.length / 3) ? ` Did you mean "${prefix}${nearest}"?` : ''
}
