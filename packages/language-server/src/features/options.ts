import { OPTIONS, type OptionDescription } from '@tilemark/mjt'

const squash = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')

/** The option that a name means, in any letter case and with any joining of its words. */
export function optionNamed(name: string): OptionDescription | undefined {
  const wanted = squash(name)
  return OPTIONS.find((option) => squash(option.name) === wanted)
}
