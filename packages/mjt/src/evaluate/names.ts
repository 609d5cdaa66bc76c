import type { ParsedBody } from '../body/parse.ts'
import { error, unknownWord } from '../diagnostics.ts'
import { ID } from '../options.ts'
import type { Diagnostic } from '../types.ts'

/** Suggestions compare a name with every id, so only a page's first few unknown names get one. */
const MOST_SUGGESTIONS = 20

export interface Links {
  /** Indexes of all tags, each after the one that it refers to. */
  readonly order: readonly number[]
  /** For each tag, the one that its `@name` means. Absent where that is an error. */
  readonly parents: readonly (number | undefined)[]
  readonly problems: ReadonlyMap<number, Diagnostic[]>
}

/** Links each `@name` on a page to its `id=`. It loops and never recurses, as a chain may be as long as the page. */
export function linkNames(bodies: readonly ParsedBody[]): Links {
  const problems = new Map<number, Diagnostic[]>()
  const report = (index: number, problem: Diagnostic): void => {
    problems.set(index, [...(problems.get(index) ?? []), problem])
  }

  const ids = new Map<string, number>()
  bodies.forEach(({ options }, index) => {
    const id = options.given(ID)
    if (!id) return
    if (!ids.has(id.value)) ids.set(id.value, index)
    else
      report(index, error('duplicate-id', `Another example on this page is named "${id.value}". Rename one.`, id.span))
  })

  const parents = bodies.map(({ reference, subject, diagnostics }, index) => {
    if (reference === undefined || diagnostics.some(({ code }) => code === 'bad-name')) return undefined
    if (ids.has(reference)) return ids.get(reference)
    const known = problems.size < MOST_SUGGESTIONS ? Array.from(ids.keys(), (id) => `@${id}`) : []
    const problem = `No example on this page is named "${reference}".`
    report(index, unknownWord('unknown-name', problem, subject, known, `Add id=${reference} to the one you mean.`))
    return undefined
  })

  const order: number[] = []
  const seen = new Set<number>()
  for (let first = 0; first < bodies.length; first++) {
    const chain: number[] = []
    let next: number | undefined = first
    for (; next !== undefined && !seen.has(next); next = parents[next]) {
      seen.add(next)
      chain.push(next)
    }
    const cycleStart = next === undefined ? -1 : chain.indexOf(next)
    for (const index of cycleStart < 0 ? [] : chain.slice(cycleStart)) {
      const { reference, subject } = bodies[index]!
      const message = `@${reference} leads back to this tag. Give one of the tags in the cycle a tile string.`
      report(index, error('name-cycle', message, subject.span))
      parents[index] = undefined
    }
    for (const index of chain.reverse()) order.push(index)
  }
  return { order, parents, problems }
}
