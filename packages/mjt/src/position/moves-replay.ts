// Plays a tag's `moves=`, once for all the tags that share them.
import { HandError, replay, type Replay, type Situation } from '@tilemark/core'
import { camelCase } from '@tilemark/shared'
import { error } from '../diagnostics.ts'
import type { Diagnostic } from '../types.ts'
import { locate, type Example } from './example.ts'
import { MOVES, type WrittenMoves } from './moves.ts'
import { RULE_OPTIONS } from './rule-options.ts'

/** The options that speak of the deal, where a tag has `moves=`. */
// prettier-ignore
export const OF_THE_DEAL = [
  'east-hand', 'south-hand', 'west-hand', 'north-hand', 'dora-indicator', 'ura-indicator', 'round', 'honba', 'sticks', 'scores',
]
const DEAL_FIELDS = [...OF_THE_DEAL, 'round-number', 'rules', ...RULE_OPTIONS.map(({ name }) => name)].map(camelCase)

/** `@name` hands on the value of `moves=` itself, so its replays last as long as the page's tags do. */
const REPLAYS = new WeakMap<WrittenMoves, { readonly key: string; readonly played: Replay | HandError }[]>()
/** An editor keeps the moves while the rules or the hand before them change. */
const MOST_KEPT = 10

function replayOf(written: WrittenMoves, situation: Situation): Replay | HandError {
  const fields = Object.entries(situation).filter(([field]) => DEAL_FIELDS.includes(field))
  const key = JSON.stringify(fields)
  const kept = REPLAYS.get(written) ?? []
  let played = kept.find((one) => one.key === key)?.played
  if (played) return played
  try {
    played = replay(written.moves, Object.fromEntries(fields))
  } catch (thrown) {
    if (!(thrown instanceof HandError)) throw thrown
    played = thrown
  }
  REPLAYS.set(written, [...kept.slice(1 - MOST_KEPT), { key, played }])
  return played
}

/** The hand as it is played under one ruleset, or the error at its first impossible move. */
export function playMoves(example: Example, situation: Situation): Replay | Diagnostic[] {
  const given = example.options.given(MOVES)!
  const played = replayOf(given.value, situation)
  if (!(played instanceof HandError)) return played
  return played.diagnostics.map((found) => {
    const { code, message, span } = found
    if (!span) return locate(found, { ...example, tilesSpan: given.span, inherited: true })
    const { start } = given.value
    return error(code, message, given.inherited ? given.span : { start: start + span.start, end: start + span.end })
  })
}
