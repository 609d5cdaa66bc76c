import type { Wind } from '@tilemark/core'
import { RecordError, type GameRecord, type Moment, type RecordedRound } from '@tilemark/records'
import { computed, reactive, watchEffect } from 'vue'
import { SEAT_NAMES } from '../seat-names.ts'
import { keepChoice, keptChoice } from './kept.ts'

/** What the reader has picked in a record. */
export interface Choice {
  roundIndex: number
  seat: Wind
  turn: number
  /** `table`, `problem`, or the seat of a winner. */
  show: string
  allHands: boolean
}

export interface Replay extends Choice {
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
    seat: 'E',
    turn: 1,
    show: 'table',
    allHands: false,
    ...keptChoice(),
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
  watchEffect(() => {
    const { roundIndex, seat, turn, show, allHands } = replay
    keepChoice({ roundIndex, seat, turn, show, allHands })
  })
  return replay
}

/** A round in the list of rounds: `East 1: South wins`. */
export function roundLabel({ game, title, wins, ending }: RecordedRound, severalGames: boolean): string {
  const winners = wins.map(({ seat }) => SEAT_NAMES[seat]).join(' and ')
  const outcome = winners ? `: ${winners} ${wins.length > 1 ? 'win' : 'wins'}` : ending === 'draw' ? ': draw' : ''
  return `${severalGames ? `Game ${game}, ` : ''}${title}${outcome}`
}
