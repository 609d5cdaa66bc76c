import { furiten, score, tenpai, type Score, type Win } from '@tilemark/core'
import { betweenTurns, valuedWaits, without } from '../evaluate/judge.ts'
import type { Judgement } from '../evaluate/types.ts'
import { ENGLISH } from '../text/english.ts'
import { formatPoints, hanFuText, paymentText, scoreText } from '../text/values.ts'
import type { Expectation } from './types.ts'

/** Whether a claim holds and what is true, or what the tag lacks for checking it. */
export type Finding =
  { readonly holds: boolean; readonly truth: string; readonly correction?: string } | { readonly lacks: string }

export const LACKS_WIN = { lacks: 'Add the winning tile with ron= or tsumo=.' }
export const LACKS_WAITING = { lacks: 'The hand has a tile to discard. Take that tile out.' }

/** What `expect=` should say of a result. */
export function expectText(result: Score): string {
  if (result.outcome !== 'win') return result.outcome.replace('-', ' ')
  const value = result.yakuman > 0 ? ENGLISH.yakuman(result.yakuman) : hanFuText(result, ENGLISH)
  return `${value} ${paymentText(result, ENGLISH)}`
}

function holdsOfWin(expectation: Expectation, win: Win): boolean {
  switch (expectation.about) {
    case 'han':
    case 'fu':
      return win.yakuman === 0 && win[expectation.about] === expectation.value
    case 'points':
      return win.points === expectation.value
    case 'all':
      return win.fromDealer === undefined && win.fromNonDealer === expectation.value
    case 'split':
      return win.fromNonDealer === expectation.low && win.fromDealer === expectation.high
    case 'limit':
      return win.limit === expectation.limit
    case 'yakuman':
      return win.limit === 'yakuman' && Math.max(win.yakuman, 1) === expectation.value
    case 'counted-yakuman':
      return win.limit === 'yakuman' && win.yakuman === 0
    default:
      return false
  }
}

export function aboutScore(holds: boolean, result: Score): Finding {
  const correction = expectText(result)
  if (result.outcome !== 'win') {
    return {
      holds,
      correction,
      truth: result.outcome === 'no-yaku' ? 'the hand has no yaku' : `the hand is ${correction}`,
    }
  }
  const inAll = result.fromNonDealer === undefined ? '' : ` (${formatPoints(result.points)} in all)`
  const extras = result.total === result.points ? '' : ', before honba and sticks'
  return { holds, correction, truth: `the hand scores ${scoreText(result, ENGLISH)}${inAll}${extras}` }
}

function checkNoYaku({ hand, waiting, situation, score: result }: Judgement): Finding {
  // A hand can be furiten and have no yaku at once.
  const unhindered = without(situation, ['discards', 'passed'])
  if (result) return aboutScore(score(hand, unhindered).outcome === 'no-yaku', result)
  const waits = waiting ? valuedWaits(waiting, unhindered) : []
  if (!waits.some(({ ron }) => ron)) return LACKS_WIN
  const winning = waits.filter(({ ron }) => ron?.outcome === 'win').map(({ tile }) => tile)
  return { holds: winning.length === 0, truth: `a ron on ${winning.join(' or ')} has a yaku` }
}

function checkFuriten(claimed: boolean, { waiting, situation, score: result }: Judgement): Finding {
  if (result && claimed) return aboutScore(result.outcome === 'furiten', result)
  if (!waiting) return LACKS_WAITING
  const cause = furiten(waiting, betweenTurns(situation))
  const truth = cause
    ? `the hand is furiten because of ${cause.tiles.join(' and ')}`
    : 'none of the waits is in discards= or passed='
  return { holds: claimed === (cause !== undefined), truth, correction: cause ? 'furiten' : 'not furiten' }
}

function checkKan(claimed: boolean, { kans }: Judgement): Finding {
  if (!kans?.length) return { lacks: 'Name the kan with kan=.' }
  const verdict = kans.find(({ verdict }) => verdict.legal !== claimed)?.verdict
  if (!verdict) return { holds: true, truth: '' }
  const word = verdict.legal ? 'legal' : 'illegal'
  const why = verdict.reason ? `: ${ENGLISH.kanRefusals[verdict.reason]}` : ''
  return { holds: false, truth: `the kan of ${verdict.tile} is ${word}${why}`, correction: kans[1] ? undefined : word }
}

export function checkExpectation(expectation: Expectation, judgement: Judgement): Finding {
  const { about } = expectation
  switch (about) {
    case 'legal':
    case 'illegal':
      return checkKan(about === 'legal', judgement)
    case 'furiten':
    case 'not-furiten':
      return checkFuriten(about === 'furiten', judgement)
    case 'no-yaku':
      return checkNoYaku(judgement)
    case 'tenpai':
    case 'noten': {
      if (!judgement.waiting) return LACKS_WAITING
      const ready = tenpai(judgement.waiting, betweenTurns(judgement.situation))
      const correction = ready ? 'tenpai' : 'noten'
      return { holds: correction === about, truth: `the hand is ${correction}`, correction }
    }
    default: {
      const result = judgement.score
      if (!result) return LACKS_WIN
      return aboutScore(result.outcome === 'win' ? holdsOfWin(expectation, result) : result.outcome === about, result)
    }
  }
}
