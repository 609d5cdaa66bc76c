import { kebabCase } from '@tilemark/shared'

const SEPARATOR = ' | '

export type Options = Readonly<Record<string, string | number | boolean | undefined>>

/** Names are in the core's camel case. A flag stands bare, and what is absent or empty is left out. */
export function optionsOf(options: Options): string[] {
  const written: string[] = []
  for (const name in options) {
    const value = options[name]
    if (value) written.push(value === true ? kebabCase(name) : `${kebabCase(name)}=${value}`)
  }
  return written
}

/** A rule that is off must be said too. */
export function ruleOptions(rules: object): string[] {
  const word = (value: unknown): string => (value === true ? 'yes' : value === false ? 'no' : [value].flat().join(', '))
  return Object.entries(rules).map(([name, value]) => `${kebabCase(name)}=${word(value)}`)
}

export function bodyOf(parts: readonly string[]): string {
  return parts.join(SEPARATOR)
}

/** A line for each time that the turn comes round the table. */
function goArounds(moves: string): string {
  let before = 0
  return moves.replace(/(?<=,) ([ESWN])(?= (?!ron|tenpai|noten|nagashi))/g, (text, wind: string) => {
    const isNew = 'ESWN'.indexOf(wind) < before
    before = 'ESWN'.indexOf(wind)
    return isNew ? `\n${wind}` : text
  })
}

/** A body from this package as a Markdown fence, with an option on each line. */
export function toFence(body: string): string {
  const lines = body.split(SEPARATOR).map((part) => (part.startsWith('moves=') ? goArounds(part) : part))
  return `\`\`\`mjt\n${lines.join('\n')}\n\`\`\``
}
