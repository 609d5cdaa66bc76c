// The JSON report of a review by Mortal, which holds the game once or twice beside its advice.
import type { Log } from '../game/log.ts'
import { readAdvice } from './advice.ts'
import { fieldsOf, listOf, type Fields } from './fields.ts'
import { readMjai } from './mjai.ts'
import { isSoulId } from './rooms.ts'
import { readTenhouJson } from './tenhou-json.ts'

export function isReport(report: Fields): boolean {
  return Array.isArray(report.mjai_log) || Array.isArray(report.split_logs)
}

/** `split_logs` goes first: it has the room and each win's value, which `mjai_log` lacks. */
export function readReport(report: Fields, log: Log, isWhole: boolean): void {
  const rounds = listOf(report.split_logs ?? [], 'the rounds').map((round) => fieldsOf(round, 'a round'))
  if (rounds.length > 0) {
    readTenhouJson({ ...rounds[0], log: rounds.flatMap((round) => listOf(round.log, 'a round')) }, log, isWhole)
  } else readMjai(listOf(report.mjai_log, 'the events'), log)
  readAdvice(report, log.game.rounds)
  if (isSoulId(report.log_id)) log.game.rules = { ...log.game.rules, rules: 'mahjong-soul' }
}
