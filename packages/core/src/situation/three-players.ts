import { error } from '../diagnostics.ts'
import type { CountedHand } from '../hand/count-hand.ts'
import { spanOfFace } from '../hand/locate.ts'
import { describeHand } from '../hand/parse-hand.ts'
import { SIMPLES, present } from '../tiles/counts.ts'
import { RUN, TYPE } from '../tiles/groups.ts'
import { kindOfFace } from '../tiles/kinds.ts'
import type { Diagnostic, Span } from '../types/diagnostic.ts'
import { type Setting, arrivalField } from './setting.ts'

export function notInSanma(where: Span | string, what: string): Diagnostic {
  return error('not-in-sanma', where, `Three-player rules have no ${what}.`)
}

export function isRemoved(face: number): boolean {
  return kindOfFace(face) > 0 && kindOfFace(face) < 8
}

/** Finds what a three-player game doesn't have: 2m to 8m, chi and the North seat. */
export function checkThreePlayers(hand: CountedHand, setting: Setting, mistakes: Diagnostic[]): void {
  const absent = (where: Span | string, what: string): void => void mistakes.push(notInSanma(where, what))
  const removed = '2m to 8m'

  if (present(hand.held[0] + hand.melded[0]) & SIMPLES) absent(spanOfFace(hand, isRemoved), removed)
  const chi = hand.melds.findIndex((meld) => (meld & TYPE) === RUN)
  if (chi >= 0) absent(describeHand(hand).melds[chi]!.span, 'chi')
  for (const field of ['win', 'kan', 'draw'] as const) {
    if (setting[field] < 0 || !isRemoved(setting[field])) continue
    absent(field === 'win' ? arrivalField(setting) : field, removed)
  }
  for (const field of ['dora', 'ura', 'doraIndicator', 'uraIndicator', 'discards', 'passed', 'seen'] as const) {
    if (setting[field]?.some(isRemoved)) absent(field, removed)
  }
  for (const field of ['seat', 'from', 'pao'] as const) if (setting[field] === 3) absent(field, 'North seat')
  if (setting.roundNumber === 4) absent('roundNumber', 'fourth round of a wind')
}
