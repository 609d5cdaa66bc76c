import type { Span } from '@tilemark/core'
import type { ParsedBody } from '../body/parse.ts'
import { error, unknownWord } from '../diagnostics.ts'
import { ID } from '../options.ts'
import { FOLLOWS } from '../position/game-options.ts'
import type { Diagnostic } from '../types.ts'

/** Suggestions compare a name with every id, so only a page's first few unknown names get one. */
const MOST_SUGGESTIONS = 20

export interface Links {
  /** Indexes of all tags, each after those that it refers to. */
  readonly order: readonly number[]
  /** For each tag, the one that its `@name` means. Absent where that is an error. */
  readonly parents: readonly (number | undefined)[]
  /** The same for its `follows=`. */
  readonly followed: readonly (number | undefined)[]
  readonly problems: Problems
}

/** What only the whole page shows, by the index of a tag. */
export class Problems extends Map<number, Diagnostic[]> {
  add(index: number, problem: Diagnostic): void {
    this.set(index, [...(this.get(index) ?? []), problem])
  }
}

export interface Reference {
  readonly name: string
  readonly span: Span
}

/** The `@name` after `follows=`. */
export function followedName({ options }: ParsedBody): Reference | undefined {
  const given = options.given(FOLLOWS)
  if (!given) return undefined
  const { text, span, value } = given
  return { name: value, span: { start: span.start + /^.*?[=:＝：]\s*/s.exec(text)![0].length, end: span.end } }
}

type Targets = (number | undefined)[]

/** Orders the tags, and cuts each cycle. It loops and never recurses, as a chain may be as long as the page. */
function orderOf(bodies: readonly ParsedBody[], parents: Targets, followed: Targets, problems: Problems): number[] {
  const cut = (path: readonly number[], target: number): void => {
    const last = path.at(-1)!
    if (parents[last] !== target) {
      const { name, span } = followedName(bodies[last]!)!
      const message = `@${name} leads back to this tag. A game's first hand has no follows=.`
      problems.add(last, error('name-cycle', message, span))
      followed[last] = undefined
      return
    }
    // Any tag in a cycle of `@name` may be the one that lacks its tiles.
    const cycle = [last]
    for (let at = path.length - 2; cycle.at(-1) !== target && parents[path[at]!] === path[at + 1]; at--) {
      cycle.push(path[at]!)
    }
    for (const index of cycle) {
      const { reference, subject } = bodies[index]!
      const message = `@${reference} leads back to this tag. Give one of the tags in the cycle a tile string.`
      problems.add(index, error('name-cycle', message, subject.span))
      parents[index] = undefined
    }
  }

  const ordered = new Set<number>()
  const begun = new Set<number>()
  for (let first = 0; first < bodies.length; first++) {
    const path = ordered.has(first) ? [] : [first]
    for (let index; (index = path.at(-1)) !== undefined;) {
      begun.add(index)
      const next = [parents[index], followed[index]].find((target) => target !== undefined && !ordered.has(target))
      if (next === undefined) ordered.add(path.pop()!)
      else if (begun.has(next)) cut(path, next)
      else path.push(next)
    }
  }
  return [...ordered]
}

/** Links each `@name` on a page to its `id=`. */
export function linkNames(bodies: readonly ParsedBody[]): Links {
  const problems = new Problems()
  const ids = new Map<string, number>()
  bodies.forEach(({ options }, index) => {
    const id = options.given(ID)
    if (!id) return
    const message = `Another example on this page is named "${id.value}". Rename one.`
    if (ids.has(id.value)) problems.add(index, error('duplicate-id', message, id.span))
    else ids.set(id.value, index)
  })

  const find = ({ name, span }: Reference, text: string, index: number): number | undefined => {
    if (ids.has(name)) return ids.get(name)
    const known = problems.size < MOST_SUGGESTIONS ? Array.from(ids.keys(), (id) => `@${id}`) : []
    const [problem, advice] = [`No example on this page is named "${name}".`, `Add id=${name} to the one you mean.`]
    problems.add(index, unknownWord('unknown-name', problem, { text, span }, known, advice))
    return undefined
  }
  const parents = bodies.map(({ reference, subject, diagnostics }, index) => {
    if (reference === undefined || diagnostics.some(({ code }) => code === 'bad-name')) return undefined
    return find({ name: reference, span: subject.span }, subject.text, index)
  })
  const followed = bodies.map((body, index) => {
    const reference = followedName(body)
    return reference && find(reference, `@${reference.name}`, index)
  })
  return { order: orderOf(bodies, parents, followed, problems), parents, followed, problems }
}
