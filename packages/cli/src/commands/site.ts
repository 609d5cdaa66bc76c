import { count } from '@tilemark/shared'
import { EXIT, flagValue, UsageError, type Call, type Command } from '../command.ts'
import { Findings } from '../findings.ts'
import { DRAWING_FLAGS, RULE_FLAGS, settingsFromFlags } from '../settings.ts'
import { planSite } from '../site/plan.ts'
import { checkSite, findDrawn } from '../site/passes.ts'
import { writeSite } from '../site/write-site.ts'
import { ANNOTATION_FLAG } from '../terminal/annotations.ts'
import { Progress } from '../terminal/progress.ts'
import { describeTally } from '../terminal/tally.ts'

export const command: Command = {
  usage: 'FOLDER [FLAGS]',
  description: `Checks and draws the tags in the HTML that a site generator built, in place. In descriptions, feeds and
    search indexes they become words. Each keeps its source, so a later run checks and draws it again. If any page has
    a false claim or a bad tag, nothing is written. For HTML that you write by hand, give -o.`,
  flags: {
    output: { short: 'o', value: 'FOLDER', summary: 'Write a copy of the whole site here, and leave FOLDER as it is' },
    restore: { summary: 'Put back the tags that an earlier run drew, byte for byte' },
    strict: { summary: 'Fail for a warning too' },
    'on-error': { value: ['fail', 'warn'], summary: 'With warn, mark each error in its place and write the site' },
    ...ANNOTATION_FLAG,
    ...DRAWING_FLAGS,
    ...RULE_FLAGS,
  },
  examples: ['hugo && mjt site public', 'jekyll build && mjt site _site --strict', 'mjt site pages -o public'],
  run,
}

async function run(call: Call): Promise<number> {
  const { stderr } = call
  const [folder, another] = call.operands
  if (folder === undefined) throw new UsageError('Name the folder that your generator built, such as "public".')
  if (another !== undefined) throw new UsageError(`site takes one folder. To write to "${another}", put -o before it.`)
  const given = settingsFromFlags(call)
  const site = planSite(folder, flagValue(call, 'output'))
  const progress = new Progress(stderr, 'Checking', site.pages.length)
  const findings = new Findings(stderr, progress, call)
  await findings.take(site.warnings)

  const restores = call.flags.has('restore')
  const { rewrites, tags, failed } = await (restores ? findDrawn : checkSite)(site, { given, call, progress, findings })
  await progress.clear()
  const subject = restores ? 'Read' : `Checked ${count(tags, 'tag')} in`
  const checked = `${subject} ${count(site.pages.length, 'page')}: ${describeTally(findings.totals, stderr)}.`
  if (failed || (call.flags.has('strict') && findings.totals.warnings > 0)) {
    await stderr.write(`${checked} Nothing was written.\n`)
    return EXIT.problems
  }
  const written = await writeSite(site, rewrites, call)
  await stderr.write(`${checked} ${restores ? 'Restored' : 'Wrote'} ${count(written, 'file')}.\n`)
  return EXIT.ok
}
