import { quote, RecordError } from '../error.ts'
import { codeOf, titleOf, type Rules } from '../game/model.ts'
import { WIND_NAMES } from '../game/tiles.ts'
import type { RecordedWin } from '../types.ts'
import { claimsOf, unknownYaku } from './claims.ts'
import { bodyOf, optionsOf, ruleOptions, type Options } from './notation.ts'
import type { ScoredWin } from './score-win.ts'

function refuseImpossible({ round: { table }, stated, score, hand }: ScoredWin): void {
  if (score.outcome !== 'incomplete' && score.outcome !== 'impossible') return
  const turn = table.players[stated.seat]!.river.length + 1
  const why = score.outcome === 'incomplete' ? 'The hand is not complete.' : score.diagnostics[0]!.message
  throw new RecordError(
    `${titleOf(table.deal)}, turn ${turn}: ${WIND_NAMES[stated.seat]} can't win with ${hand}. ${why}`,
  )
}

/** What `mjt check` can't tell from the tag. */
function doubtsOf(win: ScoredWin, claims: Options): string[] {
  const { stated, situation, due, score } = win
  const unknown = unknownYaku(win)
  const paysOtherwise = stated.deltas && score.deltas && !win.paysAsStated
  const doubts = [
    unknown && `has the yaku ${quote(unknown.name)}, which Tilemark doesn't know, so its tag claims no list of yaku`,
    !claims.expect && !claims.yaku && 'has no value in the record, so its tag claims nothing',
    situation.sticks !== due.sticks &&
      `is paid ${situation.sticks} of ${due.sticks} riichi sticks. Its tag follows the record`,
    situation.honba !== due.honba && 'is paid no honba. Its tag follows the record',
    paysOtherwise && `is paid ${stated.deltas.join(', ')} in the record, but ${score.deltas.join(', ')} by the rules`,
  ]
  return doubts.filter((doubt) => typeof doubt === 'string')
}

/** The tag of a win, or none with a warning. */
export function winTag(win: ScoredWin, rules: Rules, warn: (doubt: string) => void): RecordedWin[] {
  if (win.stated.edited && win.score.outcome === 'incomplete') {
    warn(`${WIND_NAMES[win.stated.seat]}'s win has no value in the record and no complete hand, so it has no tag.`)
    return []
  }
  refuseImpossible(win)
  const { hand, situation, stated } = win
  const claims = claimsOf(win, rules)
  for (const doubt of doubtsOf(win, claims)) warn(`${WIND_NAMES[stated.seat]}'s win ${doubt}.`)
  const options = { ...(situation as Omit<typeof situation, 'scores'>), round: codeOf(win.round.table.deal) } as Options
  const body = bodyOf([hand, ...optionsOf(options), ...ruleOptions(rules), ...optionsOf(claims)])
  return [{ seat: situation.seat!, ...(situation.from && { from: situation.from }), body }]
}
