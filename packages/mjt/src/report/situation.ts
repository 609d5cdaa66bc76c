import { doraTiles, parseTiles, RULESETS, type Ruleset, type Situation } from '@tilemark/core'
import { kebabCase } from '../body/words.ts'
import { asDrawn } from '../layout.ts'
import { capitalize } from '../languages/capitalize.ts'
import type { Counter, Flag, Phrases } from '../languages/phrases.ts'
import type { Position, UnstatedWind } from '../position/position.ts'
import { tiles, toned, type Block, type Line, type Tiles } from './model.ts'

/** A position as its header describes it. */
export interface Described {
  readonly position: Position
  /** The winds that nobody stated and the result depends on. */
  readonly assumed: readonly UnstatedWind[]
  /** Whether a table compares several rulesets. */
  readonly compared: boolean
}

function written(tileString: string): Tiles {
  return { groups: [asDrawn(parseTiles(tileString).tiles)] }
}

function windFacts({ position: { situation }, assumed }: Described, say: Phrases): Line[] {
  const fact = (wind: UnstatedWind, text: string): Line =>
    assumed.includes(wind) ? [text, toned('bad', say.bracket(say.assumed))] : [text]
  return [fact('seat', say.seat(situation.seat ?? 'S')), fact('round', say.round(situation.round ?? 'E'))]
}

function circumstances(situation: Situation, say: Phrases): string[] {
  const { ron, tsumo, from, pao } = situation
  const flags = (Object.keys(say.flags) as Flag[]).filter((flag) => situation[flag])
  const counters = (Object.keys(say.counters) as Counter[]).filter((counter) => situation[counter] !== undefined)
  return [
    ...(ron ? [from ? say.ronFrom(from) : say.ron] : from ? [say.discardFrom(from)] : []),
    ...(tsumo ? [say.tsumo] : []),
    ...flags.map((flag) => say.flags[flag]),
    ...counters.map((counter) => say.counters[counter](situation[counter]!)),
    ...(pao ? [say.liable(pao)] : []),
  ]
}

function tileFacts(situation: Situation, say: Phrases, scored: boolean): Line[] {
  const facts: Line[] = []
  const inForce = doraTiles(situation)
  for (const bonus of ['dora', 'ura'] as const) {
    const indicators = situation[`${bonus}Indicator`]
    if (inForce[bonus].length > 0) facts.push([`${say.tileLists[bonus]} `, tiles(inForce[bonus])])
    if (indicators) facts.push([`${say.tileLists[`${bonus}Indicator`]} `, written(indicators)])
  }
  if (scored && inForce.dora.length === 0) facts.unshift([say.noDora])
  for (const list of ['discards', 'passed'] as const) {
    if (situation[list]) facts.push([`${say.tileLists[list]} `, written(situation[list])])
  }
  return facts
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
export function situationBlocks(described: Described, say: Phrases, scored: boolean): Block[] {
  const { situation } = described.position
  const stated = [
    ...(scored || situation.seat || situation.round ? windFacts(described, say) : []),
    ...circumstances(situation, say).map((text) => [text]),
    ...tileFacts(situation, say, scored),
  ].map(([first, ...rest]): Line => [capitalize(first as string), ...rest])
  const rules = ruleFacts(described, say)
  const showsRules = scored || described.position.kans || situation.rules !== 'tenhou' || rules.length > 1
  const items = [...stated, ...(showsRules ? rules.map((text) => [text]) : [])]
  return items.length > 0 ? [{ kind: 'facts', items }] : []
}

/** The situation in a few words, for a one-line form. */
export function situationText(described: Described, say: Phrases): string {
  const { situation } = described.position
  const rules = ruleFacts(described, say).filter((text) => text !== say.rules(say.ruleset('tenhou')))
  const winds = [say.seat(situation.seat ?? 'S'), say.round(situation.round ?? 'E')]
  return [...winds, ...circumstances(situation, say), ...rules].join(say.comma)
}
