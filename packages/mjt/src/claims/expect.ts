import { furiten, score, tenpai, type Situation } from '@tilemark/core'
import { readAsRanges, readExpectations, RESULT_WORDS, type Expectation } from '../body/expectations.ts'
import { pieceOf } from '../body/outline.ts'
import { ENGLISH } from '../languages/english.ts'
import { acceptanceOf, shantenOf, whyNotWaiting } from '../position/acceptance.ts'
import { statedGoal } from '../position/goal.ts'
import { PLACE } from '../position/needs.ts'
import { winOf, type Position } from '../position/position.ts'
import { betweenTurns, without } from '../position/situation.ts'
import type { Topic } from '../position/topics.ts'
import { valuedWaits } from '../position/waits.ts'
import { worthOf } from '../position/worth.ts'
import { SHOW } from '../views/index.ts'
import { defineClaim, unreadable, type Finding } from './claim.ts'
import { holdsOfWin } from './parts/amounts.ts'
import { afterAnswer } from './parts/answered.ts'
import { checkBlocks } from './parts/blocks.ts'
import { aboutScore, expectText, LACKS_WAITING, LACKS_WIN, towardGoal } from './parts/findings.ts'
import { checkNeeds, isWorth } from './parts/needs.ts'
import { checkPlace } from './parts/place.ts'
import { asBothEnds, checkRanged, isOfRange, isRanged } from './parts/ranges.ts'
import { readAs } from './parts/tile-lists.ts'
import { checkManner, isManner } from './parts/win-manner.ts'
import { readYakuList } from '../body/yaku-list.ts'
import { checkShanten, whyNoShanten } from './shanten.ts'

function checkNoYaku({ hand, waiting, situation, score: result }: Position): Finding {
  // A hand can be furiten and have no yaku at once. Nor do too many dora or red fives, which stop a score, make a yaku.
  const beside = ['discards', 'called', 'passed', 'turn', 'dora', 'doraIndicator', 'ura', 'uraIndicator']
  const unhindered: Situation = { ...without(situation, beside), letGo: {}, redFivesPerSuit: 4 }
  if (hand && result) return aboutScore(score(hand, unhindered).outcome === 'no-yaku', result)
  const waits = waiting ? valuedWaits(waiting, unhindered) : []
  if (!waits.some(({ ron }) => ron)) return LACKS_WIN
  const winning = waits.filter(({ ron }) => ron?.outcome === 'win').map(({ tile }) => tile)
  return { holds: winning.length === 0, truth: `a ron on ${winning.join(' or ')} has a yaku` }
}

function checkFuriten(claimed: boolean, { waiting, situation, score: result }: Position): Finding {
  if (result && claimed) return aboutScore(result.outcome === 'furiten', result)
  if (!waiting) return LACKS_WAITING
  const cause = furiten(waiting, betweenTurns(situation))
  const truth = cause
    ? `the hand is furiten because of ${cause.tiles.join(' and ')}`
    : 'none of the waits was discarded or let go'
  return { holds: claimed === (cause !== undefined), truth, correction: cause ? 'furiten' : 'not furiten' }
}

function checkKan(claimed: boolean, { kans }: Position): Finding {
  if (!kans?.length) return { lacks: 'Name the kan with kan=.' }
  const verdict = kans.find(({ verdict }) => verdict.legal !== claimed)?.verdict
  if (!verdict) return { holds: true, truth: '' }
  const word = verdict.legal ? 'legal' : 'illegal'
  const why = verdict.reason ? `: ${ENGLISH.kanRefusals[verdict.reason]}` : ''
  return { holds: false, truth: `the kan of ${verdict.tile} is ${word}${why}`, correction: kans[1] ? undefined : word }
}

function checkAcceptance(about: 'kinds' | 'tiles', claimed: number, position: Position): Finding {
  const lacks = whyNotWaiting(position)
  if (lacks) return { lacks }
  const actual = acceptanceOf(position)
  const correction = ENGLISH.acceptance(actual.kinds, actual.tiles)
  return {
    holds: actual[about] === claimed,
    truth: `${towardGoal(position)}the acceptance is ${correction}${readAs(position)}`,
    correction,
  }
}

