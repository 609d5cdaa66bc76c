// An exhaustive draw: who is in tenpai, and what that pays.
import {
  HandError,
  notenPayments,
  parseHand,
  ruleset,
  shanten,
  tenpai,
  type Diagnostic,
  type Wind,
} from '@tilemark/core'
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
  if (winOf(position)) return fault('ryuukyoku= is a hand that nobody won. Remove it, or the win.')
  if (ruleset(position.situation).players === 3 && listed.includes('N'))
    return fault('Three-player rules have no North seat.')
  return seatsOf(position).flatMap(({ seat, riichi, ready }) => {
    if (listed.includes(seat)) {
      return ready === false
        ? fault(`${seat}'s hand is not tenpai. Take ${seat} out of ryuukyoku=, or check its tiles.`)
        : []
    }
    if (riichi) return fault(`${seat} is in riichi, so it is tenpai, or pays a chombo. Add ${seat} to ryuukyoku=.`)
    // At a real table, a player may keep a tenpai hand hidden and pay as noten.
    return ready
      ? fault(
          `${seat}'s hand is tenpai, but is paid as noten. Add ${seat} to ryuukyoku=, unless it stayed hidden.`,
          'warning',
        )
      : []
  })
}

/** The position with its exhaustive draw, if the tag states one. Throws the core's `HandError`. */
export function withDraw(position: Position): Position {
  const listed = position.options.get(RYUUKYOKU)
  if (!listed) return position
  // The draw that ends `moves=` is checked there.
  const faults = position.replay && position.replay.at === undefined ? [] : faultsOfDraw(position, listed)
  const errors = faults.filter(({ severity }) => severity === 'error')
  if (errors.length > 0) throw new HandError(errors)
  const deltas = notenPayments({ ...ruleset(position.situation), tenpai: listed })
  return { ...position, ryuukyoku: { deltas, warnings: faults } }
}
