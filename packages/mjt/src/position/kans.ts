import { judgeKan, possibleKans, ruleset, RULESETS, type Hand, type KanVerdict, type Situation } from '@tilemark/core'
import type { HandPosition, JudgedKan } from './position.ts'
import { betweenTurns, without } from './situation.ts'

/** Only the test for a kan in riichi sets online and professional rules apart. */
function rivalVerdict(hand: Hand, situation: Situation, verdict: KanVerdict): KanVerdict | undefined {
  if (!verdict.waitsBefore) return undefined
  const { kanInRiichi, players } = ruleset(situation)
  const rules = kanInRiichi === 'waits' ? 'ema-2016' : 'tenhou'
  const facts = without(situation, Object.keys(RULESETS.tenhou))
  const rival = judgeKan(hand, { ...facts, rules, players, kan: verdict.tile })
  return rival.legal === verdict.legal ? undefined : rival
}

/** The verdict on the kan that the tag names or, if it names none, on each possible one. */
export function kansOf({ hand, waiting, situation: stated }: HandPosition): JudgedKan[] {
  // `@win | show=kan` asks about the hand before it won.
  const won = stated.ron ?? stated.tsumo
  const [before, situation] = won ? [waiting!, betweenTurns(stated)] : [hand, stated]
  const verdicts = situation.kan ? [judgeKan(before, situation)] : possibleKans(before, situation)
  return verdicts.map((verdict) => ({ verdict, rival: rivalVerdict(before, situation, verdict) }))
}
