import { doraTiles, parseTiles, RULESETS, type Ruleset, type Situation } from '@tilemark/core'
import { kebabCase } from '@tilemark/shared'
import { asDrawn } from '../layout.ts'
import { capitalize } from '../languages/capitalize.ts'
import type { Counter, Flag, Phrases } from '../languages/phrases.ts'
import { IN_RIICHI, NAMES } from '../position/game-options.ts'
import { riverOf } from '../position/marks.ts'
import type { Position, UnstatedWind } from '../position/position.ts'
import { SCORES } from '../position/table-options.ts'
import { opponentsOf } from '../position/table.ts'
import { legendOf } from './marks.ts'
import { tileList, toned, type Block, type Line, type Tiles } from './model.ts'
import { opponentFacts, ownSeat, scoreFacts } from './seats.ts'

/** A position as its header describes it. */
export interface Described {
  readonly position: Position
  /** The winds that nobody stated and the result depends on. */
  readonly assumed: readonly UnstatedWind[]
  /** Whether a table compares several rulesets. */
  readonly compared: boolean
  /** What the view counts toward, in words. */
  readonly goal?: string | undefined
}

function written(tileString: string): Tiles {
  return { groups: [asDrawn(parseTiles(tileString).tiles)], wraps: true }
}

export function roundText({ round = 'E', roundNumber }: Situation, say: Phrases): string {
  return roundNumber ? say.numberedRound(round, roundNumber) : say.round(round)
}

/** Without a hand or another seat beside it, all that matters of a seat is whether it deals. */
function seatText({ situation: { seat, from }, hand, options }: Position, say: Phrases): string {
  if (hand || from || options.has(SCORES, NAMES) || (seat && seat !== 'E')) return say.seat(seat ?? 'S')
  return seat ? say.dealer : say.nonDealer
}

/** The round, the seat and the turn. A score rests on both winds, so it shows even their defaults. */
function whenAndWhere({ position, assumed }: Described, say: Phrases, scored: boolean): Line[] {
  const { situation, hand } = position
  const { round, seat, turn } = situation
  const note = (wind: UnstatedWind): Line => (assumed.includes(wind) ? [toned('bad', say.bracket(say.assumed))] : [])
  return [
    ...(round || (scored && hand) ? [[toned('strong', roundText(situation, say)), ...note('round')]] : []),
    ...(seat || (scored && ownSeat(position)) ? [[capitalize(seatText(position, say)), ...note('seat')]] : []),
    ...(turn ? [[capitalize(say.turn(turn))]] : []),
  ]
}

function circumstances({ situation, value, options, game }: Position, say: Phrases): string[] {
  const inRiichi = options.get(IN_RIICHI)?.map(say.table.wind)
  const { tsumo, from, pao } = situation
  const ron = situation.ron ?? (value && !tsumo)
  const flags = (Object.keys(say.flags) as Flag[]).filter((flag) => situation[flag])
  const counters = (Object.keys(say.counters) as Counter[]).filter((counter) => situation[counter] !== undefined)
  return [
    ...(ron ? [from ? say.ronFrom(from) : say.ron] : from ? [say.discardFrom(from)] : []),
    ...(game?.sameDiscard ? [say.game.multipleRon(game.sameDiscard.wins.length + 1)] : []),
    ...(tsumo ? [say.tsumo] : []),
    ...flags.map((flag) => say.flags[flag]),
    ...(inRiichi ? [say.flags.riichi + say.colon + inRiichi.join(say.comma)] : []),
    ...counters.map((counter) => say.counters[counter](situation[counter]!)),
    ...(pao ? [say.liable(pao)] : []),
  ]
}

function bonusFacts(situation: Situation, say: Phrases): Line[] {
  const inForce = doraTiles(situation)
  return (['dora', 'ura'] as const).flatMap((bonus): Line[] => {
    const indicators = situation[`${bonus}Indicator`]
    if (inForce[bonus].length === 0 && !indicators) return []
    const shown = inForce[bonus].length > 0 ? [tileList(inForce[bonus]), indicators ? ' ' : ''] : []
    const indicated = indicators ? [toned('muted', say.tileLists[`${bonus}Indicator`]), ' ', written(indicators)] : []
    return [[`${capitalize(say.tileLists[bonus])} `, ...shown, ...indicated]]
  })
}

function tilesOnShow({ situation, options }: Position, say: Phrases): Line[] {
  const { discards, passed, seen } = situation
  const lists = {
    discards: discards && { groups: [riverOf(situation, options)], wraps: true },
    passed: passed && written(passed),
    seen: seen && written(seen),
  }
  return (['discards', 'passed', 'seen'] as const).flatMap((name) =>
    lists[name] ? [[`${capitalize(say.tileLists[name])} `, lists[name]]] : [],
  )
}

/** The ruleset, unless a table compares several, and the fields that were overridden. */
function ruleFacts({ position: { situation }, compared }: Described, say: Phrases): string[] {
  const overridden = (Object.keys(RULESETS.tenhou) as (keyof Ruleset)[]).filter(
    (field) => situation[field] !== undefined,
  )
  const spell = (value: unknown): string => (value === true ? 'yes' : value === false ? 'no' : String(value))
  const changes = overridden.map((field) => `${kebabCase(field)}=${spell(situation[field])}`)
  return compared ? changes : [say.rules(say.ruleset(situation.rules)), ...changes]
}

/** What the author stated and, for a hand that is `scored`, all that was assumed too. */
export function headerOf(described: Described, say: Phrases, scored: boolean, citesRules = scored): Block[] {
  const { position } = described
  const { situation, kans, hand } = position
  const rules = ruleFacts(described, say)
  const showsRules = citesRules || kans || situation.rules !== 'tenhou' || rules.length > 1
  const items = [
    ...(described.goal ? [[toned('strong', capitalize(described.goal))]] : []),
    ...whenAndWhere(described, say, scored),
    ...circumstances(position, say).map((text) => [capitalize(text)]),
    ...(showsRules ? rules.map((text) => [toned('muted', text)]) : []),
  ]
  const noDora = scored && hand && doraTiles(situation).dora.length === 0
  const aside = [...(noDora ? [[toned('muted', capitalize(say.noDora))]] : []), ...bonusFacts(situation, say)]
  const otherRivers = opponentsOf(position).flatMap(({ river }) => river)
  const onShow = tilesOnShow(position, say)
  const rows: Extract<Block, { kind: 'facts' }>[] =
    items.length > 0
      ? [
          { kind: 'facts', items, aside },
          { kind: 'facts', items: onShow },
        ]
      : [{ kind: 'facts', items: [...aside, ...onShow] }]
  return [
    ...rows.filter((row) => row.items.length > 0),
    ...scoreFacts(position, say),
    ...opponentFacts(position, say),
    ...legendOf([...(situation.discards ? riverOf(situation, position.options) : []), ...otherRivers], say),
  ]
}

/** The situation in a few words, for a one-line form. */
export function situationText(described: Described, say: Phrases): string {
  const { situation } = described.position
  const rules = ruleFacts(described, say).filter((text) => text !== say.rules(say.ruleset('tenhou')))
  const winds = [
    ...(ownSeat(described.position) ? [seatText(described.position, say)] : []),
    ...(described.position.hand || situation.round ? [roundText(situation, say)] : []),
  ]
  return [...winds, ...circumstances(described.position, say), ...rules].join(say.comma)
}
