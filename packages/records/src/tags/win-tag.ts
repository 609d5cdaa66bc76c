import { WIND_NAMES } from '@tilemark/core'
import { withCommas } from '@tilemark/shared'
import { quote, RecordError } from '../error.ts'
import { codeOf, titleOf, type Rules } from '../game/model.ts'
import type { RecordedWin } from '../types.ts'
import { claimsNothing, claimsOf, unknownYaku } from './claims.ts'
import { bodyOf, optionsOf, ruleOptions, type Options } from './notation.ts'
import type { ScoredWin } from './score-win.ts'

function refuseImpossible({ round: { deal, table }, stated, score, hand }: ScoredWin): void {
  if (score.outcome !== 'incomplete' && score.outcome !== 'impossible') return
  const turn = table.players[stated.seat]!.river.length + 1
  const why = score.outcome === 'incomplete' ? 'The hand is not complete.' : score.diagnostics[0]!.message
  throw new RecordError(`${titleOf(deal)}, turn ${turn}: ${WIND_NAMES[stated.seat]} can't win with ${hand}. ${why}`)
}

/** Where a win's honba or sticks are not those that are due. */
function otherBonus({ situation, due, paid }: ScoredWin): string | undefined {
  const differences = [
    paid.sticks < due.sticks && `${paid.sticks} of ${due.sticks} riichi sticks`,
    paid.sticks > due.sticks && `riichi sticks that were not on the table: ${paid.sticks} for ${due.sticks}`,
    paid.honba < due.honba && 'no honba',
    paid.honba > due.honba && 'the honba as the second winner of a double ron',
  ].filter(Boolean)
  const source = situation.sticks === paid.sticks && situation.honba === paid.honba ? 'record' : 'rules'
  return differences.length > 0 ? `is paid ${differences.join(', and ')}. Its tag follows the ${source}` : undefined
}

/** Where a win's points or payments are not those of the rules. */
function otherPayment({ stated: { points, deltas }, score, paysAsStated }: ScoredWin): string | undefined {
  if (paysAsStated || score.outcome !== 'win') return undefined
  const compare = (verb: string, theirs: string | undefined, ours: string | undefined): string[] =>
    theirs && ours && theirs !== ours ? [`${verb} ${theirs} in the record, but ${ours} by the rules`] : []
  return [
    ...compare('is worth', points === undefined ? undefined : withCommas(points), withCommas(score.points)),
    ...compare('is paid', deltas?.join(', '), score.deltas?.join(', ')),
  ].join(', and ')
}

/** What the reader of a tag should know of the record behind it. */
function doubtsOf(win: ScoredWin, rules: Rules): string[] {
  const unknown = unknownYaku(win)
  const doubts = [
    unknown && `has the yaku ${quote(unknown.name)}, which Tilemark doesn't know, so its tag claims no list of yaku`,
    claimsNothing(win, rules) && 'has no value in the record, so its tag claims nothing',
    win.stated.hadWrongPayer && 'is charged to the wrong player in the record. Its tag follows the moves',
    otherBonus(win),
    otherPayment(win),
  ]
  return doubts.flatMap((doubt) => doubt || [])
}

function winBody(win: ScoredWin, rules: Rules): string {
  const { hand, situation, round } = win
  const options: Record<string, unknown> = { ...situation, round: codeOf(round.deal) }
  // The rules follow, in their own spelling.
  for (const name in rules) options[name] = undefined
  return bodyOf([hand, ...optionsOf(options as Options), ...ruleOptions(rules), ...optionsOf(claimsOf(win, rules))])
}

/** The tag of a win, or none with a warning. */
export function winTag(win: ScoredWin, rules: Rules, warn: (doubt: string) => void): RecordedWin | undefined {
  if (win.stated.edited && win.score.outcome === 'incomplete') {
    warn(`${WIND_NAMES[win.stated.seat]}'s win has no value in the record and no complete hand, so it has no tag.`)
    return undefined
  }
  refuseImpossible(win)
  const { situation, stated } = win
  for (const doubt of doubtsOf(win, rules)) warn(`${WIND_NAMES[stated.seat]}'s win ${doubt}.`)
  const { seat, from } = situation
  return { seat: seat!, ...(from && { from }), body: winBody(win, rules) }
}
