import { relative, sep } from 'node:path'
import { printable, type Problem } from '@tilemark/shared'
import type { Flags } from '../command.ts'

export const ANNOTATION_FLAG: Flags = {
  github: { summary: 'Also write each problem as an annotation for GitHub Actions' },
}

/** Workflow commands that show each problem on its line in a pull request. Paths are from the repository's root. */
export function annotate(problems: readonly Problem[], repository: string): string {
  return problems
    .map(({ file = '', line, column, endLine, endColumn, severity, code, message }) => {
      const place = {
        file: relative(repository, file).split(sep).join('/'),
        line,
        endLine,
        // GitHub takes columns only within one line, and counts the last one in.
        ...(line === endLine && { col: column, endColumn: Math.max(endColumn - 1, column) }),
        title: `mjt ${code}`,
      }
      const properties = Object.entries(place).map(([name, value]) => `${name}=${escapeProperty(String(value))}`)
      return `::${severity} ${properties.join(',')}::${printable(message).replaceAll('%', '%25')}\n`
    })
    .join('')
}

function escapeProperty(value: string): string {
  return printable(value.replace(/[%\r\n:,]/g, encodeURIComponent))
}
