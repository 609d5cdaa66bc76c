import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { duration, times } from '../format.js'
import { seededWins } from '../inputs.js'
import { interleave, median, millisecondsOf, ratio } from '../rounds.js'
import { claimed, MJT } from './check.js'

const HANDS_A_PAGE = 3
const PROSE = '<p>The dealer draws a tile, thinks for a while, and lets it go.</p>\n'.repeat(100)

function build(folder, pages, bodies) {
  for (let page = 0; page < pages; page++) {
    const hands = bodies.slice(page * HANDS_A_PAGE, (page + 1) * HANDS_A_PAGE).map((body) => `<p>«#mjt: ${body}»</p>`)
    mkdirSync(join(folder, String(page)), { recursive: true })
    writeFileSync(join(folder, String(page), 'index.html'), `<html lang="en">${PROSE}${hands.join('')}</html>`)
  }
}

export default function siteRows({ rounds }) {
  const root = mkdtempSync(join(tmpdir(), 'tilemark-bench-'))
  try {
    const bodies = seededWins(2000 * HANDS_A_PAGE).map(claimed)
    const site = (pages) => () => {
      const folder = join(root, String(pages))
      build(folder, pages, bodies)
      return millisecondsOf(() => execFileSync(process.execPath, [MJT, 'site', folder], { stdio: 'pipe' }))
    }
    const samples = interleave(Math.ceil(rounds / 21), { small: site(200), large: site(2000) })
    const growth = ratio(samples, 'large', 'small')
    const perPage = median(samples.large) / 2000
    return [
      { name: '`mjt site`, for each of 2,000 pages', ours: duration(1000 * perPage), aim: '10 ms' },
      {
        name: '`mjt site` on 2,000 pages, against 200',
        ours: [samples.large, samples.small].map((values) => duration(1000 * median(values))).join(', '),
        result: times(growth),
        limit: '11 ×',
        holds: growth <= 11,
      },
    ]
  } finally {
    rmSync(root, { recursive: true })
  }
}
