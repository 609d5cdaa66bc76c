import type { Given } from '../body/option.ts'
import type { Finding } from '../claims/claim.ts'
import { claimOf, CLAIMS } from '../claims/index.ts'
import { error, quote, replaceWith } from '../diagnostics.ts'
import type { Position } from '../position/position.ts'
import type { Diagnostic } from '../types.ts'
import type { View } from '../views/view.ts'
import { WORKING, type Answered, type Evaluation } from './types.ts'

/** `ifFuriten` is the position as it would be, had the waits that are in doubt passed. */
function findingOf(claim: Given, position: Position, ifFuriten: Position | undefined): Finding {
  const check = (at: Position): Finding => claimOf(claim).check(claim.value, at)
  const holds = (one: Finding): boolean => 'holds' in one && one.holds
  const finding = check(position)
  if (!ifFuriten || holds(finding) === holds(check(ifFuriten))) return finding
  const waits = position.maybeFuriten!.join('')
  return {
    lacks: `If the player let ${waits} go, write passed=${waits}, and otherwise passed=none.`,
    restsOnOrder: true,
  }
}

/** An error if the claim is false or there is nothing to check it against. */
export function checkClaim(claim: Given, position: Position, ifFuriten?: Position): Diagnostic[] {
  const { option, text, span } = claim
  const written = quote(`${option.name}=${text}`)
  const finding = findingOf(claim, position, ifFuriten)
  if ('lacks' in finding && finding.restsOnOrder) {
    const message = `The claim ${written} depends on the order of discards, which the rivers don't settle. ${finding.lacks}`
    return [error('unknown-order', message, span)]
  }
  if ('lacks' in finding) {
    return [error('nothing-to-check', `The claim ${written} has nothing to check. ${finding.lacks}`, span)]
  }
  const doubts = finding.doubt
    ? [{ severity: 'warning', code: 'ambiguous-claim', message: finding.doubt, span } as const]
    : []
  if (finding.holds) return doubts
  const fix = finding.correction === undefined ? undefined : replaceWith(finding.correction, span)
  return [error('false-claim', `The claim ${written} is false: ${finding.truth}.`, span, fix), ...doubts]
}

/** Those about a win or a kan, whatever the view, or else those about the view's answer. */
function trueClaims({ position, answer }: Answered, view: View): string[] {
  if (position.maybeFuriten && position.score) return []
  const ofOutcome = [...CLAIMS].flatMap(([name, { suggest }]) => {
    const value = suggest?.(position)
    return value === undefined ? [] : [`${name}=${value}`]
  })
  return ofOutcome.length > 0 ? ofOutcome : (view.suggest?.(answer) ?? [])
}

/** Options that state the computed result, such as `expect=1 han 30 fu 1,000`. Each holds under all the tag's rulesets. */
export function suggestClaims({ [WORKING]: { result } }: Evaluation): string[] {
  const [first = [], ...others] = result?.answers.map((answered) => trueClaims(answered, result.view)) ?? []
  return first.filter((claim) => others.every((claims) => claims.includes(claim)))
}
