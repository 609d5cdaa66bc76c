// A hand that nobody won: who is in tenpai, and what that pays.
import {
  endHand,
  HandError,
  parseHand,
  ruleset,
  shanten,
  tenpai,
  WINDS,
  type Diagnostic,
  type Ending,
  type Wind,
} from '@tilemark/core'
import { changedFor, depositsOf, STICK } from './deposits.ts'
import { CHOMBO, IN_RIICHI, NAGASHI, NAMES } from './game-options.ts'
import { winOf, type Position } from './position.ts'
import { betweenTurns } from './situation.ts'
import { RYUUKYOKU } from './table-options.ts'
import { opponentsOf } from './table.ts'

const WHOLE_HAND = 13

interface Seat {
  readonly seat: Wind
  readonly riichi: boolean
  /** Absent where its hand is not shown. */
  readonly ready: boolean | undefined
}

function refuse(field: string, message: string): never {
  throw new HandError([{ severity: 'error', code: 'conflict', field, message }])
}

function seatsOf(position: Position): Seat[] {
  const { hand, waiting, situation } = position
  const rules = ruleset(situation)
  const isReady = (tiles: string): boolean | undefined =>
    parseHand(tiles).size === WHOLE_HAND ? tenpai(tiles, rules) : undefined
  // A hand with its last draw is taken to make the discard that keeps tenpai, if there is one.
  const discarding = position.discarding && shanten(position.discarding, betweenTurns(situation)) <= 0
  const own = hand && (discarding || (waiting !== undefined && tenpai(waiting, betweenTurns(situation))))
  return [
    { seat: situation.seat ?? 'S', riichi: Boolean(situation.riichi || situation.doubleRiichi), ready: own },
    ...opponentsOf(position).map(({ seat, riichi, hand: tiles, melds }) => {
      return { seat, riichi, ready: tiles ? isReady(`${tiles} ${melds}`) : undefined }
    }),
  ]
}

/** What the hands and the riichi on the table say against `ryuukyoku=`. */
function faultsOfDraw(position: Position, listed: readonly Wind[]): Diagnostic[] {
  const fault = (message: string, severity: Diagnostic['severity'] = 'error'): Diagnostic[] => [
    { severity, code: 'conflict', field: 'ryuukyoku', message },
  ]
  if (ruleset(position.situation).players === 3 && listed.includes('N'))
    return fault('Three-player rules have no North seat.')
  return seatsOf(position).flatMap(({ seat, riichi, ready }) => {
    const who = position.options.get(NAMES)?.[WINDS.indexOf(seat)] ?? seat
    if (listed.includes(seat)) {
      return ready === false
        ? fault(`${who}'s hand is not tenpai. Take ${who} out of ryuukyoku=, or check its tiles.`)
        : []
    }
    if (riichi || position.options.get(IN_RIICHI)?.includes(seat))
      return fault(`${who} is in riichi, so it is tenpai, or pays a chombo. Add ${who} to ryuukyoku=.`)
    // At a real table, a player may keep a tenpai hand hidden and pay as noten.
    return ready
      ? fault(
          `${who}'s hand is tenpai, but is paid as noten. Add ${who} to ryuukyoku=, unless it stayed hidden.`,
          'warning',
        )
      : []
  })
}

function endingIn({ options }: Position): Ending | undefined {
  const [drawn, nagashi, chombo] = [options.get(RYUUKYOKU), options.get(NAGASHI), options.get(CHOMBO)]
  if (chombo) {
    if (drawn ?? nagashi)
      refuse('chombo', 'A hand with a chombo is played again, so it is no draw. Keep one of the two.')
    return { type: 'chombo', seats: chombo }
  }
  if (nagashi && (!drawn || drawn === 'abortive')) {
    refuse(
      'nagashi',
      'After a nagashi mangan, the deal goes by who is tenpai. List them in ryuukyoku=, or write ryuukyoku=none.',
    )
  }
  if (drawn === 'abortive') return { type: 'abortive-draw' }
  return (
    drawn &&
    (nagashi ? { type: 'nagashi-mangan', seats: nagashi, tenpai: drawn } : { type: 'exhaustive-draw', tenpai: drawn })
  )
}

/** The position with its draw or its chombo, if the tag states one. Throws the core's `HandError`. */
export function withDraw(position: Position): Position {
  const ending = endingIn(position)
  if (!ending) return position
  const field = ending.type === 'chombo' ? 'chombo' : 'ryuukyoku'
  if (winOf(position)) refuse(field, `${field}= is a hand that nobody won. Remove it, or the win.`)
  // The draw that ends `moves=` is checked there.
  const isReplayed = position.replay && position.replay.at === undefined
  const faults = 'tenpai' in ending && !isReplayed ? faultsOfDraw(position, ending.tenpai) : []
  const errors = faults.filter(({ severity }) => severity === 'error')
  if (errors.length > 0) throw new HandError(errors)
  try {
    const { deltas } = endHand(ruleset(position.situation), ending)
    // The stated scores have paid this hand's deposits, which a chombo gives back.
    const returned = ending.type === 'chombo' ? depositsOf(position) : []
    return { ...position, ryuukyoku: { ending, deltas: changedFor(returned, STICK, deltas), warnings: faults } }
  } catch (thrown) {
    if (!(thrown instanceof HandError)) throw thrown
    const at = ending.type === 'nagashi-mangan' ? 'nagashi' : field
    throw new HandError(thrown.diagnostics.map((found) => ({ ...found, field: at })))
  }
}
