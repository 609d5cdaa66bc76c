import { VIEWS } from '../views/index.ts'
import type { Evaluation } from './types.ts'

/**
 * The slow part of drawing a tag, such as a search for odds, in steps of a few milliseconds. Drawing does it anyway; a
 * host that must stay responsive runs it first, between other work. The first step is empty, and a tag that is quick to
 * draw has none.
 */
export function* preparation({ result }: Evaluation): Generator<void> {
  for (const { answer } of result?.answers ?? []) yield* VIEWS.get(result!.view)!.prepare?.(answer) ?? []
}
