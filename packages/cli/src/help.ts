import type { Command, Flag, Flags } from './command.ts'
import { COMMANDS } from './commands/index.ts'
import type { Output } from './terminal/output.ts'

type Row = readonly [term: string, meaning: string]

const WIDTH = 80
const LONGEST_TERM = 26

export const HELP_FLAG: Flags = { help: { short: 'h', summary: 'Show this help' } }

export function mainHelp(out: Output): string {
  const flags = { ...HELP_FLAG, version: { short: 'v', summary: 'Show the version' } }
  return sections(out, 'Draws, scores and verifies the riichi mahjong hands in your writing.', {
    Usage: '  mjt COMMAND [FLAGS]',
    Commands: table(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary])),
    Flags: table(Object.entries(flags).map(flagRow)),
    Examples: indent([
      'mjt render post.md -o post.html',
      'mjt check posts/',
      `mjt score "234m567p3455s 7'77z | ron=2s"`,
      'mjt score --help',
    ]),
    'Exit codes': table([
      ['0', 'All is well'],
      ['1', 'Problems were found'],
      ['2', 'The call was wrong'],
    ]),
  })
}

export function commandHelp(out: Output, name: string, command: Command): string {
  const reference = Object.entries(command.reference?.() ?? {}).map(
    ([heading, rows]) => [heading, table(rows)] as const,
  )
  return sections(out, command.description, {
    Usage: `  mjt ${name} ${command.usage}`,
    Flags: table(Object.entries({ ...command.flags, ...HELP_FLAG }).map(flagRow)),
    ...Object.fromEntries(reference),
    Examples: indent(command.examples),
  })
}

function sections(out: Output, lead: string, bodies: Readonly<Record<string, string>>): string {
  const parts = Object.entries(bodies).map(([heading, body]) => `${out.paint('bold', `${heading}:`)}\n${body}`)
  return `${[wrap(lead, WIDTH).join('\n'), ...parts].join('\n\n')}\n`
}

function flagRow([name, { short, value, summary }]: [string, Flag]): Row {
  const term = `${short ? `-${short},` : '   '} --${name}`
  if (typeof value !== 'object') return [value ? `${term} ${value}` : term, summary]
  const words = value.join('|')
  return words.length <= 20 ? [`${term} ${words}`, summary] : [`${term} NAME`, `${summary}: ${value.join(', ')}`]
}

function table(rows: readonly Row[]): string {
  const width = Math.max(...rows.map(([term]) => term.length).filter((length) => length <= LONGEST_TERM)) + 2
  return indent(
    rows.flatMap(([term, meaning]) => {
      const fits = term.length < width - 1
      const lines = wrap(meaning, WIDTH - width - 2).map(
        (line, at) => (at === 0 && fits ? term : '').padEnd(width) + line,
      )
      return fits ? lines : [term, ...lines]
    }),
  )
}

function indent(lines: readonly string[]): string {
  return lines.map((line) => `  ${line}`).join('\n')
}

function wrap(text: string, width: number): string[] {
  const lines: string[] = []
  for (const word of text.split(/\s+/)) {
    const last = lines.at(-1)
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`
    else lines.push(word)
  }
  return lines
}
