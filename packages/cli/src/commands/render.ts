import { resolve } from 'node:path'
import { printable } from '@tilemark/shared'
import { EXIT, UsageError, type Call, type Command } from '../command.ts'
import { outputPath } from '../output/destination.ts'
import { ENGINES } from '../render/engines.ts'
import { planJobs, RENDERED_FORMATS, type Job } from '../render/jobs.ts'
import { renderJobs } from '../render/render-jobs.ts'
import { DRAWING_FLAGS, RULE_FLAGS, settingsFromFlags } from '../settings.ts'
import { describeFailure } from '../system-error.ts'
import { ANNOTATION_FLAG } from '../terminal/annotations.ts'

export const command: Command = {
  usage: 'FILE|FOLDER [FLAGS]',
  description: `Turns Markdown into a self-contained HTML page, or replaces the tags in an HTML file and leaves its other
    bytes alone. A page with a false claim or a bad tag is not written. Give - to read standard input.`,
  flags: {
    output: { short: 'o', value: 'PATH', summary: 'Write to this file or folder, and not to standard output' },
    fragment: { summary: 'Write the body alone, to paste into a page of your own' },
    engine: { value: Object.keys(ENGINES), summary: 'The Markdown engine; remark by default' },
    watch: { short: 'w', summary: 'Render again whenever a source or the settings change' },
    'on-error': { value: ['fail', 'warn'], summary: 'With warn, mark each error in its place and write the page' },
    images: { value: 'FOLDER', summary: 'Write the tiles as SVG files in this folder, and use <img>' },
    'images-url': { value: 'URL', summary: 'Where that folder is served; by default, its path from each page' },
    format: { value: RENDERED_FORMATS, summary: "The format, where a file's name doesn't tell it" },
    ...ANNOTATION_FLAG,
    ...DRAWING_FLAGS,
    ...RULE_FLAGS,
  },
  examples: [
    'mjt render post.md -o post.html',
    'mjt render posts -o site --watch',
    'mjt render post.md --fragment --images public/tiles --images-url /tiles',
  ],
  run,
}

async function run(call: Call): Promise<number> {
  const [input, another] = call.operands
  if (input === undefined) throw new UsageError('Name a file or a folder to render, or - for standard input.')
  if (another !== undefined)
    throw new UsageError(`render takes one file or folder. To write to "${another}", put -o before it.`)
  if (call.flags.has('images-url') && !call.flags.has('images'))
    throw new UsageError('--images-url needs --images FOLDER.')
  const given = settingsFromFlags(call)
  const output = outputPath(call)
  const plan = (): Job[] => planJobs(input, output, call)
  const jobs = plan()
  if (!call.flags.has('watch')) return renderJobs(jobs, given, call)

  if (input === '-' || output === undefined)
    throw new UsageError('--watch needs a file or folder to read, and -o to write to.')
  const { watchAndBuild } = await import('../render/watch.ts')
  await watchAndBuild({ input, config: given.config, signal: call.signal }, async (changed) => {
    try {
      const due = plan().filter(({ source }) => changed?.has(resolve(source.name)) ?? true)
      if (due.length === 0) return
      await renderJobs(due, given, call)
    } catch (error) {
      // The next save may well mend it.
      await call.stderr.write(`${describeFailure(error)}\n`)
    }
    await call.stderr.write(`Watching ${printable(input)}. Press Ctrl+C to stop.\n`)
  })
  return EXIT.ok
}
