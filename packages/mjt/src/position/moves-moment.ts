// A tag with `moves=` stands for the table at one moment of them: that of `at=`, or else the end.
import { HandError, moment, parseTiles, WIND_NAMES, WINDS } from '@tilemark/core'
import type { Replay, Situation, Span, TableMoment } from '@tilemark/core'
import { camelCase, momentOptions } from '@tilemark/shared'
import { Options, plainValue, type Given, type Option } from '../body/option.ts'
import { error, quote } from '../diagnostics.ts'
import type { Diagnostic } from '../types.ts'
import { exampleOf, type Example } from './example.ts'
import { CHOMBO, DOUBLE_RON, IN_RIICHI, NAGASHI } from './game-options.ts'
import { RIVER_MARKS } from './marks.ts'
import { AT, MOVES } from './moves.ts'
import { OF_THE_DEAL } from './moves-replay.ts'
import { SEAT, SITUATION_OPTIONS } from './situation-options.ts'
import { without } from './situation.ts'
import { CUT, PLAY } from './steps.ts'
import { AGAINST, RYUUKYOKU, TABLE_OPTIONS } from './table-options.ts'
import { VALUE } from './value.ts'

const OF_A_TABLE = new Map<string, Option>(
  [...SITUATION_OPTIONS, ...TABLE_OPTIONS, ...RIVER_MARKS].map((option) => [option.name, option]),
)
/** What lies on the table. No tag may say otherwise than the moves. */
const LIES_THERE = /discards$|melds$|kita$|called$|tsumogiri$|passed$|^(?:turn|dora|ura|after-call|value)$/

const AROUND_THE_HAND = [
  ...['discards', 'called', 'passed', 'letGo'],
  ...TABLE_OPTIONS.map(({ name }) => camelCase(name)).filter((field) => field !== 'scores'),
]

function whyMisplaced({ option, text }: Given, hasMoment: boolean): string | undefined {
  const { name } = option
  if (OF_THE_DEAL.includes(name) || option === SEAT || option === AGAINST) return undefined
  if (name === 'dora' || name === 'ura')
    return `moves= needs the indicator. Write ${name}-indicator= in place of ${name}=.`
  const isOfTheTable = LIES_THERE.test(name) && (OF_A_TABLE.has(name) || option === VALUE)
  if (isOfTheTable || option === IN_RIICHI || option === DOUBLE_RON) {
    return `${quote(text)} can't stand beside moves=, which says that itself. Leave it out.`
  }
  const changesTable = OF_A_TABLE.has(name) || [PLAY, CUT, NAGASHI, CHOMBO].some((one) => one === option)
  return changesTable && !hasMoment
    ? `${quote(text)} can't stand beside moves=, which says how the hand went. Leave it out, or pick a moment to go on from, as in at=S7.`
    : undefined
}

/** Errors for what can't go with `moves=`, and for `at=` without it. */
export function misplacedBesideMoves({ options, tiles, tilesSpan }: Example): Diagnostic[] {
  const at = options.given(AT)
  if (!options.has(MOVES)) {
    return at
      ? [error('conflict', 'at= picks a moment of moves=. Begin the tag with the @name of such a hand.', at.span)]
      : []
  }
  if (tiles) {
    const message = 'A tag with moves= has no tiles of its own. Give the hands as dealt in east-hand= and the others.'
    return [error('conflict', message, tilesSpan)]
  }
  return options.all.flatMap((given) => {
    const why = whyMisplaced(given, at !== undefined)
    return why ? error('conflict', why, given.span) : []
  })
}

function givenAt(span: Span, [name, text]: readonly [string, string | true]): Given {
  const option = OF_A_TABLE.get(name)!
  const value = text === true || option.read({ text, span }, option, [])
  return { option, value, text: text === true ? name : `${name}=${text}`, span }
}

function tableOptions(table: TableMoment, { ending }: Replay, isEnd: boolean, span: Span): Given[] {
  const given = momentOptions(table).map((option) => givenAt(span, option))
  if (!isEnd || ending?.type !== 'exhaustive-draw') return given
  return [...given, givenAt(span, [RYUUKYOKU.name, ending.tenpai.join() || 'none'])]
}

/** Whether an option supposes a tile that the hand didn't bring, after which nobody knows what is in the wall. */
function bringsTiles(given: Given): boolean {
  const { name } = given.option
  const hasSteps = ['play', 'choices', 'answer'].includes(name)
  return hasSteps
    ? /\b(?:draw|chi|pon) |'/.test(String(plainValue(given)))
    : ['ron', 'tsumo', 'draw', 'seen'].includes(name)
}

export interface Moment {
  /** The tag as if it had the table's tiles and options by `@name`. */
  readonly example: Example
  /** What the moves say of the situation, and no option can. */
  readonly unwritten: Situation
  /** How many events lead up to it. Absent at the end. */
  readonly at: number | undefined
}

/** With `resultOnly`, the table is the player's hand and the stakes, as a tag of one win states them. */
export function momentIn(example: Example, played: Replay, resultOnly: boolean): Moment | Diagnostic[] {
  const { options, claims } = example
  const [at, seat] = [options.given(AT), options.given(SEAT)]
  const isEnd = !at || at.value === 'end'
  const span = at?.span ?? options.given(MOVES)!.span
  let table: TableMoment
  try {
    table = moment(played, { ...(!isEnd && at.value), viewer: seat?.value, allHands: isEnd })
  } catch (thrown) {
    if (!(thrown instanceof HandError)) throw thrown
    const { code, message, field } = thrown.diagnostics[0]!
    return [error(code, message, field === 'viewer' ? seat!.span : span)]
  }
  if (!table.hand && !isEnd) {
    const name = WIND_NAMES[WINDS.indexOf(table.situation.seat!)]
    const message = `${name}'s hand is hidden at this moment. Look from a seat whose hand is given, with seat=.`
    return [error('hidden-hand', message, seat?.span ?? span)]
  }
  if (resultOnly) table = { ...table, situation: without(table.situation, AROUND_THE_HAND) }
  const picture = table.hand ? parseTiles(table.hand) : example.picture
  const asStated = {
    ...example,
    tiles: table.hand,
    picture,
    options: new Options(tableOptions(table, played, isEnd, span)),
  }
  // `at=` has done its work, and would now drop the table's own `seat=`.
  const isSpent = ({ option }: Given): boolean => option === AT || OF_THE_DEAL.includes(option.name)
  // Ura indicators that no win turns over get the warning that they get on any hand.
  const isIdle = ({ option }: Given): boolean =>
    option.name === 'ura-indicator' && isEnd && !played.wins.some(({ situation }) => situation.uraIndicator)
  const own = new Options(options.all.filter((given) => !isSpent(given) || isIdle(given)))
  const body = { subject: { text: '', span }, picture, options: own, claims, diagnostics: [] }
  const { letGo, heldByOthers } = table.situation
  return {
    example: exampleOf(body, asStated),
    unwritten: { ...(letGo && { letGo }), ...(heldByOthers && !own.all.some(bringsTiles) && { heldByOthers }) },
    at: isEnd ? undefined : table.events,
  }
}
