// Runs mjt on the largest file of each kind that it accepts, and prints the peak memory. Build first.
// Usage: node bench/limits.js [WORD...], where each word picks the cases whose names hold it.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { memoryExcess } from '../packages/cli/dist/input/memory.js'
import { figure, markdownTable } from './format.js'

const MJT = fileURLToPath(new URL('../packages/cli/bin/mjt.js', import.meta.url))
const REPORT = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())))`
const GIGABYTE_IN_KIB = 1e9 / 1024

const UNITS = {
  prose: `${'The dealer draws a tile, thinks for a while, and lets it go. '.repeat(6)}\n\n`,
  words: 'a ',
  paragraphs: 'a\n\n',
  items: '1. a\n',
  cells: '|a|b|c|d|\n|-|-|-|-|\n',
  entities: '&amp;',
  templates: '{{a|b}}',
  tiles: '{{#mjt:5m}}\n\n',
  scores: `{{#mjt:234m567p3455s 7'77z|ron=2s}}\n\n`,
  discards: '{{#mjt:147m258p369s12345z|show=discards}}\n\n',
  waits: '{{#mjt:1112345678999m|show=waits}}\n\n',
  mistakes: '{{#mjt:x y z 1 q w e r t u|a|b|c|d|e|f|g|h|i|j}}\n\n',
}
const VIEWS = ['scores', 'discards', 'waits']

/** The command, the format, who reads it, and what the file is made of. */
const RUNS = [
  ['check', 'markdown', 'markdown', ['prose', 'items', 'tiles', 'scores', 'waits', 'mistakes']],
  ['check', 'mdx', 'mdx', ['prose', 'words']],
  ['check', 'html', 'html', ['prose', 'entities']],
  ['check', 'wiki', 'wiki', ['templates', 'scores']],
  ['check', 'mediawiki-xml', 'mediawiki-xml', ['prose', 'entities']],
  ['render --engine markdown-it', 'markdown', 'markdown', ['prose', 'items', 'cells', 'tiles', 'discards']],
  ['render --engine remark', 'markdown', 'remark', ['prose', 'words', 'paragraphs', 'cells', 'tiles', 'discards']],
  ['render', 'html', 'html', ['prose', 'tiles', 'discards']],
]

function largest(command, format, reader, kind) {
  const textOf = (count) => {
    const text = `${UNITS[kind].repeat(count)}{{#mjt:1m}}\n`
    if (format !== 'mediawiki-xml') return text
    return `<mediawiki><page><title>A</title><revision><text>${text}</text></revision></page></mediawiki>`
  }
  const tags = command === 'check' ? 100_000 : VIEWS.includes(kind) ? 12_000 : 50_000
  let count = UNITS[kind].includes('mjt') ? tags - 1 : Math.floor((32 * 2 ** 20 - 200) / UNITS[kind].length)
  for (let excess; (excess = memoryExcess(textOf(count), reader));) {
    const megabytes = Number(/about ([\d,]+)/.exec(excess)[1].replaceAll(',', ''))
    count = Math.floor((count * 799) / megabytes)
  }
  return { count, text: textOf(count) }
}

const words = process.argv.slice(2)
const folder = mkdtempSync(join(tmpdir(), 'tilemark-limits-'))
process.on('exit', () => rmSync(folder, { recursive: true }))
const rows = []
for (const [command, format, reader, kinds] of RUNS) {
  for (const kind of kinds) {
    const name = `${command}, ${format}, ${kind}`
    if (words.length > 0 && !words.some((word) => name.includes(word))) continue
    const { count, text } = largest(command, format, reader, kind)
    const file = join(folder, 'page')
    writeFileSync(file, text)
    const args = ['--import', REPORT, MJT, ...command.split(' '), '--format', format, file]
    const { status, output } = spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] })
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(String(output[3]) || '{}')
    const holds = status === (kind === 'mistakes' ? 1 : 0) && maxRSS <= GIGABYTE_IN_KIB
    if (!holds) process.exitCode = 1
    const peak = `${figure((maxRSS * 1024) / 1e6)} MB${holds ? '' : ` (missed; exit code ${status})`}`
    rows.push([name, figure(count), figure(text.length / 1e6), peak, figure((userCPUTime + systemCPUTime) / 1e6, 2)])
    console.error(rows.at(-1).join('\t'))
  }
}
console.log(markdownTable(['Case', 'Count', 'MB of text', 'Peak memory', 'CPU seconds'], rows))
