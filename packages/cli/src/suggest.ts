import { nearest } from '@tilemark/shared'

/** ` Did you mean "render"?`, or nothing if no name is near. */
export function didYouMean(word: string, names: readonly string[], prefix: string = ''): string {
  const typed = word.toLowerCase()
  // Commands and flags are few, so one that was cut short is plain however short.
  const plain = names.find((name) => typed.length > 1 && name.startsWith(typed))
  const meant = plain ?? nearest(word, names)
  return meant ? ` Did you mean "${prefix}${meant}"?` : ''
}