function lacksWin(expectation: Expectation, position: Position): Finding {
  const hasRange = isWorth(expectation) && worthOf(position.answered?.() ?? position)
  return hasRange
    ? { lacks: `${LACKS_WIN.lacks} With no winning tile, claim a range, such as "at least 2,600" or "2,600 to 7,700".` }
    : LACKS_WIN
}

function checkExpectation(expectation: Expectation, claim: readonly Expectation[], position: Position): Finding {
  const { about } = expectation
  switch (about) {
    case 'legal':
    case 'illegal':
      return checkKan(about === 'legal', position)
    case 'furiten':
    case 'not-furiten':
      return checkFuriten(about === 'furiten', position)
    case 'kinds':
    case 'tiles':
      return checkAcceptance(about, expectation.value, position)
    case 'blocks':
    case 'pairs':
      return checkBlocks(about, expectation.value, position)
    case 'shanten': {
      const finding = checkShanten(expectation.value, position)
      if ('lacks' in finding) return finding
      // Only shanten= reads `none`.
      return { ...finding, correction: finding.correction === 'none' ? undefined : `${finding.correction} shanten` }
    }
    case 'place':
      return checkPlace(expectation.value, position)
    case 'no-yaku':
      return checkNoYaku(position)
    case 'tenpai':
    case 'noten': {
      if (!position.waiting) return LACKS_WAITING
      const ready = statedGoal(position)
        ? shantenOf({ ...position, discarding: undefined }) === 0
        : tenpai(position.waiting, betweenTurns(position.situation))
      const correction = ready ? 'tenpai' : 'noten'
      return { holds: correction === about, truth: `${towardGoal(position)}the hand is ${correction}`, correction }
    }
    default: {
      const result = winOf(position)
      if (!result)
        return isOfRange(expectation, claim)
          ? checkRanged(expectation, claim, position)
          : lacksWin(expectation, position)
      if (about === 'range')
        return {
          lacks:
            'A range is about all the waits of a hand, and this tag has one win. Leave out its winning tile, or write "at least".',
        }
      const stated = 'amount' in expectation ? expectation.amount.about : about
      if (isManner(about) && result.outcome === 'win') return checkManner(about, result, position)
      if ((stated === 'han' || stated === 'fu') && position.value?.[stated] === 0) {
        return { lacks: `This value= doesn't state the ${stated}.` }
      }
      if (result.outcome !== 'win') return aboutScore(result.outcome === about, result)
      return aboutScore(holdsOfWin(expectation, claim, result, position.situation), result)
    }
  }
}

/** Where a tag asks what a place needs and has no win of its own, a value can only be the one needed. */
function isAboutNeed(expectations: readonly Expectation[], position: Position): boolean {
  const asksNeeds = position.options.get(SHOW) === 'needs' || position.options.has(PLACE)
  return asksNeeds && !winOf(position) && expectations.some(isWorth)
}

function checkExpectedNeed(expectations: readonly Expectation[], position: Position): Finding {
  const ways = expectations.flatMap(({ about }) => (about === 'tsumo' || about === 'ron' ? about : []))
  const worth = expectations.filter(({ about }) => about !== 'tsumo' && about !== 'ron')
  const finding = checkNeeds([{ ways, toEnd: false, worth }], position)
  // The correction names seats, which only needs= reads.
  return 'lacks' in finding ? finding : { ...finding, correction: undefined }
}

/** The topics of what is not about the win alone. */
const TOPICS: Readonly<Partial<Record<Expectation['about'], readonly Topic[]>>> = {
  legal: ['kan'],
  illegal: ['kan'],
  'not-furiten': ['furiten'],
  kinds: ['copies', 'goal'],
  tiles: ['copies', 'goal'],
  shanten: ['draw', 'goal'],
  blocks: ['blocks'],
  pairs: ['draw'],
  place: ['placement'],
  tenpai: ['tenpai', 'goal'],
  noten: ['tenpai', 'goal'],
  points: ['win', 'payments'],
  plus: ['win', 'payments'],
  all: ['win', 'payments'],
  split: ['win', 'payments'],
}

