import { parseArgs } from 'node:util'
import { UsageError, type Call, type Flag, type Flags } from './command.ts'
import { didYouMean } from './suggest.ts'

interface Written {
  readonly rawName: string
  readonly value?: string | undefined
  readonly inlineValue?: boolean | undefined
}

export function readArguments(args: readonly string[], known: Flags): Pick<Call, 'operands' | 'flags'> {
  const options = Object.fromEntries(
    Object.entries(known).map(([name, { value, short }]) => [
      name,
      { type: value ? ('string' as const) : ('boolean' as const), ...(short && { short }) },
    ]),
  )
  // Strict mode would refuse the same calls, but with no advice.
  const { tokens, positionals } = parseArgs({ args: [...args], options, strict: false, tokens: true })
  const flags = new Map<string, string[]>()
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    if (!Object.hasOwn(known, token.name)) {
      const written = args[token.index]!.replace(/=.*/s, '')
      const advice = didYouMean(written.replace(/^-+/, ''), Object.keys(known), '--')
      throw new UsageError(`There is no flag "${written}".${advice}`)
    }
    flags.set(token.name, [...(flags.get(token.name) ?? []), readValue(token, known[token.name]!)])
  }
  return { operands: positionals, flags }
}

function readValue({ rawName, value, inlineValue }: Written, flag: Flag): string {
  if (!flag.value) {
    if (value !== undefined) throw new UsageError(`${rawName} takes no value.`)
    return ''
  }
  const words = typeof flag.value === 'string' ? undefined : flag.value
  const wanted = words ? `one of ${words.join(', ')}` : `a value: ${rawName} ${String(flag.value)}`
  if (!value || (!inlineValue && /^-./.test(value))) throw new UsageError(`${rawName} needs ${wanted}.`)
  if (words && !words.includes(value)) {
    throw new UsageError(`${rawName} needs ${wanted}, not "${value}".${didYouMean(value, words)}`)
  }
  return value
}
