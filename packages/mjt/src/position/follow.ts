// Gives a tag what its game says of its hand, as options, and checks those that the tag states itself.
import { HandError, ruleset, standings, winnerShares, WINDS, writeNames, type Span, type Wind } from '@tilemark/core'
import { camelCase } from '@tilemark/shared'
import { Options, plainValue, type Given, type Option } from '../body/option.ts'
import { nameKey } from '../body/seats.ts'
import { error, quote, replaceWith } from '../diagnostics.ts'
import type { Diagnostic, Settings } from '../types.ts'
import { changedFor, depositsIn, STICK } from './deposits.ts'
import type { Example } from './example.ts'
import { CHOMBO, DOUBLE_RON, FOLLOWS, IN_RIICHI, NAMES } from './game-options.ts'
import { firstDeal, gameAfter } from './game.ts'
import type { Deal, Game, PastHand } from './position.ts'
import { MOVES } from './moves.ts'
import { HONBA, ROUND } from './round.ts'
import { RULE_OPTIONS, RULES } from './rule-options.ts'
import { DOUBLE_RIICHI, FROM, RIICHI, SEAT, STICKS, TSUMO } from './situation-options.ts'
import { situationsOf } from './situation.ts'
import { RYUUKYOKU, SCORES } from './table-options.ts'

export interface Placed {
  readonly example: Example
  readonly diagnostics: readonly Diagnostic[]
}

/** What `follows=` carries. */
export const OF_THE_GAME: readonly Option[] = [ROUND, HONBA, STICKS, SCORES, NAMES, RULES, ...RULE_OPTIONS]

const isOfTheGame = ({ option }: Given): boolean => OF_THE_GAME.includes(option)

function carried<Value>(option: Option<Value>, value: Value, text: string, span: Span): Given {
  return { option, value, text: `${option.name}=${text}`, span, inherited: true }
}

function withDeposits(deal: Deal, seats: readonly Wind[]): Deal {
  return { ...deal, sticks: deal.sticks + seats.length, scores: changedFor(seats, -STICK, deal.scores) }
}

function refuse(message: string): never {
  throw new HandError([{ severity: 'error', code: 'conflict', message }])
}

/** The table as a further winner on one discard finds it: the earlier winners are paid, and its own share is left. */
function forNextWinner({ start, rules, sameDiscard }: Game, options: Options): Deal {
  const { wins, riichi = [] } = sameDiscard!
  const [seat, { from, seat: last }] = [options.get(SEAT), wins.at(-1)!]
  if (!seat) refuse('A double ron needs its next winner. Add seat=.')
  if (options.get(TSUMO)) refuse('A double ron is no tsumo. Remove one of the two.')
  if (wins.some((win) => win.seat === seat)) refuse('That player has won on this discard already. Check seat=.')
  const turnsAfterDiscarder = (wind: Wind): number => (WINDS.indexOf(wind) - WINDS.indexOf(from!) + 4) % 4
  const withDiscarder = new Options([...options.all, carried(FROM, from!, from!, options.given(SEAT)!.span)])
  const own = depositsIn(withDiscarder).filter((wind) => !riichi.includes(wind))
  const seats = [...wins.map((win) => win.seat), seat]
  const { honba, sticks } = winnerShares({ ...rules, ...start }, { seats, from, riichi: [...riichi, ...own] }).at(-1)!
  if (turnsAfterDiscarder(seat) < turnsAfterDiscarder(last)) {
    refuse('This winner sits sooner after the discarder, so this win comes first. Swap the two tags.')
  }
  if (own.length > sticks || own.some((wind) => wind !== seat))
    refuse(`The first winner takes the stick of ${own.join(', ')}. List it in that tag's in-riichi=.`)
  if (own.length < sticks) {
    refuse("Under these rules each winner takes back their own stick. List it here, and not in the first winner's tag.")
  }
  const paid = changedFor([...riichi, ...own], -STICK, start.scores)
  const scores = wins.reduce((before, { deltas }) => before.map((score, index) => score + deltas[index]!), paid)
  return { ...start, honba, sticks, scores }
}

