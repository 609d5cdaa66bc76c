export type {
  GameRecord,
  MatchHand,
  MatchOptions,
  Moment,
  MomentOptions,
  ReadOptions,
  RecordedMatch,
  RecordedRound,
  RecordedSeat,
  RecordedWin,
} from './types.ts'

export { RecordError } from './error.ts'
export { readRecord } from './read-record.ts'
export { toFence } from './tags/notation.ts'
