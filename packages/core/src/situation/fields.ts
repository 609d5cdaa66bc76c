import { readCalled, readLetGo, readRiver } from './rivers.ts'
import { type Setting, blankSetting } from './setting.ts'
import { type Source, readCount, readFace, readFaces, readFlag, readOrdinal, readScores, readWind } from './values.ts'

export type FieldReader = (setting: Setting, value: unknown, source: Source) => unknown

/** The wall gives a player about 18 turns, and calls can add a few. */
export const MAX_TURN = 30

/** Whether `ron` or `tsumo` is stated, by a tile or by `true`. */
function readWin(setting: Setting, value: unknown, source: Source): boolean {
  if (typeof value === 'boolean') return value
  setting.win = readFace(value, source)
  return true
}

/** The fields of a situation. Each row names its property, which is several times faster than `setting[field] = …`. */
export const FIELDS = {
  riichi: (setting, value, source) => (setting.riichi = readFlag(value, source)),
  doubleRiichi: (setting, value, source) => (setting.doubleRiichi = readFlag(value, source)),
  ippatsu: (setting, value, source) => (setting.ippatsu = readFlag(value, source)),
  rinshan: (setting, value, source) => (setting.rinshan = readFlag(value, source)),
  chankan: (setting, value, source) => (setting.chankan = readFlag(value, source)),
  haitei: (setting, value, source) => (setting.haitei = readFlag(value, source)),
  houtei: (setting, value, source) => (setting.houtei = readFlag(value, source)),
  tenhou: (setting, value, source) => (setting.tenhou = readFlag(value, source)),
  chiihou: (setting, value, source) => (setting.chiihou = readFlag(value, source)),
  renhou: (setting, value, source) => (setting.renhou = readFlag(value, source)),
  dealer: (setting, value, source) => (setting.dealer = readFlag(value, source)),
  afterCall: (setting, value, source) => (setting.afterCall = readFlag(value, source)),
  seat: (setting, value, source) => (setting.seat = readWind(value, source)),
  round: (setting, value, source) => (setting.round = readWind(value, source)),
  roundNumber: (setting, value, source) => (setting.roundNumber = readOrdinal(value, source, 4)),
  turn: (setting, value, source) => (setting.turn = readOrdinal(value, source, MAX_TURN)),
  from: (setting, value, source) => (setting.from = readWind(value, source)),
  pao: (setting, value, source) => (setting.pao = readWind(value, source)),
  honba: (setting, value, source) => (setting.honba = readCount(value, source)),
  sticks: (setting, value, source) => (setting.sticks = readCount(value, source)),
  kita: (setting, value, source) => (setting.kita = readCount(value, source, 4)),
  wall: (setting, value, source) => (setting.wall = readCount(value, source)),
  kans: (setting, value, source) => (setting.kans = readCount(value, source, 4)),
  ron: (setting, value, source) => (setting.ron = readWin(setting, value, source)),
  tsumo: (setting, value, source) => (setting.tsumo = readWin(setting, value, source)),
  kan: (setting, value, source) => (setting.kan = readFace(value, source)),
  draw: (setting, value, source) => (setting.draw = readFace(value, source)),
  dora: (setting, value, source) => (setting.dora = readFaces(value, source)),
  ura: (setting, value, source) => (setting.ura = readFaces(value, source)),
  doraIndicator: (setting, value, source) => (setting.doraIndicator = readFaces(value, source)),
  uraIndicator: (setting, value, source) => (setting.uraIndicator = readFaces(value, source)),
  discards: readRiver,
  passed: (setting, value, source) => (setting.passed = readFaces(value, source)),
  seen: (setting, value, source) => (setting.seen = readFaces(value, source)),
  heldByOthers: (setting, value, source) => (setting.heldByOthers = readFaces(value, source)),
  called: readCalled,
  letGo: (setting, value, source) => (setting.letGo = readLetGo(value, source)),
  scores: (setting, value, source) => (setting.scores = readScores(value, source)),
} satisfies Record<string, FieldReader>

/** The fields that a setting holds under their own names. */
export type Field = keyof typeof FIELDS & keyof Setting

const BLANK = /* @__PURE__ */ blankSetting()

/** Of some fields, the first in the table that says something: one that is false, empty or 0 doesn't. */
export function firstStated(setting: Setting, fields: readonly Field[]): Field | undefined {
  const stated = fields.filter((field) => setting[field] !== BLANK[field])
  return stated.length > 1 ? (Object.keys(FIELDS) as Field[]).find((field) => stated.includes(field)) : stated[0]
}

/** A field as the notation spells it. */
export function optionOf(field: string): string {
  return field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)
}
