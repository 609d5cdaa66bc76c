// tenhou.net/6 JSON keeps two lists for each player, what it took and what it let go, and not the order of play.
import type { CallMove, Move, Tile } from '@tilemark/core'
import { tileOf } from '../game/tiles.ts'
import { listOf, wrong, type Seating } from './fields.ts'

/** A code may be written as a number or as a string. */
function codeOf(value: unknown, what: string): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : wrong(what, value)
}

/** 11 to 47 are a suit and a rank, and 51 to 53 the red fives. */
export function tileOfCode(value: unknown): Tile {
  const [, suit, rank] = /^([1-5])([1-9])$/.exec(codeOf(value, 'a tile')) ?? wrong('a tile', value)
  return (
    (suit === '5' ? tileOf(0, 'mps'.charAt(+rank! - 1)) : tileOf(+rank!, 'mpsz'[+suit! - 1]!)) ?? wrong('a tile', value)
  )
}

const DRAWN_TILE = '60'
const CALLS = { c: 'chi', p: 'pon', m: 'open-kan' } as const
/** No player has more turns, even with every kan and North. */
const MOST_TURNS = 80

/** As in `47p4747`: the letter stands before the called or added tile. */
function readMeld(text: string): { letter: string; place: number; tiles: Tile[] } {
  const [, before, letter] = /^((?:\d\d){0,3})([cpmka])(?:\d\d){1,4}$/.exec(text) ?? wrong('a tile or a call', text)
  return { letter: letter!, place: before!.length / 2, tiles: text.match(/\d\d/g)!.map(tileOfCode) }
}

function readTake(value: unknown, chair: number, seating: Seating): Move {
  const seat = seating.seat(chair)
  if (typeof value !== 'string' || /^\d+$/.test(value)) return { type: 'draw', seat, tile: tileOfCode(value) }
  const { letter, place, tiles } = readMeld(value)
  const type = CALLS[letter as keyof typeof CALLS] ?? wrong('a draw or a call', value)
  // First is from the left, last from the right, and between from across: round four chairs, even with three players.
  const chairsOn = place === 0 ? 3 : place === tiles.length - 1 ? 1 : 2
  return { type, seat, from: seating.seat((chair + chairsOn) % 4), tile: tiles[place]!, own: tiles.toSpliced(place, 1) }
}

function readRelease(value: unknown, take: Move): Move {
  const { seat } = take
  const text = codeOf(value, 'a discard')
  const [, letter, code] = /^([rf]?)(\d+)$/.exec(text) ?? []
  if (letter === 'f') return { type: 'kita', seat, tile: tileOfCode(code) }
  if (code !== undefined) {
    const tsumogiri = code === DRAWN_TILE && take.type === 'draw'
    return { type: 'discard', seat, tile: tsumogiri ? take.tile : tileOfCode(code), tsumogiri, riichi: letter === 'r' }
  }
  const meld = readMeld(text)
  if (meld.letter === 'k') return { type: 'added-kan', seat, tile: meld.tiles[meld.place]! }
  return meld.letter === 'a' ? { type: 'closed-kan', seat, own: meld.tiles } : wrong('a discard or a kan', value)
}

/** A step of one player's play. One that can't be read is kept as its error, to be thrown when its turn comes. */
export type Step = Move | Error

/** One player's moves, in order. */
export function ownSteps(takes: unknown, releases: unknown, chair: number, seating: Seating): Step[] {
  const [taken, released] = [listOf(takes, 'the draws'), listOf(releases, 'the discards')]
  if (taken.length > MOST_TURNS) wrong(`at most ${MOST_TURNS} draws`, taken.length)
  const steps: Step[] = []
  let next = 0
  try {
    for (const value of taken) {
      const take = readTake(value, chair, seating)
      steps.push(take)
      // A 0 stands opposite an open kan, unless the replacement tile won.
      if (take.type === 'open-kan') next += released[next] === 0 ? 1 : 0
      else if (next < released.length) steps.push(readRelease(released[next++], take))
    }
    if (next < released.length) wrong('no more discards', released[next])
  } catch (error) {
    steps.push(error as Error)
  }
  return steps
}

function isCall(step: Step | undefined): step is CallMove {
  return step !== undefined && 'from' in step
}

/**
 * Merges the players' steps. A call may belong to a later discard of the same tile, so this backtracks until every step
 * is used and `isEnd` holds. Failing that, it gives the longest order and then a step that is left, for the table to refuse.
 */
export function inOrder(steps: readonly (readonly Step[])[], isEnd: (last: Move | undefined) => boolean): Step[] {
  const total = steps.flat().length
  const used = steps.map(() => 0)
  const nextOf = (seat: number): Step | undefined => steps[seat]![used[seat]!]
  const order: Move[] = []
  const deadEnds = new Set<string>()
  let longest: Step[] = []

  /** Who may move now, the likeliest first: a pon or kan goes before a chi, and any call before a draw. */
  function movers(due: number, last: Move | undefined): number[] {
    const callers = (isChi: boolean): number[] =>
      [...steps.keys()].filter((seat) => {
        const call = nextOf(seat)
        const fits = isCall(call) && last?.type === 'discard' && call.from === last.seat && call.tile === last.tile
        return fits && (call.type === 'chi') === isChi
      })
    const step = nextOf(due)
    return [...callers(false), ...callers(true), ...(step && !isCall(step) && !(step instanceof Error) ? [due] : [])]
  }

  function search(): boolean {
    const last = order.at(-1)
    if (order.length === total && isEnd(last)) return true
    const due = last?.type === 'discard' ? (last.seat + 1) % steps.length : (last?.seat ?? 0)
    const state = `${used.join()} ${last?.seat}`
    if (deadEnds.has(state)) return false
    for (const seat of movers(due, last)) {
      order.push(steps[seat]![used[seat]!++] as Move)
      if (search()) return true
      order.pop()
      used[seat]!--
    }
    deadEnds.add(state)
    if (order.length >= longest.length) {
      const left = [due, ...steps.keys()].map(nextOf).filter((step) => step !== undefined)
      longest = [...order, ...[left.find((step) => step instanceof Error) ?? left[0] ?? []].flat()]
    }
    return false
  }

  return search() ? order : longest
}
