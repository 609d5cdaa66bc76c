// Measures Tilemark beside its peers, and prints the table of docs/performance.md.
import { availableParallelism, cpus } from 'node:os'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { markdownTable } from './format.js'

const GROUPS = [
  'score',
  'analysis',
  'goals',
  'odds',
  'cold',
  'memory',
  'size',
  'plugins',
  'views',
  'replay',
  'check',
  'site',
  'records',
  'editor',
]

const USAGE = `Usage: npm run bench -- [--cases FILE] [--odds FILE] [--only GROUP,...] [--rounds N]

  --cases FILE  score the wins of this file, one {"example": BODY, "score": ...} a line, in place of seeded ones
  --odds FILE   time the odds of this file's hands, one {"example": BODY} a line, in place of seeded ones
  --only        any of ${GROUPS.join(', ')}
  --rounds N    rounds of each race (default 21)

A figure that misses its limit is marked in the table. Exits with 1 if a peer's answers disagree with ours.`

function readOptions() {
  const text = { type: 'string' }
  const { values } = parseArgs({
    options: { cases: text, odds: text, only: text, rounds: text, help: { type: 'boolean' } },
  })
  const groups = values.only?.split(',') ?? GROUPS
  const rounds = Number(values.rounds ?? 21)
  const unknown = groups.find((group) => !GROUPS.includes(group))
  if (unknown !== undefined) throw new Error(`There is no group "${unknown}".`)
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds takes a whole number from 1.')
  return {
    help: values.help,
    groups,
    rounds,
    cases: values.cases && resolve(values.cases),
    oddsCases: values.odds && resolve(values.odds),
  }
}

async function measure(options) {
  const rows = []
  for (const group of options.groups) {
    console.error(`Measuring ${group}…`)
    const { default: rowsOf } = await import(`./rows/${group}.js`)
    rows.push(...(await rowsOf(options)))
  }
  const cells = rows.map(({ name, ours, peers = [], result = '', limit = '', aim = '', holds = true }) => [
    ...[name, ours, peers.join('; ')],
    ...[holds ? result : `${result} (missed)`.trim(), limit, aim],
  ])
  console.log(markdownTable(['Measure', 'Tilemark', 'Peers', 'Ratio', 'Limit', 'Aim'], cells))
  console.log(`\nNode ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model.trim()}.`)
}

let options
try {
  options = readOptions()
} catch (error) {
  console.error(`${error.message}\n\n${USAGE}`)
  process.exit(2)
}
if (options.help) console.log(USAGE)
else await measure(options)
