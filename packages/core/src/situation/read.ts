import { badValue } from '../rules/check.ts'
import { orThrow, presetOf, readRules, requireObject } from '../rules/ruleset.ts'
import { NONE } from '../tiles/kinds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { RuleOptions, Ruleset, Situation } from '../types/situation.ts'
import { beyondIndicators } from './bonus.ts'
import { FIELDS, type FieldReader } from './fields.ts'
import { otherSeatFields, readOtherSeat } from './others.ts'
import { sticksMissingFrom } from './scores.ts'
import { type Setting, blankSetting } from './setting.ts'

const READERS = /* @__PURE__ */ new Map<string, FieldReader>(/* @__PURE__ */ Object.entries(FIELDS))
let fieldNames: readonly string[] | undefined

/** The ruleset of a situation. Any field that is neither a rule nor a situation's is a mistake. */
function rulesIn(situation: object, mistakes: Diagnostic[]): Ruleset {
  return readRules(situation, (fieldNames ??= [...READERS.keys(), ...otherSeatFields()]), mistakes)
}

/** Reads each field that is there, in one pass. Every mistake that it adds is an error. */
export function readSituation(situation: Situation | undefined, mistakes: Diagnostic[]): Setting {
  const setting = blankSetting()
  if (typeof situation === 'object') readFields(situation, setting, mistakes)
  else if (situation !== undefined) mistakes.push(badValue('situation', situation, 'an object'))
  if (setting.seat === NONE) setting.seat = setting.dealer ? 0 : 1
  const { dora, ura, rules } = setting
  if (dora.length > 0) setting.dora = beyondIndicators(dora, setting.doraIndicator, rules)
  if (ura.length > 0) setting.ura = beyondIndicators(ura, setting.uraIndicator, rules)
  if (setting.scores && typeof situation!.sticks !== 'number')
    setting.sticks = sticksMissingFrom(setting.scores, setting)
  return setting
}

function readFields(situation: Situation, setting: Setting, mistakes: Diagnostic[]): void {
  const source = { field: '', mistakes }
  let preset: unknown
  let overrides: Record<string, unknown> | undefined
  for (const field in situation) {
    const value: unknown = situation[field as keyof Situation]
    if (value === undefined || value === null) continue
    source.field = field
    const read = READERS.get(field)
    if (read) read(setting, value, source)
    else if (field === 'rules') preset = value
    else if (!readOtherSeat(setting, value, source)) (overrides ??= {})[field] = value
  }
  if (overrides) setting.rules = rulesIn({ ...overrides, rules: preset }, mistakes)
  else if (preset !== undefined) setting.rules = presetOf(preset, mistakes)
}

/**
 * A preset with its overrides. A whole situation may be passed.
 * @throws {HandError} for an unknown preset, field or value.
 */
export function ruleset(options?: RuleOptions): Ruleset {
  requireObject(options ?? {}, 'options', "{ rules: 'tenhou' }")
  return orThrow((mistakes) => rulesIn(options ?? {}, mistakes))
}
