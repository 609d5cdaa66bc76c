import { withCommas } from '@tilemark/shared'

export { printable, printableJson } from '@tilemark/shared'

/** `1 file`, `1,200 files`. */
export function count(amount: number, noun: string): string {
  return `${withCommas(amount)} ${noun}${amount === 1 ? '' : 's'}`
}
