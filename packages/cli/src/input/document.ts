import { createReadStream } from 'node:fs'
import { relative } from 'node:path'
import { checkDocument, type CheckedDocument } from '@tilemark/check'
import { decodeText, LineIndex, toProblem, type Problem } from '@tilemark/mjt/host'
import type { Call } from '../command.ts'
import type { GivenSettings } from '../settings.ts'
import { describeSystemError } from '../system-error.ts'
import { count } from '../terminal/printable.ts'
import type { Progress } from '../terminal/progress.ts'
import { LARGEST_FILE_MB, readBytes } from './bytes.ts'
import { decode, type Decoded } from './encoding.ts'
import { hasTooManyTags, memoryExcess } from './memory.ts'
import { withPageLanguage } from './page-language.ts'
import type { Source } from './sources.ts'

/** A source, read and checked. */
export interface Document extends Source, Decoded, CheckedDocument {
  readonly bytes: Uint8Array
}

/** A source that could not be read, and why. */
export interface Refusal {
  readonly refused: Problem
}

export interface Reading {
  readonly given: GivenSettings
  readonly stdin: Call['stdin']
  readonly progress: Progress
  readonly mostTags: number
  /** Whether remark must read the Markdown too, which takes far more memory than the check. */
  readonly byRemark?: boolean
}

export async function openDocument(
  source: Source,
  { given, stdin, progress, mostTags, byRemark }: Reading,
): Promise<Document | Refusal> {
  const { path, name, format } = source
  const refuse = (code: string, message: string): Refusal => ({
    refused: problemAt(0, '', { file: name, severity: 'error', code, message }),
  })
  let bytes: Buffer | undefined
  try {
    bytes = await readBytes(path === undefined ? stdin : createReadStream(path))
  } catch (error) {
    return refuse('unreadable-file', describeSystemError(error, name) ?? String(error))
  }
  await progress.begin(name, bytes?.length ?? 0)
  if (!bytes)
    return refuse('file-too-large', `This file is over the limit of ${LARGEST_FILE_MB} MB. Split it into smaller ones.`)
  const decoded = decode(bytes, format)
  if (/\0.*\0/s.test(decoded.text.slice(0, 1024)))
    return refuse('not-text', 'This is not a text file. Save it as plain text, in UTF-8.')
  if (hasTooManyTags(decoded.text, mostTags)) {
    return refuse(
      'too-many-tags',
      `This file is over the limit of ${count(mostTags, 'tag')}. Split it into smaller ones.`,
    )
  }
  const excess = memoryExcess(decoded.text, format)
  if (excess) return refuse('file-too-large', `This file ${excess}. Split it into smaller ones.`)
  const remarkExcess = byRemark && format === 'markdown' && memoryExcess(decoded.text, 'remark')
  if (remarkExcess)
    return refuse('file-too-large', `With remark, this file ${remarkExcess}. Use --engine markdown-it, or split it.`)

  const file = path ?? name
  const settings = format === 'html' ? withPageLanguage(given, decoded.text, file) : given
  const checked = checkDocument(decoded.text, { ...settings, format, file })
  const configProblems = checked.configProblems.map((problem) => ({ ...problem, file: relative('', problem.file!) }))
  const problems = decoded.guessed ? [encodingWarning(bytes, decoded, name), ...checked.problems] : checked.problems
  return { ...source, ...decoded, ...checked, bytes, problems, configProblems }
}

function encodingWarning(
  bytes: Uint8Array,
  { text, encoding }: Decoded,
  file: string,
): CheckedDocument['problems'][number] {
  const start = Math.min(Math.max(decodeText(bytes).indexOf('\uFFFD'), 0), text.length)
  const reading = encoding === 'utf-8' ? 'has bytes that are not UTF-8' : `is not UTF-8, so it is read as ${encoding}`
  const message = `This file ${reading}. Save it as UTF-8.`
  return {
    ...problemAt(start, text, { file, severity: 'warning', code: 'not-utf-8', message }),
    span: { start, end: start },
  }
}

function problemAt(
  start: number,
  text: string,
  { file, ...finding }: Pick<Problem, 'file' | 'severity' | 'code' | 'message'>,
): Problem {
  return toProblem({ ...finding, span: { start, end: start } }, new LineIndex(text), file)
}
