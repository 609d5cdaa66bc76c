import { error } from '../diagnostics.ts'
import { FACE, scan, tokens } from '../notation/scan.ts'
import { badCount, badValue, isCount } from '../rules/check.ts'
import { RULESETS } from '../rules/presets.ts'
import { orThrow, presetOf, readRules } from '../rules/ruleset.ts'
import { NONE, isTile, kindOf } from '../tiles/kinds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { RuleOptions, Ruleset, Situation } from '../types/situation.ts'
import * as Field from './fields.ts'

/** A situation as integers. Seats count from East as 0. */
export interface Setting {
  /** The bits of the fields that say something: not those that are false or empty, nor `kita: 0`. */
  stated: number
  rules: Ruleset
  seat: number
  round: number
  from: number
  pao: number
  honba: number
  sticks: number
  kita: number
  wall: number
  kans: number
  /** Faces, so that a red five shows. `win` is NONE for a bare `ron` or `tsumo`. */
  win: number
  kan: number
  draw: number
  /** Kinds. */
  dora: readonly number[]
  ura: readonly number[]
  doraIndicator: readonly number[]
  uraIndicator: readonly number[]
  discards: readonly number[]
  passed: readonly number[]
}

const NO_KINDS: readonly number[] = []
const BITS = /* @__PURE__ */ new Map(/* @__PURE__ */ Field.FIELDS.map((field, index) => [field, 1 << index]))
const WINDS = ['e', 's', 'w', 'n', 'east', 'south', 'west', 'north', '1z', '2z', '3z', '4z', '東', '南', '西', '北']

function readWind(field: string, value: unknown, mistakes: Diagnostic[]): number {
  let wind = value === 'E' ? 0 : value === 'S' ? 1 : value === 'W' ? 2 : value === 'N' ? 3 : NONE
  if (wind === NONE && typeof value === 'string') wind = WINDS.indexOf(value.toLowerCase()) % 4
  if (wind === NONE) mistakes.push(badValue(field, value, 'E, S, W or N'))
  return wind
}

/** Scans a field's tile string and returns how many tiles it has, or 0 after a mistake. */
function scanField(field: string, value: unknown, single: boolean, mistakes: Diagnostic[]): number {
  const known = mistakes.length
  const count = typeof value === 'string' ? scan(value, mistakes) : NONE
  if (mistakes.length > known) {
    const { code, message } = mistakes.splice(known)[0]!
    mistakes.push(error(code, field, message))
    return 0
  }
  let valid = single ? count === 1 : count >= 0
  for (let index = 0; index < count; index++) valid &&= isTile(tokens[index]! & FACE)
  if (!valid) mistakes.push(badValue(field, value, single ? 'one tile, such as 2s' : 'tiles, such as 4m9p'))
  return valid ? count : 0
}

function readFace(field: string, value: unknown, mistakes: Diagnostic[]): number {
  return scanField(field, value, true, mistakes) ? tokens[0]! & FACE : NONE
}

function readKinds(field: string, value: unknown, mistakes: Diagnostic[]): number[] {
  const kinds = new Array<number>(scanField(field, value, false, mistakes))
  for (let index = 0; index < kinds.length; index++) kinds[index] = kindOf(tokens[index]! & FACE)
  return kinds
}

/** Stores one field, and returns whether it says anything. */
function readField(setting: Setting, bit: number, field: string, value: unknown, mistakes: Diagnostic[]): boolean {
  if (bit < Field.SEAT) {
    if (typeof value !== 'boolean') mistakes.push(badValue(field, value, 'true or false'))
    return value === true
  }
  // Naming each property is several times faster than `setting[field] = …`.
  if (bit < Field.HONBA) {
    const wind = readWind(field, value, mistakes)
    if (bit === Field.SEAT) setting.seat = wind
    else if (bit === Field.ROUND) setting.round = wind
    else if (bit === Field.FROM) setting.from = wind
    else setting.pao = wind
    return true
  }
  if (bit < Field.RON) {
    const max = bit & (Field.KITA | Field.KANS) ? 4 : 999
    if (!isCount(value, max)) mistakes.push(badCount(field, value, max))
    else if (bit === Field.HONBA) setting.honba = value
    else if (bit === Field.STICKS) setting.sticks = value
    else if (bit === Field.KITA) setting.kita = value
    else if (bit === Field.WALL) setting.wall = value
    else setting.kans = value
    return value !== 0
  }
  if (bit < Field.DORA) {
    if (bit & Field.WIN && typeof value === 'boolean') return value
    const face = readFace(field, value, mistakes)
    if (bit & Field.WIN) setting.win = face
    else if (bit === Field.KAN) setting.kan = face
    else setting.draw = face
    return true
  }
  const kinds = readKinds(field, value, mistakes)
  if (bit === Field.DORA_INDICATOR) setting.doraIndicator = kinds
  else if (bit === Field.URA_INDICATOR) setting.uraIndicator = kinds
  else setting[field as 'dora' | 'ura' | 'discards' | 'passed'] = kinds
  return kinds.length > 0
}

/** Reads each field that is there, in one pass. Every mistake that it adds is an error. */
export function readSituation(situation: Situation | undefined, mistakes: Diagnostic[]): Setting {
  // prettier-ignore
  const setting: Setting = {
    stated: 0, rules: RULESETS.tenhou, seat: 1, round: 0, from: NONE, pao: NONE,
    honba: 0, sticks: 0, kita: 0, wall: NONE, kans: 0, win: NONE, kan: NONE, draw: NONE,
    dora: NO_KINDS, ura: NO_KINDS, doraIndicator: NO_KINDS, uraIndicator: NO_KINDS, discards: NO_KINDS, passed: NO_KINDS,
  }
  if (situation === undefined) return setting
  if (typeof situation !== 'object') {
    mistakes.push(badValue('situation', situation, 'an object'))
    return setting
  }
  let preset: unknown
  let overrides = false
  for (const field in situation) {
    const value: unknown = situation[field as keyof Situation]
    if (value === undefined || value === null) continue
    const bit = BITS.get(field)
    if (bit) setting.stated |= readField(setting, bit, field, value, mistakes) ? bit : 0
    else if (field === 'rules') preset = value
    else overrides = true
  }
  if (overrides) setting.rules = readRules(situation, Field.FIELDS, mistakes)
  else if (preset !== undefined) setting.rules = presetOf(preset, mistakes)
  if ((setting.stated & (Field.DEALER | Field.SEAT)) === Field.DEALER) setting.seat = 0
  return setting
}

/**
 * A preset with its overrides. A whole situation may be passed.
 * @throws {HandError} for an unknown preset, field or value.
 */
export function ruleset(options?: RuleOptions): Ruleset {
  return orThrow((mistakes) => readRules(options ?? {}, Field.FIELDS, mistakes))
}
