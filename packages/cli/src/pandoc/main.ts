import { LineIndex, toProblem } from '@tilemark/host'
import manifest from '../../package.json' with { type: 'json' }
import { EXIT, UsageError } from '../command.ts'
import { readBytes } from '../input/bytes.ts'
import type { Process } from '../main.ts'
import { describeFailure } from '../system-error.ts'
import { Output } from '../terminal/output.ts'
import { describeProblems } from '../terminal/report.ts'
import { describeTally, tally } from '../terminal/tally.ts'
import { checkTree } from './filter.ts'
import type { PandocDocument } from './tree.ts'

const HELP = `A Pandoc filter that draws, scores and checks mjt tags. A false claim fails the run.

  pandoc book.md --filter pandoc-mjt -o book.epub

Settings come from the nearest mjt.config.json, and from "mjt" and "lang" in the metadata.
`
/** Pandoc's tree is about eight times as long as its source. */
const LARGEST_TREE_MB = 64

/** Runs the filter as Pandoc calls it, with the output format as the argument, and gives the exit code. */
export async function filter([format]: readonly string[], host: Process): Promise<number> {
  const stdout = new Output(host.stdout, host.env)
  const stderr = new Output(host.stderr, host.env)
  if (format === '--version' || format === '-v') return stdout.write(`${manifest.version}\n`).then(() => EXIT.ok)
  if (format === '--help' || format === '-h') return stdout.write(HELP).then(() => EXIT.ok)
  if (format === undefined || /^-|\./.test(format)) return stderr.write(HELP).then(() => EXIT.wrongCall)
  try {
    return await run(await readTree(host.stdin), format, stdout, stderr)
  } catch (error) {
    await stderr.write(`pandoc-mjt: ${describeFailure(error)}\n`)
    return EXIT.wrongCall
  }
}

async function readTree(stdin: Process['stdin']): Promise<PandocDocument> {
  const bytes = await readBytes(stdin, LARGEST_TREE_MB)
  if (!bytes)
    throw new UsageError(`This document's tree is over the limit of ${LARGEST_TREE_MB} MB. Convert it in parts.`)
  try {
    const tree = JSON.parse(bytes.toString()) as PandocDocument
    if (tree.meta && Array.isArray(tree.blocks)) return tree
  } catch {
    // The advice is the same as for other JSON.
  }
  throw new UsageError('Standard input is not a tree from Pandoc. Run "pandoc FILE --filter pandoc-mjt".')
}

async function run(tree: PandocDocument, format: string, stdout: Output, stderr: Output): Promise<number> {
  const { settings, settingsProblems, findings, write } = checkTree(tree, format)
  const report = [...describeProblems(settingsProblems, undefined, stderr)]
  for (const { text, ...diagnostic } of findings)
    report.push(...describeProblems([toProblem(diagnostic, new LineIndex(text), undefined)], text, stderr))
  await stderr.write(report.join(''))

  const totals = tally([...settingsProblems, ...findings])
  if (totals.errors > 0 && settings.onError !== 'warn') {
    await stderr.write(`pandoc-mjt: ${describeTally(totals, stderr)}. "mjt check FILE" gives the lines.\n`)
    return EXIT.problems
  }
  await stdout.write(await write())
  return EXIT.ok
}
