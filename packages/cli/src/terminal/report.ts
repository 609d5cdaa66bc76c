import { LineIndex } from '@tilemark/host'
import { printable, type Problem } from '@tilemark/shared'
import stringWidth from 'string-width'
import type { Output } from './output.ts'

/** How much of a long line is shown on each side of a problem's start. */
const BEFORE = 60
const AFTER = 100
/** A report of very many problems is written in parts of this length. */
const PART_LENGTH = 1 << 16

type Shown = Problem & { readonly page?: string }

/** Each problem as `file:line:column`, with its source line and a caret if `source` is given. */
export function* describeProblems(
  problems: readonly Shown[],
  source: string | undefined,
  out: Output,
): Generator<string> {
  const lines = new LineIndex(source ?? '')
  let part = ''
  for (const problem of problems) {
    part += heading(problem, out) + (source === undefined ? '' : pointer(source, lines, problem, out))
    if (part.length < PART_LENGTH) continue
    yield part
    part = ''
  }
  yield part
}

const colorOf = ({ severity }: Problem): 'red' | 'yellow' => (severity === 'error' ? 'red' : 'yellow')

function heading(problem: Shown, out: Output): string {
  const { file, line, column, severity, message, code, page } = problem
  const place = file === undefined ? '' : `${out.paint('bold', printable(`${file}:${line}:${column}`))}: `
  const note = out.paint('dim', `[${code}]${page ? ` in the page "${printable(page)}"` : ''}`)
  return `${place}${out.paint(colorOf(problem), severity)}: ${printable(message)} ${note}\n`
}

function pointer(source: string, lines: LineIndex, problem: Problem, out: Output): string {
  const { text, indent, width } = excerpt(source, lines, problem)
  const gutter = (label: string): string => out.paint('dim', ` ${label.padStart(String(problem.line).length)} |`)
  const caret = ' '.repeat(indent) + out.paint(colorOf(problem), '^'.repeat(width))
  return `${gutter(String(problem.line))} ${text}\n${gutter('')} ${caret}\n\n`
}

/** The line round a problem, and the terminal cells before and under it. */
function excerpt(source: string, lines: LineIndex, problem: Problem): { text: string; indent: number; width: number } {
  const start = lines.offset(problem)
  const end = lines.offset({ line: problem.endLine, column: problem.endColumn })
  // Twice the margin is still shown whole, as most claims stand far into their line.
  const cutsStart = problem.column > 2 * BEFORE
  const before = source.slice(cutsStart ? start - BEFORE : start - problem.column + 1, start)
  const [rest = ''] = source.slice(start, start + AFTER + 1).split(/[\r\n]/, 1)
  const after = rest.slice(0, AFTER)
  const cut = cutsStart ? '…' : ''
  return {
    text: cut + clean(before + after) + (rest.length > AFTER ? '…' : ''),
    indent: cut.length + stringWidth(clean(before)),
    width: Math.max(stringWidth(clean(after.slice(0, end - start))), 1),
  }
}

/** Tabs become spaces, whose width is known, and half an emoji left by a cut is dropped. */
function clean(text: string): string {
  return printable(text.replaceAll('\t', '    ').replace(/\p{Cs}/gu, ''))
}
