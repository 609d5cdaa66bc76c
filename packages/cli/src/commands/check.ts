import { resolve } from 'node:path'
import { FORMATS, type Format } from '@tilemark/check'
import { count, printableJson } from '@tilemark/shared'
import { EXIT, flagValue, UsageError, type Call, type Command } from '../command.ts'
import { Findings } from '../findings.ts'
import { openDocument } from '../input/document.ts'
import { passedOver } from '../input/passed-over.ts'
import { findSources } from '../input/sources.ts'
import { RULE_FLAGS, settingsFromFlags } from '../settings.ts'
import { lostInBuild } from '../site/generators.ts'
import { ANNOTATION_FLAG } from '../terminal/annotations.ts'
import { Progress } from '../terminal/progress.ts'
import { describeTally } from '../terminal/tally.ts'

const formats = Object.keys(FORMATS) as Format[]

export const command: Command = {
  usage: 'PATHS... [FLAGS]',
  description: `Finds false claims and bad tags in Markdown, MDX, HTML, wiki text and MediaWiki XML exports. A path is a
    file, a folder, a glob in quotes, or - for standard input. Exits with 1 if there is an error.`,
  flags: {
    json: { summary: 'Write the problems as JSON' },
    strict: { summary: 'Exit with 1 for a warning too' },
    format: { value: formats, summary: "The format, where a file's name doesn't tell it" },
    ...ANNOTATION_FLAG,
    ...RULE_FLAGS,
  },
  examples: [
    'mjt check post.md',
    'mjt check docs/ "wiki/**/*.wiki"',
    'mjt check --json export.xml',
    'mjt check --format wiki - < page.txt',
  ],
  run,
}

async function run(call: Call): Promise<number> {
  const { operands, flags, stdout, stderr } = call
  if (operands.length === 0)
    throw new UsageError('Name what to check: a file, a folder such as ".", or - for standard input.')
  const given = settingsFromFlags(call)
  const format = flagValue(call, 'format') as Format | undefined
  const unknown = new Map<string, string>()
  const sources = findSources(operands, { formats, format, onUnknown: (path) => unknown.set(resolve(path), path) })
  for (const { name } of sources) unknown.delete(resolve(name))
  const progress = new Progress(stderr, 'Checking', sources.length)
  const findings = new Findings(flags.has('json') ? undefined : stdout, progress, call)
  let tags = 0
  for (const source of sources) {
    const document = await openDocument(source, { given, stdin: call.stdin, progress, work: 'check' })
    await findings.add(document)
    if ('refused' in document) continue
    tags += document.tags.length
    await findings.take(lostInBuild(document), document.text)
  }
  for (const path of unknown.values()) await findings.take(passedOver(path))
  await progress.clear()

  const { unprinted: problems, totals } = findings
  const summary = flags.has('json')
    ? printableJson({ files: sources.length, tags, ...totals, problems })
    : `Checked ${count(tags, 'tag')} in ${count(sources.length, 'file')}: ${describeTally(totals, stdout)}.`
  await stdout.write(`${summary}\n`)
  return totals.errors > 0 || (flags.has('strict') && totals.warnings > 0) ? EXIT.problems : EXIT.ok
}
