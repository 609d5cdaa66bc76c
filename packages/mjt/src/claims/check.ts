import { shanten, waits, type Tile } from '@tilemark/core'
import { error, quote, replaceWith } from '../diagnostics.ts'
import { betweenTurns } from '../evaluate/judge.ts'
import type { Evaluation, Judgement } from '../evaluate/types.ts'
import { upright, writeTiles } from '../layout.ts'
import type { Diagnostic } from '../types.ts'
import { checkExpectation, expectText, LACKS_WAITING, type Finding } from './check-expect.ts'
import { checkYaku, yakuListText } from './check-yaku.ts'
import type { Claim } from './types.ts'

function waitsText(tiles: readonly Tile[]): string {
  return writeTiles(upright(tiles)) || 'none'
}

function checkWaits(claimed: readonly Tile[], { waiting, situation }: Judgement): Finding {
  if (!waiting) return LACKS_WAITING
  const actual = waits(waiting, betweenTurns(situation)).map(({ tile }) => tile)
  const kinds = new Set(claimed.map((tile) => tile.replace('0', '5')))
  const correction = waitsText(actual)
  const truth = actual.length > 0 ? `the hand waits on ${correction}` : 'the hand is not tenpai'
  return { holds: kinds.size === actual.length && actual.every((tile) => kinds.has(tile)), truth, correction }
}

function checkShanten(claimed: number, { hand, discarding, progress, situation }: Judgement): Finding {
  // The hand as the view shows it: a waits view leaves the new tile out, and any other counts a drawn one.
  const actual = progress?.shanten ?? shanten(discarding ?? hand, betweenTurns(situation))
  return { holds: claimed === actual, truth: `the hand's shanten is ${actual}`, correction: String(actual) }
}

function findingsOf(claim: Claim, judgement: Judgement): Finding[] {
  switch (claim.option) {
    case 'expect':
      return claim.expectations.map((expectation) => checkExpectation(expectation, judgement))
    case 'yaku':
      return [checkYaku(claim.list, judgement)]
    case 'waits':
      return [checkWaits(claim.tiles, judgement)]
    case 'shanten':
      return [checkShanten(claim.shanten, judgement)]
  }
}

/** An error if the claim is false or there is nothing to check it against. */
export function checkClaim(claim: Claim, judgement: Judgement): Diagnostic[] {
  const written = quote(`${claim.option}=${claim.text}`)
  for (const finding of findingsOf(claim, judgement)) {
    if ('lacks' in finding) {
      return [error('nothing-to-check', `The claim ${written} has nothing to check. ${finding.lacks}`, claim.span)]
    }
    if (finding.holds) continue
    const fix = finding.correction === undefined ? undefined : replaceWith(finding.correction, claim.span)
    return [error('false-claim', `The claim ${written} is false: ${finding.truth}.`, claim.span, fix)]
  }
  return []
}

function trueClaims({ score, progress, discards, kans }: Judgement): string[] {
  if (score) return [`expect=${expectText(score)}`, ...(score.outcome === 'win' ? [`yaku=${yakuListText(score)}`] : [])]
  if (kans?.length === 1) return [`expect=${kans[0]!.verdict.legal ? 'legal' : 'illegal'}`]
  if (progress?.shanten === 0) {
    return [
      `waits=${waitsText(progress.waits.map(({ tile }) => tile))}`,
      ...(progress.furiten ? ['expect=furiten'] : []),
    ]
  }
  const distance = progress ?? discards
  return distance ? [`shanten=${distance.shanten}`] : []
}

/** Options that state the computed result, such as `expect=1 han 30 fu 1,000`. Each holds under all the tag's rulesets. */
export function suggestClaims({ result }: Evaluation): string[] {
  const [first = [], ...others] = result?.judged?.judgements.map(trueClaims) ?? []
  return first.filter((claim) => others.every((claims) => claims.includes(claim)))
}
