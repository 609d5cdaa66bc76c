// Prints the odds beside the published figures that docs/odds.md names. Run it after a build.
import { odds } from '@tilemark/core'
import { publishedChances, publishedFolds } from '../packages/core/test/support/published-odds.js'

const rows = [...publishedChances(odds), ...publishedFolds(odds)]
for (const title of new Set(rows.map(({ group }) => group))) {
  const found = rows.filter(({ group }) => group === title)
  const largest = Math.max(...found.map(({ published, ours }) => Math.abs(ours - published)))
  console.log(`\n${title}. Largest difference: ${largest.toFixed(1)}`)
  for (const { name, published, ours } of found) console.log(`  ${name.padEnd(22)} ${published}\t${ours.toFixed(1)}`)
}