/** The table that the tag shows, and then the others that it may state as truly. */
function tablesOf(game: Game, options: Options): [Deal, ...Deal[]] {
  const { start, rules, end, sameDiscard } = game
  // `moves=` begin at the deal, and put down their own sticks.
  if (options.has(MOVES) && !end) return [start]
  if (end) return [start, { ...start, sticks: 0, scores: standings({ ...rules, ...start }).scores }]
  const deposits = depositsIn(options).filter((seat) => WINDS.indexOf(seat) < rules.players)
  const short = deposits.find((seat) => rules.bust && start.scores[WINDS.indexOf(seat)]! < STICK)
  if (short)
    refuse(`Riichi takes a stick of 1,000 points, which ${game.names?.[WINDS.indexOf(short)] ?? short} doesn't have.`)
  const ofOthers = deposits.filter((seat) => seat !== (options.get(SEAT) ?? 'S'))
  const tables: [Deal, ...Deal[]] = [withDeposits(start, deposits), withDeposits(start, ofOthers), start]
  return sameDiscard ? [forNextWinner(game, options), ...tables] : tables
}

function optionsOf(game: Game, { round, roundNumber, honba, sticks, scores }: Deal, span: Span): Given[] {
  const { names, ruleOptions, sameDiscard } = game
  const from = sameDiscard?.wins[0]!.from
  return [
    ...ruleOptions.all.map((given): Given => ({ ...given, span, inherited: true })),
    ...(names ? [carried(NAMES, names, writeNames(names), span)] : []),
    carried(ROUND, { wind: round, number: roundNumber }, `${round}${roundNumber}`, span),
    ...(honba > 0 ? [carried(HONBA, honba, String(honba), span)] : []),
    ...(sticks > 0 ? [carried(STICKS, sticks, String(sticks), span)] : []),
    carried(SCORES, scores, scores.join(', '), span),
    ...(from ? [carried(FROM, from, from, span)] : []),
  ]
}

/** What the game has for an option, if that is not what the tag states. */
function correctionOf(given: Given, game: Game, tables: readonly [Deal, ...Deal[]]): string | undefined {
  const { option } = given
  const stated = [plainValue(given)].flat().join(', ')
  const unless = (truths: readonly string[]): string | undefined => (truths.includes(stated) ? undefined : truths[0])
  if (option === ROUND) return unless([`${game.start.round}${game.start.roundNumber}`, game.start.round])
  if (option === HONBA) return unless(tables.map(({ honba }) => String(honba)))
  if (option === STICKS) return unless(tables.map(({ sticks }) => String(sticks)))
  if (option === SCORES) {
    // The correction counts the sticks as the author did, where the total shows how.
    const total = (scores: readonly number[]): number => scores.reduce((sum, score) => sum + score, 0)
    const alike = tables.filter(({ scores }) => total(scores) === total(given.value as number[]))
    return unless([...alike, ...tables].map(({ scores }) => scores.join(', ')))
  }
  if (option === FROM) return unless([game.sameDiscard!.wins[0]!.from!])
  if (option === RULES) return unless([game.preset])
  if (option === NAMES) {
    return !game.names || nameKey(game.names.join()) === nameKey(stated) ? undefined : writeNames(game.names)
  }
  const rule = game.rules[camelCase(option.name) as keyof Game['rules']]
  if (String(rule) === stated) return undefined
  return typeof rule === 'boolean' ? (rule ? 'yes' : 'no') : String(rule)
}

function mismatch(given: Given, game: Game, tables: readonly [Deal, ...Deal[]], followed: string): Diagnostic[] {
  const { option, text, span } = given
  if (game.end && (option === ROUND || option === HONBA)) {
    return [error('game-over', `The game ends with @${followed}, so it has no ${option.name}=. Leave that out.`, span)]
  }
  const correction = correctionOf(given, game, tables)
  if (correction === undefined) return []
  const truth = `${option.name}=${correction}`
  const { round, roundNumber } = game.start
  const first = game.end ? 'the first dealer' : `the dealer of its next hand, ${round}${roundNumber}`
  const order = option === SCORES || option === NAMES ? `, from ${first}` : ''
  const advice = option.group === 'rule' ? " A game keeps its rules, so state them in its first hand's tag." : ''
  const message = `${quote(text)} is false: after @${followed} the game has ${truth}${order}.${advice}`
  // One text may stand for two options, as `round=E1-2` does.
  const fix = option === ROUND || option === HONBA || advice ? undefined : replaceWith(truth, span)
  return [error('false-claim', message, span, fix)]
}

