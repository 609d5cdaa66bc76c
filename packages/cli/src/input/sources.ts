import { isAbsolute, join, resolve } from 'node:path'
import { formatOf, FORMATS, type Format } from '@tilemark/check'
import { globSync, isDynamicPattern } from 'tinyglobby'
import { UsageError } from '../command.ts'
import { statOf } from '../output/same-file.ts'

export interface Source {
  /** Absent for standard input. */
  readonly path: string | undefined
  /** What messages call it. */
  readonly name: string
  readonly format: Format
}

export interface SourceOptions {
  /** The formats to take from a folder or a glob. */
  readonly formats: readonly Format[]
  /** The format of each file that is named, whatever its ending. */
  readonly format: Format | undefined
  /** Hears of each file in a folder or a glob whose name tells no format. */
  readonly onUnknown?: (path: string) => void
}

const IGNORED = ['**/node_modules/**']

/** The documents that files, folders, globs and `-` name, each once. Naming nothing is a wrong call. */
export function findSources(operands: readonly string[], options: SourceOptions): Source[] {
  const sources = operands.flatMap((operand) => expand(operand, options))
  return [...new Map(sources.map((source) => [source.path && resolve(source.path), source])).values()]
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() ?? false
}

/** The documents in and under a folder, but for hidden ones and node_modules. */
export function sourcesIn(folder: string, options: Omit<SourceOptions, 'format'>): Source[] {
  const paths = globSync('**/*', { cwd: folder, ignore: IGNORED }).map((path) => join(folder, path))
  return keepDocuments(paths, { ...options, format: undefined })
}

function expand(operand: string, options: SourceOptions): Source[] {
  if (operand === '-') return [{ path: undefined, name: '<stdin>', format: options.format ?? 'markdown' }]
  const stats = statOf(operand)
  if (stats && !stats.isDirectory()) return [namedFile(operand, options)]
  if (!stats && !isDynamicPattern(operand)) throw new UsageError(`There is no file or folder "${operand}".`)

  const found = stats ? sourcesIn(operand, options) : keepDocuments(matches(operand), options)
  if (found.length > 0) return found
  const endings = options.formats.map((format) => `.${FORMATS[format][0]}`).join(', ')
  throw new UsageError(
    `"${operand}" ${stats ? 'holds' : 'matches'} no document. Their names end in ${endings}. For others, name the files and add --format.`,
  )
}

function matches(glob: string): string[] {
  const pattern = process.platform === 'win32' ? glob.replaceAll('\\', '/') : glob
  return globSync(pattern, { ignore: glob.includes('node_modules') ? [] : IGNORED, absolute: isAbsolute(glob) })
}

function namedFile(path: string, options: SourceOptions): Source {
  const format = options.format ?? formatOf(path)
  if (format) return { path, name: path, format }
  throw new UsageError(
    `The name "${path}" doesn't tell its format. Add --format with one of ${options.formats.join(', ')}.`,
  )
}

function keepDocuments(paths: readonly string[], { formats, format: given, onUnknown }: SourceOptions): Source[] {
  return paths.toSorted().flatMap((path) => {
    const format = given ?? formatOf(path)
    if (!format) onUnknown?.(path)
    return format && formats.includes(format) ? [{ path, name: path, format }] : []
  })
}
