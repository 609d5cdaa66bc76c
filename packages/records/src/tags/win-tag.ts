import { quote, RecordError } from '../error.ts'
import { codeOf, titleOf, type Rules } from '../game/model.ts'
import { WIND_NAMES } from '../game/tiles.ts'
import type { RecordedWin } from '../types.ts'
import { claimsNothing, claimsOf, unknownYaku } from './claims.ts'
import { withBody } from './late-body.ts'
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
function doubtsOf(win: ScoredWin, rules: Rules): string[] {
  const { stated, situation, due, score } = win
  const unknown = unknownYaku(win)
  const paysOtherwise = stated.deltas && score.deltas && !win.paysAsStated
  const doubts = [
    unknown && `has the yaku ${quote(unknown.name)}, which Tilemark doesn't know, so its tag claims no list of yaku`,
    claimsNothing(win, rules) && 'has no value in the record, so its tag claims nothing',
    situation.sticks !== due.sticks &&
      `is paid ${situation.sticks} of ${due.sticks} riichi sticks. Its tag follows the record`,
    situation.honba !== due.honba && 'is paid no honba. Its tag follows the record',
    paysOtherwise && `is paid ${stated.deltas.join(', ')} in the record, but ${score.deltas.join(', ')} by the rules`,
  ]
  return doubts.filter((doubt) => typeof doubt === 'string')
}

function winBody(win: ScoredWin, rules: Rules): string {
  const { hand, situation, round } = win
  const options: Record<string, unknown> = { ...situation, round: codeOf(round.table.deal) }
  // The rules follow, in their own spelling.
  for (const name in rules) options[name] = undefined
  return bodyOf([hand, ...optionsOf(options as Options), ...ruleOptions(rules), ...optionsOf(claimsOf(win, rules))])
}

/** The tag of a win, or none with a warning. Only its body waits until it is read. */
export function winTag(win: ScoredWin, rules: Rules, warn: (doubt: string) => void): RecordedWin | undefined {
  if (win.stated.edited && win.score.outcome === 'incomplete') {
    warn(`${WIND_NAMES[win.stated.seat]}'s win has no value in the record and no complete hand, so it has no tag.`)
    return undefined
  }
  refuseImpossible(win)
  const { situation, stated } = win
  for (const doubt of doubtsOf(win, rules)) warn(`${WIND_NAMES[stated.seat]}'s win ${doubt}.`)
  const { seat, from } = situation
  return withBody(from ? { seat: seat!, from } : { seat: seat! }, () => winBody(win, rules))
}
