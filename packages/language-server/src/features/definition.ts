import type { Span } from '@tilemark/core'
import { pointAt, tagAt, touches, type Analysis } from './analysis.ts'

export interface Definition {
  /** The `@name`. */
  readonly origin: Span
  /** The `id=` that it means. */
  readonly span: Span
  /** The whole tag of that `id=`. */
  readonly tag: Span
}

/** Where the `@name` at an offset is defined. */
export function definitionAt(analysis: Analysis, offset: number): Definition | undefined {
  const tag = tagAt(analysis, offset)
  if (!tag) return undefined
  const { evaluation: own } = tag
  const reference = [own.reference, own.follows].find((one) => one && touches(tag.locate(one.span), pointAt(offset)))
  if (!reference) return undefined
  const origin = tag.locate(reference.span)
  const target = analysis.tags.find(
    ({ scope, evaluation }) => scope === tag.scope && evaluation.id?.name === reference.name,
  )
  if (!target) return undefined
  return { origin, span: target.locate(target.evaluation.id!.span), tag: target.span }
}
