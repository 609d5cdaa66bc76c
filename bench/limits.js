// Runs mjt on the worst file of each kind that its limits accept, and prints the table of docs/limits.md. Build first.
// Each run has a heap of HEAP_MB, and is held to CAP_GB in all by `ulimit -d`, which Linux enforces.
// Usage: node bench/limits.js [WORD...], where each word picks the cases whose names hold it.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { figure, markdownTable } from './format.js'

const MJT = fileURLToPath(new URL('../packages/cli/bin/mjt.js', import.meta.url))
const CAP_GB = 3
const HEAP_MB = 2048

const PROSE = `${'The dealer draws a tile, thinks for a while, and lets it go. '.repeat(4)}\n\n`
const WIN = "234m567p3455s 7'77z|ron=2s"
const DISCARDS = '147m258p369s12345z|show=discards'
const PROBLEM = '147m258p369s12345z|answer=1z'
const RULESETS = '1112345678999m|show=waits|rules=tenhou,mahjong-soul,ema-2016,ema-2025,wrc-2025,m-league,jpml-a'
const TABLE = `1259m1347p369s22z|draw=5s|round=E2|seat=W|turn=8|dora-indicator=1z|discards=4z9p7z8m1s6z9s|
east-discards=9s3z5z2m4p7z6's3z|south-discards=1z9p5z8m1s2z8m6z|north-discards=4z1m7z8m7p2s3p|show=table|id=a`

const tags = (count, body) => `{{#mjt:${body}}}\n\n`.repeat(count)
/** In HTML, only a tag that is alone in its paragraph is drawn in full. */
const asBlocks = (text) => `<p>${text.trim().replaceAll('\n\n', '</p><p>')}</p>`
const filled = (length, unit) => unit.repeat(Math.floor((length - 200) / unit.length))
const references = (count) => tags(1, TABLE) + tags(count - 1, '@a')
const exported = (text) =>
  `<mediawiki><page><title>A</title><revision><text>${text}</text></revision></page></mediawiki>`
const SECTION = `## A hand\n\n${PROSE.replace('a tile', '{{#mjt:345m}}').repeat(8)}- *Keep* {{#mjt:5m}}\n- **Cut** {{#mjt:1z}}\n\n`

/** What the file holds, the command, the file's ending, and its text. */
const CASES = [
  ['Ten books: 4.5 MB, 20,000 pictures and 2,000 scores', 'render', 'md', () => (SECTION + tags(1, WIN)).repeat(2000)],
  ['5,000 tables of 14 discards', 'render', 'md', () => tags(5000, DISCARDS)],
  ['5,000 tables of 14 discards', 'render --engine markdown-it', 'md', () => tags(5000, DISCARDS)],
  ['5,000 of nine waits under seven rulesets', 'render', 'html', () => asBlocks(tags(5000, RULESETS))],
  ['5,000 problems, chosen by `answer=`', 'render', 'html', () => asBlocks(tags(5000, PROBLEM))],
  ['5,000 references to one table', 'render', 'html', () => asBlocks(references(5000))],
  ['50,000 inline pictures of a hand', 'render', 'html', () => tags(50_000, '123m456p789s11223z')],
  ['100,000 lines of paragraphs', 'render', 'md', () => 'a\n\n'.repeat(50_000)],
  ['10,000 references to one table', 'check', 'md', () => references(10_000)],
  ['10,000 of nine waits under seven rulesets', 'check', 'md', () => tags(10_000, RULESETS)],
  ['50,000 tags of ten mistakes', 'check', 'wiki', () => tags(50_000, 'x y z q w e r t u a')],
  ['An export of 32 MB', 'check', 'xml', () => exported(filled(32e6, `&lt;b&gt;${PROSE}`) + tags(1, WIN))],
  ['300,000 marks of emphasis', 'render', 'md', () => `${'*a* '.repeat(15)}\n\n`.repeat(9999) + tags(1, WIN)],
  ['5 million characters in words of one letter', 'render', 'md', () => filled(5e6, `${'a '.repeat(200)}\n\n`)],
  ['2 million tiles, in inline pictures', 'render', 'html', () => tags(9950, `${'12345'.repeat(40)}m`)],
]

const folder = mkdtempSync(join(tmpdir(), 'tilemark-limits-'))
process.on('exit', () => rmSync(folder, { recursive: true }))
const [reporter, peak] = [join(folder, 'report.mjs'), join(folder, 'peak')]
writeFileSync(
  reporter,
  `import { writeFileSync } from 'node:fs'
  process.on('exit', () => writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)))`,
)

function measure(command, file) {
  const line = `ulimit -d ${CAP_GB * 2 ** 20} && exec "$@"`
  const { status, stderr } = spawnSync('sh', ['-c', line, 'sh', process.execPath, MJT, ...command.split(' '), file], {
    env: { ...process.env, NODE_OPTIONS: `--max-old-space-size=${HEAP_MB} --import ${pathToFileURL(reporter)}` },
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  })
  // A file within the limits gets no message but its progress.
  const said = stderr.replace(/^(?:Checking|Rendering) .*\n/gm, '')
  if (said !== '' || (status !== 0 && command !== 'check') || status > 1) {
    process.exitCode = 1
    return `Failed with exit code ${status}: ${said.slice(0, 200).replaceAll('\n', ' ')}`
  }
  return `${figure((Number(readFileSync(peak, 'utf8')) * 1024) / 1e6, 2)} MB`
}

const words = process.argv.slice(2)
const rows = []
for (const [name, command, ending, textOf] of CASES) {
  if (words.length > 0 && !words.some((word) => `${command} ${name}`.includes(word))) continue
  const file = join(folder, `page.${ending}`)
  writeFileSync(file, textOf())
  rows.push([name, `\`${command} page.${ending}\``, measure(command, file)])
  console.error(rows.at(-1).join('\t'))
}
console.log(markdownTable(['The file holds', 'Command', 'Peak memory'], rows))
