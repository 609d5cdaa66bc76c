import { readFileSync, readdirSync } from 'node:fs'
import { duration } from '../format.js'
import { HOSTS } from '../hosts.js'
import { millisecondsOf, race } from '../rounds.js'

/** Real Markdown with no tags: the pages of our manual, with each tag's opener spoiled. */
function taglessPages() {
  const docs = new URL('../../docs/', import.meta.url)
  const names = readdirSync(docs).filter((name) => name.endsWith('.md'))
  return names.map((name) => readFileSync(new URL(name, docs), 'utf8').replace(/mjt/gi, 'tag'))
}

export default function pluginRows({ rounds }) {
  const pages = taglessPages()
  return Object.entries(HOSTS).map(([host, setUp]) => {
    const { bare, ours } = setUp()
    if (pages.some((page) => ours(page) !== bare(page)))
      throw new Error(`The ${host} plugin changed a page with no tags.`)
    // The difference is small beside the noise, so each page has its own race, and its fastest rounds count.
    for (const page of [...pages, ...pages]) [bare, ours].forEach((render) => render(page))
    const total = { bare: 0, ours: 0 }
    for (const page of pages) {
      const turn = (render) => () => millisecondsOf(() => render(page))
      const samples = race(2 * rounds, { bare: turn(bare), ours: turn(ours) })
      total.bare += Math.min(...samples.bare)
      total.ours += Math.min(...samples.ours)
    }
    const cost = 100 * (total.ours / total.bare - 1)
    return {
      name: `The ${host} plugin's cost on a page with no tags`,
      ours: duration((1000 * total.ours) / pages.length),
      peers: [`without it ${duration((1000 * total.bare) / pages.length)}`],
      result: `${cost.toFixed(1)} %`,
      limit: '3 %',
      aim: '1 %',
      holds: cost <= 3,
    }
  })
}