/** On a problem with one answer, these are about the hand after it. */
// prettier-ignore
const OF_THE_WAITS: readonly Expectation['about'][] = ['kinds', 'tiles', 'tenpai', 'noten', 'furiten', 'not-furiten', 'no-yaku']

function whyNotExpected(unread: string, written: string): string | undefined {
  if (/\b(?:at-least|at-most|or-more|or-less|above|below|short-of|to) /.test(RESULT_WORDS.translate(written).words)) {
    return 'The end of a range is points, a limit, or han with no fu. Write at least 2,600, at most mangan, or 2,600 to 7,700.'
  }
  const isYaku = readYakuList(pieceOf(unread.replace(/[\d\s,]+$/, ''), 0), [])?.length
  return isYaku ? 'Claim yaku with yaku= or has=.' : whyNoShanten(unread)
}

interface Expected {
  readonly written: readonly Expectation[]
  /** As it reads on a tag with no win, where a dash between two amounts is a range. */
  readonly asRanges: readonly Expectation[]
}

/** The statements as this tag means them. */
function meantIn({ written, asRanges }: Expected, position: Position): readonly Expectation[] {
  if (winOf(position)) return written
  // What a place needs is always the least.
  if (position.options.get(SHOW) === 'needs')
    return written.map((part) => (part.about === 'at-least' && !part.isStrict ? part.amount : part))
  // Beside the points that it checks, one amount is both ends.
  if (['points', 'limit'].includes(position.options.get(SHOW) ?? '') && worthOf(position)?.range)
    return asRanges.map(asBothEnds)
  return isAboutNeed(written, position) ? written : asRanges
}

export const expectClaim = defineClaim<Expected>({
  example: 'expect=1 han 30 fu 1,000',
  summary:
    'Claims a value, a limit, a range, an acceptance, blocks, pairs, a place, no yaku, furiten, legal or illegal',
  read: (value, option, problems) => {
    const { expectations, unread } = readExpectations(value.text)
    if (unread === '' && expectations.length > 0) {
      return { written: expectations, asRanges: readAsRanges(value.text) ?? expectations }
    }
    const advice =
      whyNotExpected(unread, value.text) ??
      'Write any of: 1 han, 30 fu, 1,000, 500/1,000, 1,000 all, mangan, at least 2,600, 22 tiles, 5 blocks, no yaku, furiten, legal, illegal.'
    return unreadable(unread || value.text, advice, value, option, problems)
  },
  uses: (expected, position) => {
    const expectations = meantIn(expected, position)
    if (isAboutNeed(expectations, position)) return ['needs', 'way']
    return expectations.flatMap((part) => {
      if (!isOfRange(part, expectations)) return TOPICS[part.about] ?? 'win'
      return winOf(position) ? (['win', 'payments'] as const) : 'no-win'
    })
  },
  check: (expected, position) => {
    const expectations = meantIn(expected, position)
    if (isAboutNeed(expectations, position)) return checkExpectedNeed(expectations, position)
    const findings = expectations.map((expectation) => {
      const check = (at: Position): Finding => checkExpectation(expectation, expectations, at)
      const isOfWaits =
        OF_THE_WAITS.includes(expectation.about) || (!winOf(position) && isOfRange(expectation, expectations))
      return isOfWaits ? afterAnswer(position, check) : check(position)
    })
    const failed = findings.find((finding) => 'lacks' in finding || !finding.holds)
    return failed ?? findings.find((finding) => 'doubt' in finding) ?? findings[0]!
  },
  takesMelds: ({ asRanges }) => asRanges.some(isRanged),
  takesShape: ({ written }) => written.some(({ about }) => ['kinds', 'tiles', 'blocks', 'pairs'].includes(about)),
  suggest: (position) => {
    const [result, { kans }] = [winOf(position), position]
    if (result) return expectText(result)
    return kans?.length === 1 ? (kans[0]!.verdict.legal ? 'legal' : 'illegal') : undefined
  },
})
