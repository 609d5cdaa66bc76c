import { doraTiles, parseTiles, RULESETS, type Ruleset, type Situation } from '@tilemark/core'
import { kebabCase } from '../body/words.ts'
import type { JudgedHand, UnstatedWind } from '../evaluate/types.ts'
import { asDrawn } from '../layout.ts'
import { capitalize } from '../text/english.ts'
import type { Counter, Flag, Phrases } from '../text/phrases.ts'
import { tiles, toned, type Block, type Line, type Tiles } from './report.ts'

function written(tileString: string): Tiles {
  return { groups: [asDrawn(parseTiles(tileString).tiles)] }
}

function windFacts({ judgements: [{ situation }], assumed }: JudgedHand, say: Phrases): Line[] {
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
function ruleFacts({ judgements }: JudgedHand, say: Phrases): string[] {
  const { situation } = judgements[0]
  const overridden = (Object.keys(RULESETS.tenhou) as (keyof Ruleset)[]).filter(
    (field) => situation[field] !== undefined,
  )
  const spell = (value: unknown): string => (value === true ? 'yes' : value === false ? 'no' : String(value))
  const changes = overridden.map((field) => `${kebabCase(field)}=${spell(situation[field])}`)
  return judgements.length > 1 ? changes : [say.rules(say.rulesets[situation.rules]), ...changes]
}

/** What the author stated and, for a hand that is `scored`, all that was assumed too. */
export function situationBlocks(judged: JudgedHand, say: Phrases, scored: boolean): Block[] {
  const { situation } = judged.judgements[0]
  const stated = [
    ...(scored || situation.seat || situation.round ? windFacts(judged, say) : []),
    ...circumstances(situation, say).map((text) => [text]),
    ...tileFacts(situation, say, scored),
  ].map(([first, ...rest]): Line => [capitalize(first as string), ...rest])
  const rules = ruleFacts(judged, say)
  const showsRules = scored || judged.judgements[0].kans || situation.rules !== 'tenhou' || rules.length > 1
  const items = [...stated, ...(showsRules ? rules.map((text) => [text]) : [])]
  return items.length > 0 ? [{ kind: 'facts', items }] : []
}

/** The situation in a few words, for a one-line form. */
export function situationText(judged: JudgedHand, say: Phrases): string {
  const { situation } = judged.judgements[0]
  const rules = ruleFacts(judged, say).filter((text) => text !== say.rules(say.rulesets.tenhou))
  const winds = [say.seat(situation.seat ?? 'S'), say.round(situation.round ?? 'E')]
  return [...winds, ...circumstances(situation, say), ...rules].join(say.comma)
}
