import { parseTiles, ruleset, WINDS, type Situation, type Wind } from '@tilemark/core'
import type { Options } from '../body/option.ts'
import { error } from '../diagnostics.ts'
import type { DrawnTile } from '../draw/index.ts'
import { asDrawn } from '../layout.ts'
import type { Diagnostic } from '../types.ts'
import { RIVER_MARKS, withMarks } from './marks.ts'
import type { Position } from './position.ts'
import { SEAT_NAMES, SEAT_OPTIONS } from './table-options.ts'

type SeatName = (typeof SEAT_NAMES)[Wind]

/** What another seat shows. */
export interface Opponent {
  readonly seat: Wind
  readonly river: readonly DrawnTile[]
  readonly riichi: boolean
  readonly passed: readonly DrawnTile[]
  /** Tile strings. */
  readonly hand: string
  readonly melds: string
  readonly kita: number
}

export function drawnTiles(text: string | undefined): DrawnTile[] {
  return text ? asDrawn(parseTiles(text).tiles) : []
}

function markedRiver(prefix: string, options: Options, problems: Diagnostic[] = []): readonly DrawnTile[] {
  const river = drawnTiles(options.get(`${prefix}discards`)?.value as string | undefined)
  return withMarks(river, RIVER_MARKS, options, problems, prefix)
}

/** Another seat's river, with the discards that the player's steps have called. */
function riverAfterSteps(name: SeatName, situation: Situation, options: Options): DrawnTile[] {
  const stated = markedRiver(`${name}-`, options)
  const called = (situation[`${name}Called`] ?? []) as readonly number[]
  return drawnTiles(situation[`${name}Discards`]).map((drawn, index) => {
    const { marks = [] } = stated[index] ?? drawn
    const isNewlyCalled = called.includes(index + 1) && !marks.includes('called')
    return isNewlyCalled ? { ...drawn, marks: [...marks, 'called'] } : (stated[index] ?? drawn)
  })
}

/** Every other seat, from East on. */
export function opponentsOf({ situation, options }: Position): Opponent[] {
  const seats = WINDS.slice(0, ruleset(situation).players)
  const others = seats.filter((seat) => seat !== (situation.seat ?? 'S'))
  return others.map((seat) => {
    const name = SEAT_NAMES[seat]
    const river = riverAfterSteps(name, situation, options)
    return {
      seat,
      river,
      riichi: river.some(({ pose }) => pose === 'sideways'),
      passed: drawnTiles(situation[`${name}Passed`]),
      hand: situation[`${name}Hand`] ?? '',
      melds: situation[`${name}Melds`] ?? '',
      kita: situation[`${name}Kita`] ?? 0,
    }
  })
}

export function showsOtherSeats(options: Options): boolean {
  return SEAT_OPTIONS.some(({ name }) => options.has(name))
}

export function hasOtherRivers({ options }: Position): boolean {
  return Object.values(SEAT_NAMES).some((name) => options.has(`${name}-discards`))
}

/** Whether the tag states anything of a seat as another player's. */
export function isAnothersSeat(seat: Wind, { options }: Position): boolean {
  return [...options.keys()].some((name) => name.startsWith(`${SEAT_NAMES[seat]}-`))
}

/** The places, from 1, of a river's called tiles. */
function calledIn(prefix: string, options: Options): number[] {
  if (!options.has(`${prefix}called`)) return []
  return markedRiver(prefix, options).flatMap(({ marks }, index) => (marks?.includes('called') ? [index + 1] : []))
}

/** The fields of the situation whose options are not written as the core takes them. */
export function tableFields(options: Options): Situation {
  const scores = options.get('scores')?.value as readonly string[] | undefined
  const fields: Record<string, unknown> = scores ? { scores: scores.map(Number) } : {}
  // A called tile counts differently only where another seat's tiles are on show.
  if (!showsOtherSeats(options)) return fields
  for (const name of ['', ...Object.values(SEAT_NAMES)]) {
    const called = calledIn(name && `${name}-`, options)
    if (called.length > 0) fields[name ? `${name}Called` : 'called'] = called
  }
  return fields
}

/** Errors for marks on tiles that another seat's river doesn't have. */
export function misplacedRiverMarks(options: Options): Diagnostic[] {
  const problems: Diagnostic[] = []
  for (const name of Object.values(SEAT_NAMES)) {
    const marks = RIVER_MARKS.map((mark) => `${name}-${mark}`).filter((option) => options.has(option))
    if (marks.length === 0) continue
    const message = `${marks[0]}= picks among that seat's discards, and there are none. List them with ${name}-discards=.`
    if (options.has(`${name}-discards`)) markedRiver(`${name}-`, options, problems)
    else problems.push(error('no-such-tile', message, options.get(marks[0]!)!.span))
  }
  return problems
}
