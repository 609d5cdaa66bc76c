// `expect=2,600 to 7,700` and `expect=at least 2,600`, on a tag with no win.
import type { LeastWin, Range, ScoredWait } from '@tilemark/core'
import { withCommas } from '@tilemark/shared'
import type { Expectation, Ranged } from '../../body/expectations.ts'
import { ENGLISH } from '../../languages/english.ts'
import type { Position } from '../../position/position.ts'
import { ownWorth, whyNoWorth, worthOf, type Least } from '../../position/worth.ts'
import { endsText, type Way } from '../../report/range.ts'
import { hanFuText, yakuText } from '../../report/score-text.ts'
import type { Finding } from '../claim.ts'
import { excessOver, isWithin, type Worth } from './amounts.ts'

const NOTHING: Worth = { points: 0, han: 0, fu: 0, yakuman: 0 }

export function isRanged(part: Expectation): part is Ranged {
  return part.about === 'range' || part.about === 'at-least' || part.about === 'at-most'
}

export function asBothEnds(part: Expectation): Expectation {
  return ['points', 'limit', 'yakuman'].includes(part.about) ? { about: 'range', least: part, most: part } : part
}

/** Whether a part is a range, or says how the hand would win in a claim that has one. */
export function isOfRange(part: Expectation, claim: readonly Expectation[]): boolean {
  return isRanged(part) || (['ron', 'tsumo', 'dealer', 'non-dealer'].includes(part.about) && claim.some(isRanged))
}

/** The way that the claim names for this part. It may name both: `2,600 to 7,700 by ron, 4,000 to 8,000 by tsumo`. */
function wayOf(part: Ranged, claim: readonly Expectation[]): Way {
  if (part.about !== 'range' && ['split', 'all'].includes(part.amount.about)) return 'tsumo'
  const isWay = ({ about }: Expectation): boolean => about === 'ron' || about === 'tsumo'
  const [before, after] = [claim.slice(0, claim.indexOf(part)), claim.slice(claim.indexOf(part))]
  const leads = claim.findIndex(isWay) < claim.findIndex(isRanged)
  return ((leads ? before.findLast(isWay) : after.find(isWay))?.about ?? 'ron') as Way
}

const byWay = (way: Way): string => (way === 'tsumo' ? ' tsumo' : '')

function waitText(wait: ScoredWait, way: Way): string {
  const score = wait[way]
  const subject = `a ${way} on ${wait.tile}`
  if (score.outcome === 'win') return `${subject} pays ${withCommas(score.points)} (${hanFuText(score, ENGLISH)})`
  return `${subject} pays 0, since ${score.outcome === 'furiten' ? 'the hand is furiten' : 'it has no yaku'}`
}

function checkWaits(part: Ranged, way: Way, range: Range): Finding {
  const paid = (wait: ScoredWait): Worth => (wait[way].outcome === 'win' ? wait[way] : NOTHING)
  const rising = range.waits.toSorted(
    (one, other) => paid(one).points - paid(other).points || paid(one).han - paid(other).han,
  )
  const [least, most] = range[way].map(withCommas) as [string, string]
  const breaking = (): ScoredWait | undefined => {
    if (part.about !== 'range') {
      return (part.about === 'at-least' ? rising : rising.toReversed()).find((wait) => !isWithin(part, paid(wait)))
    }
    const excess = (end: Expectation): number[] => rising.map((wait) => excessOver(end, paid(wait)))
    if (Math.min(...excess(part.least)) !== 0) return rising[0]
    return Math.max(...excess(part.most)) === 0 ? undefined : rising.at(-1)
  }
  const wait = breaking()
  const ends = { range: `${least} to ${most}`, 'at-least': `at least ${least}`, 'at-most': `at most ${most}` }
  const whole = range[way][0] < range[way][1] ? `, and the range by ${way} is ${endsText(range[way], ENGLISH)}` : ''
  return {
    holds: !wait,
    truth: waitText(wait ?? rising[0]!, way) + whole,
    // Every hand pays at least 0.
    correction: ends[part.about === 'at-least' && least === '0' ? 'range' : part.about] + byWay(way),
  }
}

function leastText(win: LeastWin): string {
  const named = Object.values(win.yaku).reduce((sum, han) => sum + han, 0)
  const reasons = [named < win.han ? 'some yaku' : '', yakuText(win, ENGLISH)].filter(Boolean).join(', ')
  return `${withCommas(win.points)} (${hanFuText(win, ENGLISH)}: ${reasons})`
}

function checkLeast(part: Ranged, way: Way, all: readonly Least[]): Finding {
  if (part.about !== 'at-least')
    return { lacks: 'Melds show only the least that a hand pays. Write expect=at least, with the amount.' }
  const rising = all.toSorted((one, other) => one[way].points - other[way].points)
  const short = rising.find((least) => !isWithin(part, least[way]))
  const { seat, [way]: win } = short ?? rising[0]!
  const whose = seat ? `${ENGLISH.table.wind(seat)}'s melds` : 'the tiles on show'
  return {
    holds: !short,
    truth: `by ${way}, ${whose} make sure of only ${leastText(win)}`,
    correction: `at least ${withCommas(rising[0]![way].points)}${byWay(way)}`,
  }
}

/** Checks a part of which `isOfRange` holds. */
export function checkRanged(part: Expectation, claim: readonly Expectation[], position: Position): Finding {
  // Only a least can be another seat's, so any other range is the hand's own.
  const isLeast = claim.filter(isRanged).every(({ about }) => about === 'at-least')
  const worth = (!isLeast && ownWorth(position)) || worthOf(position)
  if (!worth) return { lacks: whyNoWorth(position) }
  if (isRanged(part)) {
    const way = wayOf(part, claim)
    return worth.range ? checkWaits(part, way, worth.range) : checkLeast(part, way, worth.least)
  }
  if (part.about === 'ron' || part.about === 'tsumo') {
    const isUsed = claim.some((other) => isRanged(other) && wayOf(other, claim) === part.about)
    return isUsed
      ? { holds: true, truth: '' }
      : { lacks: `No amount goes with "${part.about}". Write one for each way, or leave it out.` }
  }
  const seats = (worth.least ?? [{ seat: undefined }]).map(({ seat }) => seat ?? position.situation.seat)
  const holds = seats.every((seat) => (seat === 'E') === (part.about === 'dealer'))
  return { holds, truth: `the hand is ${part.about === 'dealer' ? 'not ' : ''}the dealer's` }
}