function inGame(example: Example, game: Game, span: Span): Placed {
  const { options } = example
  const isCarried = (given: Given): boolean => isOfTheGame(given) || (!!game.sameDiscard && given.option === FROM)
  // Names may join a game at any hand.
  const kept = options.all.filter((given) => !isCarried(given) || (given.option === NAMES && !game.names))
  const stated = options.all.filter((given) => isCarried(given) && !given.inherited)
  try {
    const tables = tablesOf(game, options)
    const followed = options.get(FOLLOWS)
    return {
      example: { ...example, game, options: new Options([...kept, ...optionsOf(game, tables[0], span)]) },
      diagnostics: followed ? stated.flatMap((given) => mismatch(given, game, tables, followed)) : [],
    }
  } catch (thrown) {
    if (!(thrown instanceof HandError)) throw thrown
    return { example, diagnostics: [error('conflict', thrown.message, options.given(DOUBLE_RON)?.span ?? span)] }
  }
}

/** The game that a tag with `follows=` goes on with. With `double-ron`, that is the same hand again. */
export function gameFollowing(past: PastHand, options: Options): Game | undefined {
  if (!options.get(DOUBLE_RON)) return gameAfter(past)
  const { start, ending, before, names, rules, ruleOptions, preset } = past
  if (ending.type !== 'win' || !ending.wins[0]!.from) return undefined
  return { start, past: before, sameDiscard: ending, names, rules, ruleOptions, preset }
}

/** East 1 needs no scores, where the tag is clearly a hand of a game. */
function opening({ options }: Example, settings: Settings): Game | undefined {
  const round = options.get(ROUND)
  const isFirst = round?.wind === 'E' && round.number === 1 && !options.get(HONBA) && !options.has(SCORES, STICKS)
  if (!isFirst || !options.has(NAMES, IN_RIICHI, RYUUKYOKU, CHOMBO)) return undefined
  const [situation, ...others] = situationsOf(options, settings)
  if (others.length > 0) return undefined
  const rules = ruleset(situation)
  const ruleOptions = new Options(options.all.filter(({ option }) => option.group === 'rule'))
  return { start: firstDeal(rules), rules, ruleOptions, preset: situation!.rules }
}

/** A hand whose own seat is in `in-riichi=` is scored as one in riichi. */
function withOwnRiichi(example: Example): Example {
  const { options, tiles } = example
  const listed = options.given(IN_RIICHI)
  if (!tiles || !listed?.value.includes(options.get(SEAT) ?? 'S') || options.has(RIICHI, DOUBLE_RIICHI)) return example
  return { ...example, options: new Options([...options.all, carried(RIICHI, true, 'yes', listed.span)]) }
}

/** The example in the game that it follows, that its `@name` is in, or that it begins. */
export function placeInGame(stated: Example, followed: Game | undefined, settings: Settings): Placed {
  const example = withOwnRiichi(stated)
  const { options, tilesSpan } = example
  if (followed) return inGame(example, followed, options.given(FOLLOWS)!.span)
  const doubleRon = options.given(DOUBLE_RON)
  if (doubleRon?.value) {
    const message = "double-ron is another win on the same discard. Name the first winner's tag with follows=."
    return { example, diagnostics: [error('conflict', message, doubleRon.span)] }
  }
  // `@name | honba=2` is a variation on that hand, and no longer a part of its game.
  const varies = options.all.some((given) => isOfTheGame(given) && !given.inherited)
  const game = (varies ? undefined : example.game) ?? opening(example, settings)
  return game ? inGame(example, game, tilesSpan) : { example: { ...example, game }, diagnostics: [] }
}

/** The error for more or fewer players than the rules have, or more in riichi than there are sticks. */
export function misfitPlayers(options: Options, settings: Settings): Diagnostic | undefined {
  const [names, inRiichi] = [options.given(NAMES), options.given(IN_RIICHI)]
  if (!names && !inRiichi) return undefined
  const counts = situationsOf(options, settings).map((situation) => ruleset(situation).players)
  const other = names && counts.find((players) => players !== names.value.length)
  if (other) {
    const message = `These rules have ${other} players, and names= has ${names.value.length}. Check the names and rules=.`
    return error('bad-names', message, names.span)
  }
  const others = inRiichi?.value.filter((seat) => seat !== (options.get(SEAT) ?? 'S')) ?? []
  if (!options.has(SCORES) && others.length > (options.get(STICKS) ?? Infinity)) {
    return error(
      'unpaid-riichi',
      'sticks= counts the sticks of in-riichi= too. Raise it, or leave it out.',
      inRiichi!.span,
    )
  }
  const hasNorth = counts.includes(3) && inRiichi?.value.includes('N')
  return hasNorth ? error('not-in-sanma', 'Three-player rules have no North seat.', inRiichi!.span) : undefined
}
