// What the other seats show. Each has the same fields, after its name: `eastDiscards`, `westMelds`.
import { error } from '../diagnostics.ts'
import { countHand, scanHand } from '../hand/count-hand.ts'
import { meldAt } from '../hand/melds.ts'
import { describeHand, describeMeld } from '../hand/parse-hand.ts'
import { BLANK } from '../notation/faces.ts'
import { faceAt } from '../notation/scan.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { Meld } from '../types/hand.ts'
import { readCalled, readRiver } from './rivers.ts'
import { NO_FACES, type OtherSeat, type Setting } from './setting.ts'
import { type Source, readCount, readFaces, scanAtField } from './values.ts'

export const SEAT_NAMES = ['east', 'south', 'west', 'north']

/** The melds that the last scan's tokens make, from `start` to their end. */
function meldsFrom(start: number, count: number): Meld[] | undefined {
  if (start === count) return []
  for (const length of [3, 4]) {
    const rest = start + length <= count && meldAt(start, length) && meldsFrom(start + length, count)
    if (rest) return [describeMeld(start, length), ...rest]
  }
  return undefined
}

const MAX_MELD_TILES = 16

function readMelds(other: OtherSeat, value: unknown, source: Source): void {
  if (!scanAtField(value, source, `melds, such as 3'45m 7'77z`)) return
  const count = scanHand(value as string)
  const isPlayable = Array.from({ length: count }, (_, index) => faceAt(index)).every((face) => face < BLANK)
  const melds = isPlayable && count > 0 && count <= MAX_MELD_TILES && meldsFrom(0, count)
  if (!melds || melds.length > 4) {
    const message = `Write up to four melds: a chi as 3'45m, a pon as 7'77z, a kan as 4'444s, 1"11s or 0z55p0z.`
    return void source.mistakes.push(error('not-a-meld', source.field, message))
  }
  other.melds = melds
}

function readHand(other: OtherSeat, value: unknown, { field, mistakes }: Source): void {
  if (value === '') return
  const found: Diagnostic[] = []
  other.hand = countHand(value as string, 1, found)
  if (other.hand) other.handMelds = describeHand(other.hand).melds
  else mistakes.push(error(found[0]!.code, field, found[0]!.message))
}

const PARTS: Readonly<Record<string, (other: OtherSeat, value: unknown, source: Source) => unknown>> = {
  Hand: readHand,
  Melds: readMelds,
  Discards: readRiver,
  Called: readCalled,
  Passed: (other, value, source) => (other.passed = readFaces(value, source)),
  Kita: (other, value, source) => (other.kita = readCount(value, source, 4)),
}

function otherAt(setting: Setting, seat: number, field: string): OtherSeat {
  const known = setting.others.find((other) => other.seat === seat)
  if (known) return known
  // prettier-ignore
  const other: OtherSeat = {
    seat, field, hand: undefined, handMelds: [], melds: [],
    discards: NO_FACES, turnedAt: NO_FACES, calledFaces: NO_FACES, calledAt: NO_FACES, passed: undefined, kita: 0,
  }
  setting.others = [...setting.others, other].sort((a, b) => a.seat - b.seat)
  return other
}

export function otherSeatFields(): string[] {
  return SEAT_NAMES.flatMap((name) => Object.keys(PARTS).map((part) => name + part))
}

/** Reads a field such as `eastDiscards`. Returns false if the field is not another seat's. */
export function readOtherSeat(setting: Setting, value: unknown, source: Source): boolean {
  const { field } = source
  const seat = SEAT_NAMES.findIndex((name) => field.startsWith(name))
  const part = field.slice(SEAT_NAMES[seat]?.length)
  if (seat < 0 || !Object.hasOwn(PARTS, part)) return false
  PARTS[part]!(otherAt(setting, seat, field), value, source)
  return true
}

export function meldsOf({ handMelds, melds }: OtherSeat): Meld[] {
  return [...handMelds, ...melds]
}

export function hasMelds(other: OtherSeat): boolean {
  return meldsOf(other).length > 0
}

/** Whether the player sees anything of a seat. A stated hand is not seen. */
export function isInView(other: OtherSeat): boolean {
  return other.discards.length > 0 || hasMelds(other)
}
