import { score } from '@tilemark/core'
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { duration, times } from '../format.js'
import { bodyOf, pageOf, seededWins } from '../inputs.js'
import { interleave, median, millisecondsOf, ratio } from '../rounds.js'

export const MJT = fileURLToPath(new URL('../node_modules/@tilemark/cli/bin/mjt.js', import.meta.url))

export function claimed(win) {
  const { han, fu, yakuman } = score(win.hand, win.situation)
  return yakuman ? bodyOf(win) : `${bodyOf(win)} | expect=${han} han ${fu} fu`
}

export default function checkRows({ rounds }) {
  const folder = mkdtempSync(join(tmpdir(), 'tilemark-bench-'))
  try {
    const bodies = seededWins(10_000).map(claimed)
    const check = (hands) => {
      const file = join(folder, `${hands}.md`)
      writeFileSync(file, pageOf(bodies.slice(0, hands)))
      // It throws unless the command finds no problem.
      return () => millisecondsOf(() => execFileSync(process.execPath, [MJT, 'check', file], { stdio: 'pipe' }))
    }
    const samples = interleave(Math.ceil(rounds / 7), { small: check(1000), large: check(10_000) })
    const growth = ratio(samples, 'large', 'small')
    return [
      {
        name: '`mjt check` on 10,000 hands, against 1,000',
        ours: [samples.large, samples.small].map((values) => duration(1000 * median(values))).join(', '),
        result: times(growth),
        limit: '11 ×',
        holds: growth <= 11,
      },
    ]
  } finally {
    rmSync(folder, { recursive: true })
  }
}
