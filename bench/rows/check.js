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

const POST = `---
title: A pon of dragons
---

A pon of <<#mjt: 666z>> is a yaku.

<<#mjt: 345m78p22456s 6'66z | ron=9p | expect=1,000>>

<<#mjt: 123m456p23499s55z | show=waits>>
`

/** A contestant that runs Node. It throws if the program fails, as `mjt check` does for any error. */
const node =
  (...args) =>
  () =>
    millisecondsOf(() => execFileSync(process.execPath, args, { stdio: 'pipe' }))

function shortPost(folder, rounds) {
  const file = join(folder, 'post.md')
  writeFileSync(file, POST)
  const samples = interleave(rounds, { ours: node(MJT, 'check', file), bare: node('-e', '0') })
  const cost = ratio(samples, 'ours', 'bare')
  return {
    name: '`mjt check` on a short post',
    ours: duration(1000 * median(samples.ours)),
    peers: [`\`node -e 0\` ${duration(1000 * median(samples.bare))}`],
    result: times(cost),
    limit: '4 ×',
    holds: cost <= 4,
  }
}

export default function checkRows({ rounds }) {
  const folder = mkdtempSync(join(tmpdir(), 'tilemark-bench-'))
  try {
    const bodies = seededWins(10_000).map(claimed)
    const check = (hands) => {
      const file = join(folder, `${hands}.md`)
      writeFileSync(file, pageOf(bodies.slice(0, hands)))
      return node(MJT, 'check', file)
    }
    const samples = interleave(Math.ceil(rounds / 7), { small: check(1000), large: check(10_000) })
    const growth = ratio(samples, 'large', 'small')
    return [
      shortPost(folder, rounds),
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
