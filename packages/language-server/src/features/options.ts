import { OPTIONS, type OptionDescription } from '@tilemark/mjt'
import { squash } from '@tilemark/shared'

/** The option that a name means, in any letter case and with any joining of its words. */
export function optionNamed(name: string): OptionDescription | undefined {
  const wanted = squash(name)
  return OPTIONS.find((option) => squash(option.name) === wanted)
}
