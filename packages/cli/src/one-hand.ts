import { evaluateTags, matchTag, OPTIONS, type Evaluation, type Settings } from '@tilemark/mjt'
import { LineIndex, toProblem } from '@tilemark/host'
import { UsageError, type Call, type Command } from './command.ts'
import { LARGEST_FILE_MB, readBytes } from './input/bytes.ts'
import { decode } from './input/encoding.ts'
import { describeProblems } from './terminal/report.ts'
import { tally } from './terminal/tally.ts'

const HEADINGS = {
  situation: 'Options of BODY, each after a |',
  claim: 'Claims',
  display: 'Display',
  rule: 'Rules',
} as const

export const optionsReference: Command['reference'] = () =>
  Object.fromEntries(
    Object.entries(HEADINGS).map(([group, heading]) => [
      heading,
      OPTIONS.filter((option) => option.group === group).map(({ name, example, summary, values }) => [
        example,
        values && (name === 'show' || name === 'rules') ? `${summary}: ${values.join(', ')}` : summary,
      ]),
    ]),
  )

/** The one BODY of a call. A whole tag pasted from a page will do, and `-` reads standard input. */
export async function readBody({ operands, stdin }: Call, { encoding }: Settings): Promise<string> {
  const [operand, another] = operands
  if (operand === undefined) throw new UsageError(`Give a hand in quotes, such as "234m567p3455s 7'77z | ron=2s".`)
  if (another !== undefined)
    throw new UsageError('Put the whole hand in one pair of quotes, with a | before each option.')
  const bytes = operand === '-' ? await readBytes(stdin) : Buffer.from(operand)
  if (!bytes) throw new UsageError(`Standard input is over the limit of ${LARGEST_FILE_MB} MB.`)
  const text = decode(bytes, 'Standard input', encoding).text.trim()
  const tag = matchTag(text, 0)
  return tag?.closed && tag.end === text.length ? text.slice(tag.bodyStart, tag.bodyEnd) : text
}

/** Several lines are read as a fence is, with an option on each. */
export function evaluateBody(body: string, settings: Settings): Evaluation {
  return evaluateTags([{ body, form: body.includes('\n') ? 'fence' : 'block' }], settings)[0]!
}

export function hasError({ diagnostics }: Evaluation): boolean {
  return tally(diagnostics).errors > 0
}

/** Prints the diagnostics on standard error, each with a caret under the body. */
export function reportBody(body: string, { diagnostics }: Evaluation, { stderr }: Call): Promise<void> {
  const lines = new LineIndex(body)
  const problems = diagnostics.map((diagnostic) => toProblem(diagnostic, lines, undefined))
  return stderr.write([...describeProblems(problems, body, stderr)].join(''))
}
