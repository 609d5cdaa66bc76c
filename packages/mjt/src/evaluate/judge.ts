import {
  discards,
  furiten,
  judgeKan,
  possibleKans,
  ruleset,
  RULESETS,
  score,
  shanten,
  tenpai,
  ukeire,
  waits,
  type Diagnostic,
  type Hand,
  type KanVerdict,
  type Score,
  type Situation,
  type Tile,
} from '@tilemark/core'
import type { View } from '../body/options.ts'
import type { DiscardChoices, JudgedKan, Judgement, Position, Progress, ValuedWait } from './types.ts'

const FULL_HAND = 13
const RON_ONLY = ['from', 'houtei', 'chankan', 'renhou']
const TSUMO_ONLY = ['haitei', 'rinshan', 'tenhou', 'chiihou']
const NEW_TILE = ['ron', 'tsumo', 'kan', 'draw', 'afterCall']

export function without(situation: Situation, fields: readonly string[]): Situation {
  return Object.fromEntries(Object.entries(situation).filter(([field]) => !fields.includes(field)))
}

/** The situation between turns: no winning or drawn tile, and nothing that needs one. */
export function betweenTurns(situation: Situation): Situation {
  return without(situation, [...NEW_TILE, ...RON_ONLY, ...TSUMO_ONLY, 'pao', 'ippatsu'])
}

function winOn(hand: Hand, situation: Situation, method: 'ron' | 'tsumo', tile: Tile): Score {
  const fitting = without(situation, [...NEW_TILE, ...(method === 'ron' ? TSUMO_ONLY : RON_ONLY)])
  return score(hand, { ...fitting, [method]: tile })
}

/** Each wait with its score by ron and by tsumo, where the hand can be scored. */
export function valuedWaits(hand: Hand, situation: Situation): ValuedWait[] {
  const scorable = hand.size === FULL_HAND && hand.hidden === 0
  return waits(hand, betweenTurns(situation)).map((wait) => {
    if (!scorable) return wait
    return { ...wait, ron: winOn(hand, situation, 'ron', wait.tile), tsumo: winOn(hand, situation, 'tsumo', wait.tile) }
  })
}

function progressOf(hand: Hand, situation: Situation): Progress {
  const quiet = betweenTurns(situation)
  const valued = valuedWaits(hand, situation)
  return {
    shanten: shanten(hand, quiet),
    improving: ukeire(hand, quiet),
    waits: valued,
    tenpai: tenpai(hand, quiet),
    furiten: furiten(hand, quiet),
  }
}

/** Only the test for a kan in riichi sets online and professional rules apart. */
function rivalVerdict(hand: Hand, situation: Situation, verdict: KanVerdict): KanVerdict | undefined {
  if (!verdict.waitsBefore) return undefined
  const { kanInRiichi, players } = ruleset(situation)
  const rules = kanInRiichi === 'waits' ? 'ema-2016' : 'tenhou'
  const facts = without(situation, Object.keys(RULESETS.tenhou))
  const rival = judgeKan(hand, { ...facts, rules, players, kan: verdict.tile })
  return rival.legal === verdict.legal ? undefined : rival
}

function kansOf({ hand, waiting, situation: stated }: Position): JudgedKan[] {
  // `@win | show=kan` asks about the hand before it won.
  const won = stated.ron ?? stated.tsumo
  const [before, situation] = won ? [waiting!, betweenTurns(stated)] : [hand, stated]
  const verdicts = situation.kan ? [judgeKan(before, situation)] : possibleKans(before, situation)
  return verdicts.map((verdict) => ({ verdict, rival: rivalVerdict(before, situation, verdict) }))
}

function discardsOf(hand: Hand, situation: Situation): DiscardChoices {
  const quiet = betweenTurns(situation)
  return { shanten: shanten(hand, quiet), choices: discards(hand, quiet) }
}

/** A warning for riichi on a hand that has no wait. It is no error, since an article may be about that chombo. */
export function riichiWithoutWait({ waiting, situation, score: result }: Judgement): Diagnostic[] {
  const field = situation.doubleRiichi ? 'doubleRiichi' : 'riichi'
  if (!situation[field] || !waiting || result?.outcome === 'win' || tenpai(waiting, betweenTurns(situation))) return []
  const message = 'This hand is in riichi but not tenpai. Check its tiles, or leave riichi out.'
  return [{ severity: 'warning', code: 'riichi-without-tenpai', message, field }]
}

/** Answers what the view and the options ask of a position that has no errors. */
export function judge(position: Position, view: View): Judgement {
  const { hand, waiting, discarding, situation } = position
  return {
    ...position,
    score: situation.ron || situation.tsumo ? score(hand, situation) : undefined,
    progress: waiting && (view === 'waits' || view === 'wait-tiles') ? progressOf(waiting, situation) : undefined,
    discards: discarding && view === 'discards' ? discardsOf(discarding, situation) : undefined,
    kans: situation.kan || view === 'kan' ? kansOf(position) : undefined,
  }
}
