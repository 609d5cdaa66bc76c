// The table at one step of a replay. This only moves tiles about: the build has judged each move.
import { compareTiles, type Face } from '@tilemark/core'
import type { DrawnSeat, DrawnTable, DrawnTile, Mark } from '../draw/types.ts'
import type { Act, Change, Playback, Viewpoint } from './model.ts'

export const BACK = '0z'
/** Keeps a drawn tile's place, so that the hand stands still. */
const BLANK = '8z'

export interface Step extends Change {
  readonly seat: number
  readonly act: Act | undefined
  readonly face: Face
}

interface SeatFrame {
  hand: Face[]
  hasDrawn: boolean
  melds: NonNullable<Change['melds']>
  readonly river: DrawnTile[]
}

interface Frame extends Required<Pick<Change, 'scores' | 'counters' | 'dora' | 'shown'>> {
  readonly seats: readonly SeatFrame[]
  wall: number
  /** The discard that is still on offer. */
  latest?: DrawnTile | undefined
}

export function stepsOf({ steps, changes }: Playback): Step[] {
  return steps.split(' ').map((word, index) => ({
    seat: Number(word[0]),
    act: word[1] as Act | undefined,
    face: word.slice(2) as Face,
    ...changes[index],
  }))
}

export const declaresRiichi = ({ act }: Step): boolean => act === 'C' || act === 'T'

function move(frame: Frame, step: Step): void {
  const { act, face, from, melds, loses = [] } = step
  const seat = frame.seats[step.seat]!
  if (act || melds) frame.latest = undefined
  if (act === 'd') {
    frame.wall--
    seat.hand.push(face)
    seat.hasDrawn = true
  } else if (act || melds) {
    // A hand that is not known to have a tile gives up one of its unknown ones.
    for (const lost of act ? [face] : loses)
      seat.hand.splice(seat.hand.indexOf(seat.hand.includes(lost) ? lost : BACK), 1)
    seat.hand.sort(compareTiles)
    seat.hasDrawn = false
    seat.melds = melds ?? seat.melds
  }
  if (act && act !== 'd') {
    const marks: Mark[] = act === 't' || act === 'T' ? ['tsumogiri'] : []
    seat.river.push((frame.latest = { face, pose: declaresRiichi(step) ? 'sideways' : 'upright', marks }))
  }
  for (const [winner, hand] of Object.entries(step.hands ?? {})) {
    Object.assign(frame.seats[Number(winner)]!, { hand, hasDrawn: true })
  }
  if (from !== undefined) {
    const { river } = frame.seats[from]!
    const taken = river.pop()!
    river.push({ ...taken, marks: [...taken.marks!, 'called'] })
  }
}

export function frameAt({ seats, wall }: Playback, steps: readonly Step[], last: number): Frame {
  const dealt = seats.map(({ deal }) => ({ hand: [...deal], hasDrawn: false, melds: [], river: [] }))
  const frame: Frame = { seats: dealt, wall, scores: [], counters: [], dora: [], shown: [] }
  for (const step of steps.slice(0, last + 1)) {
    move(frame, step)
    const { scores = frame.scores, counters = frame.counters, dora = frame.dora, shown = frame.shown } = step
    Object.assign(frame, { scores, counters, dora, shown })
  }
  return frame
}

/** The steps after which a seat must discard, one for each of its turns. After a kan, that is the replacement draw. */
export function turnsOf(steps: readonly Step[], seat: number): number[] {
  const turns: number[] = []
  let discards = 0
  steps.forEach(({ seat: mover, act, loses }, index) => {
    if (mover !== seat) return
    // A chi and a pon take two tiles from the hand.
    if (act === 'd' || loses?.length === 2) turns[discards] = index
    else if (act) discards++
  })
  return turns
}

export function isHidden(frame: Frame, { seat: own, hides }: Viewpoint, seat: number): boolean {
  return hides && seat !== own && !frame.shown.includes(seat)
}

function handOf({ hand, hasDrawn, melds }: SeatFrame, isFaceDown: boolean): (readonly DrawnTile[])[] {
  const tiles = hand.map((face): DrawnTile =>
    isFaceDown || face === BACK ? { face: BACK, pose: 'upright', marks: ['dim'] } : { face, pose: 'upright' },
  )
  const apart: DrawnTile[] = hasDrawn
    ? tiles.splice(-1)
    : hand.length % 3 === 1
      ? [{ face: BLANK, pose: 'upright' }]
      : []
  return [tiles, apart, ...melds]
}

/** The table as a reader sees it. The hand at the bottom is its first seat's. */
export function tableOf(replay: Playback, steps: readonly Step[], frame: Frame, viewpoint: Viewpoint): DrawnTable {
  const seats = frame.seats.map((seat, index): DrawnSeat => ({
    side: (index - viewpoint.seat + 4) % 4,
    name: replay.seats[index]!.wind,
    player: replay.seats.some(({ name, wind }) => name !== wind) ? replay.seats[index]!.name : undefined,
    score: frame.scores[index],
    isDealer: index === 0,
    riichi: seat.river.some(({ pose }) => pose === 'sideways'),
    river: seat.river.map((tile) => (tile === frame.latest ? { ...tile, outlined: true } : tile)),
    hand: handOf(seat, isHidden(frame, viewpoint, index)),
  }))
  return {
    seats: seats.sort((one, other) => one.side - other.side),
    round: replay.round,
    counters: frame.counters,
    dora: frame.dora.map((face) => ({ face, pose: 'upright' })),
    doraLabel: replay.words.dora,
    steady: { hasAddedKan: steps.some(({ melds }) => melds?.flat().some(({ pose }) => pose === 'stacked')) },
  }
}
