// What the rivers and the turn say against the riichi and the moment of a win.
import { error, isError, warning } from '../diagnostics.ts'
import type { Diagnostic, Span } from '../types/diagnostic.ts'
import { firstStated, optionOf } from './fields.ts'
import { hasMelds } from './others.ts'
import { type Setting, inRiichi, isWin } from './setting.ts'

/** Even if the others make every call that skips the player, the wall lasts until this turn. */
const EARLIEST_LAST_TURN = 9

/** The codes of diagnostics that are errors if a score rests on them, and otherwise warnings. */
export const CONTRADICTIONS: readonly string[] = ['contradiction', 'too-many-red-fives', 'too-many-indicators']

/** Two statements that can't both hold. `code` is one of `CONTRADICTIONS`. */
export function contradiction(changesScore: boolean, code: string, where: Span | string, message: string): Diagnostic {
  return (changesScore ? error : warning)(code, where, message)
}

/** Why it is too late for a win on the first turn, if it is. */
function pastFirstTurn({ turn, others, seat, tenhou }: Setting): string | undefined {
  if (turn > 1) return `turn=${turn}`
  if (others.some((other) => hasMelds(other) || other.kita > 0)) return "another seat's call"
  // Only the seats before the player's have had a turn.
  const isLate = others.some((other) => other.discards.length > (!tenhou && other.seat < seat ? 1 : 0))
  return isLate ? 'these rivers' : undefined
}

export function findContradictions(setting: Setting, found: Diagnostic[]): void {
  const { turn, discards, turnedAt, doubleRiichi, ippatsu } = setting
  if (turn + discards.length + setting.others.length === 0 || found.some(isError)) return
  const report = (field: string, message: string): void =>
    void found.push(contradiction(isWin(setting), 'contradiction', field, message))

  const first = firstStated(setting, ['tenhou', 'chiihou', 'renhou'])
  const late = first && pastFirstTurn(setting)
  if (late) report(first, `${optionOf(first)} is a win on the first turn, and cannot go with ${late}. Remove one.`)

  const last = firstStated(setting, ['haitei', 'houtei'])
  if (last && turn > 0 && turn < EARLIEST_LAST_TURN) {
    report(last, `${last} is a win on the last tile, and the wall can't be empty at turn=${turn}. Remove one.`)
  }

  const declaredAt = turnedAt[0] ?? (doubleRiichi ? 0 : undefined)
  if (declaredAt !== undefined && !inRiichi(setting)) {
    report('discards', "The player's sideways discard declares riichi. Add riichi, or remove the ' from that tile.")
  }
  if (doubleRiichi && declaredAt! > 0) {
    report(
      'doubleRiichi',
      'double-riichi is declared with the first discard, and a later one lies sideways. Write riichi.',
    )
  }
  if (ippatsu && declaredAt !== undefined && (declaredAt < discards.length - 1 || (doubleRiichi && turn > 2))) {
    report(
      'ippatsu',
      "ippatsu ends with the player's next discard, and they have made one since the riichi. Remove it.",
    )
  }
  if (turn > 0 && discards.length > turn) {
    const message = `At turn=${turn} the player has made ${turn - 1} discards, and ${discards.length} are listed. Write turn=${discards.length + 1}.`
    found.push(warning('contradiction', 'turn', message))
  }
}
