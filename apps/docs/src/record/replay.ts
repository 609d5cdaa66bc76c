import type { Wind } from '@tilemark/core'
import { RecordError, type GameRecord, type Moment, type RecordedRound } from '@tilemark/records'
import { computed, reactive } from 'vue'

/** What the reader has picked in a record, and what follows from it. */
export interface Replay {
  roundIndex: number
  seat: Wind
  turn: number
  /** `table`, `problem`, or the seat of a winner. */
  show: string
  allHands: boolean
  readonly round: RecordedRound
  readonly turns: number
  /** What is on show, or why there is nothing. */
  readonly shown: Moment | string
  momentAs(show: 'table' | 'problem'): Moment
  pickRound(index: number): void
  pickSeat(seat: Wind): void
  goTo(turn: number): void
}

export function createReplay({ rounds }: GameRecord): Replay {
  const round = computed((): RecordedRound => rounds[replay.roundIndex]!)
  const turns = computed((): number => round.value.seats.find(({ seat }) => seat === replay.seat)!.turns)
  const shown = computed((): Moment | string => {
    try {
      const win = round.value.wins.find(({ seat }) => seat === replay.show)
      return win ?? replay.momentAs(replay.show === 'problem' ? 'problem' : 'table')
    } catch (error) {
      if (error instanceof RecordError) return error.message
      throw error
    }
  })

  const replay: Replay = reactive({
    roundIndex: 0,
    seat: 'E' as Wind,
    turn: 1,
    show: 'table',
    allHands: false,
    round,
    turns,
    shown,
    momentAs: (show: 'table' | 'problem') =>
      round.value.moment({ seat: replay.seat, turn: replay.turn, allHands: replay.allHands, show }),
    pickRound(index: number) {
      replay.roundIndex = index
      // A file may mix games for four and for three.
      if (!round.value.seats.some(({ seat }) => seat === replay.seat)) replay.seat = 'E'
      replay.goTo(1)
    },
    pickSeat(seat: Wind) {
      replay.seat = seat
      replay.goTo(replay.turn)
    },
    goTo(turn: number) {
      replay.turn = Math.max(1, Math.min(turn, turns.value))
      if (replay.show !== 'problem') replay.show = 'table'
    },
  })
  return replay
}
