import { createReadStream } from 'node:fs'
import { relative } from 'node:path'
import { checkDocument, type CheckedDocument } from '@tilemark/check'
import { LineIndex, toProblem, type Problem } from '@tilemark/mjt/host'
import type { Call } from '../command.ts'
import { encodingFor, type GivenSettings } from '../settings.ts'
import { describeSystemError } from '../system-error.ts'
import { count } from '../terminal/printable.ts'
import type { Progress } from '../terminal/progress.ts'
import { LARGEST_FILE_MB, readBytes } from './bytes.ts'
import { decode, EncodingError, type Decoded } from './encoding.ts'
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
  const refuse = (code: string, message: string, before = ''): Refusal => {
    const span = { start: before.length, end: before.length }
    return { refused: toProblem({ severity: 'error', code, message, span }, new LineIndex(before), name) }
  }
  let bytes: Buffer | undefined
  try {
    bytes = await readBytes(path === undefined ? stdin : createReadStream(path))
  } catch (error) {
    return refuse('unreadable-file', describeSystemError(error, name) ?? String(error))
  }
  await progress.begin(name, bytes?.length ?? 0)
  if (!bytes)
    return refuse('file-too-large', `This file is over the limit of ${LARGEST_FILE_MB} MB. Split it into smaller ones.`)
  const file = path ?? name
  let decoded: Decoded
  try {
    decoded = decode(bytes, 'This file', encodingFor(given, file), format)
  } catch (error) {
    if (!(error instanceof EncodingError)) throw error
    // No text has three zero bytes in a row, in any encoding.
    return bytes.includes('\0\0\0')
      ? refuse('not-text', 'This is not a text file. Save it as plain text, in UTF-8.')
      : refuse('not-utf-8', error.message, error.before)
  }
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

  const settings = format === 'html' ? withPageLanguage(given, decoded.text, file) : given
  const checked = checkDocument(decoded.text, { ...settings, format, file })
  const configProblems = checked.configProblems.map((problem) => ({ ...problem, file: relative('', problem.file!) }))
  return { ...source, ...decoded, ...checked, bytes, configProblems }
}
