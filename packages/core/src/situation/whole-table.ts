// Checks the other seats, and counts their tiles.
import { error } from '../diagnostics.ts'
import type { CountedHand } from '../hand/count-hand.ts'
import { describeHand } from '../hand/parse-hand.ts'
import { faceName } from '../notation/faces.ts'
import { plainFaceIn } from '../notation/scan.ts'
import { noCounts, plus, sum, type Counts } from '../tiles/counts.ts'
import { kindOfFace, NONE, NORTH, plainFace, withoutKinds } from '../tiles/kinds.ts'
import { compareTiles } from '../tiles/tiles.ts'
import { WINDS } from '../tiles/winds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { Meld } from '../types/hand.ts'
import { optionOf } from './fields.ts'
import { meldsOf, SEAT_NAMES } from './others.ts'
import { calledPlaces } from './rivers.ts'
import type { OtherSeat, River, Setting } from './setting.ts'
import { type Shown, seeAll } from './shown.ts'
import { isRemoved, notInSanma } from './three-players.ts'

/** A tile that a meld took from a river, and whose meld that is. */
interface Taken {
  readonly seat: number
  readonly kind: number
}

function fieldOf({ seat }: OtherSeat, part: string): string {
  return SEAT_NAMES[seat] + part
}

function facesOfHand(hand: CountedHand): number[] {
  const { concealed, melds } = describeHand(hand)
  return [...concealed, ...melds.flatMap(({ tiles }) => tiles)].sort(compareTiles).map(plainFaceIn)
}

/** The kinds that some melds took from rivers. */
function takenBy(melds: readonly Meld[]): number[] {
  return melds.flatMap(({ laid }) =>
    laid.flatMap(({ face, pose }) => (pose === 'upright' ? [] : kindOfFace(plainFaceIn(face)))),
  )
}

function tilesByPart(other: OtherSeat): Record<string, readonly number[]> {
  const { hand, melds, discards, passed } = other
  return {
    Hand: hand ? facesOfHand(hand) : [],
    Melds: melds.flatMap(({ tiles }) => tiles.map(plainFaceIn)),
    Discards: discards,
    Passed: passed ?? [],
  }
}

function twoRiichiTiles(field: string): Diagnostic {
  return error('two-riichi-tiles', field, `A river has one sideways tile, which declared riichi. Remove the other '.`)
}

function checkSeat(other: OtherSeat, { seat, rules }: Setting, mistakes: Diagnostic[]): void {
  const conflict = (field: string, message: string): void => void mistakes.push(error('conflict', field, message))
  if (other.seat === seat) {
    const advice = `Set seat to another wind, or leave out ${SEAT_NAMES[seat]}- for the player's own tiles`
    return conflict(
      other.field,
      `${optionOf(other.field)} is for another player, but ${WINDS[seat]} is the player's seat. ${advice}.`,
    )
  }
  if (other.turnedAt.length > 1) mistakes.push(twoRiichiTiles(fieldOf(other, 'Discards')))
  else if (other.turnedAt.length > 0 && meldsOf(other).some(({ type }) => type !== 'closed-kan')) {
    conflict(fieldOf(other, 'Discards'), 'A sideways discard declares riichi, which needs a closed hand.')
  }
  const size = (other.hand?.size ?? 0) + 3 * other.melds.length
  if (size > 14) {
    const message = `With its melds this hand has ${size} tiles, counting three for each meld. Write 14 at most.`
    mistakes.push(error('wrong-tile-count', fieldOf(other, 'Hand'), message))
  }
  if (rules.players === 4) {
    if (other.kita) conflict(fieldOf(other, 'Kita'), 'Only three players set Norths aside.')
    return
  }
  if (other.seat === 3) return void mistakes.push(notInSanma(other.field, 'North seat'))
  for (const [part, faces] of Object.entries(tilesByPart(other))) {
    if (faces.some(isRemoved)) mistakes.push(notInSanma(fieldOf(other, part), '2m to 8m'))
  }
  if (meldsOf(other).some(({ type }) => type === 'chi')) {
    mistakes.push(notInSanma(fieldOf(other, other.melds.length > 0 ? 'Melds' : 'Hand'), 'chi'))
  }
}

function calledKinds(river: River): number[] {
  return calledPlaces(river).flatMap((place) => (place === NONE ? [] : kindOfFace(river.discards[place]!)))
}

/** A river without the called tiles that lie in a meld on show. Each of those uses up its entry in `taken`. */
function uncalled(
  river: River & { readonly seat: number },
  field: string,
  taken: Taken[],
  later: readonly OtherSeat[],
  mistakes: Diagnostic[],
): number[] {
  const { seat, discards, calledFaces } = river
  const places = calledPlaces(river)
  const gone: number[] = []
  for (const [index, place] of places.entries()) {
    const face = discards[place]
    if (face === undefined) {
      const what = calledFaces.length > 0 ? faceName(calledFaces[index]!) : 'such place'
      mistakes.push(error('no-such-tile', field, `There is no ${what} among these discards for a call to take.`))
      continue
    }
    const melds = taken.filter((tile) => tile.seat !== seat && tile.kind === kindOfFace(face))
    // No seat calls its own discard, so the meld of one whose own called tile is still to be placed goes first.
    const isPending = (tile: Taken): boolean =>
      later.some((other) => other.seat === tile.seat && calledKinds(other).includes(tile.kind))
    const meld = melds.find(isPending) ?? melds[0]
    if (meld) taken.splice(taken.indexOf(meld), 1)
    else gone.push(face)
  }
  return [...gone, ...discards.filter((_, place) => !places.includes(place))]
}

/** Whether the tile that the player wins on, or calls for a kan, is written as this seat's last discard too. */
function endsInClaimedTile({ seat, discards }: OtherSeat, setting: Setting, tile: number): boolean {
  const last = discards.at(-1)
  const claimed = setting.ron && !setting.chankan ? tile : setting.kan === NONE ? NONE : kindOfFace(setting.kan)
  return seat === setting.from && last !== undefined && kindOfFace(last) === claimed
}

/** Adds all rivers, the player's too, and the other seats' tiles to those on show. */
export function seeWholeTable(
  hand: CountedHand,
  tile: number,
  setting: Setting,
  shown: Shown,
  mistakes: Diagnostic[],
): void {
  const { others, seat } = setting
  const taken = [
    ...takenBy(describeHand(hand).melds).map((kind) => ({ seat, kind })),
    ...others.flatMap((other) => takenBy(meldsOf(other)).map((kind) => ({ seat: other.seat, kind }))),
  ]
  seeAll(shown, uncalled(setting, 'called', taken, others, mistakes), 'discards', mistakes)
  if (others.length > 0 && setting.turnedAt.length > 1) mistakes.push(twoRiichiTiles('discards'))
  for (const other of others) {
    checkSeat(other, setting, mistakes)
    const parts = tilesByPart(other)
    seeAll(shown, parts.Hand!, fieldOf(other, 'Hand'), mistakes)
    seeAll(shown, parts.Melds!, fieldOf(other, 'Melds'), mistakes)
    seeAll(shown, Array<number>(other.kita).fill(plainFace(NORTH)), fieldOf(other, 'Kita'), mistakes)
  }
  for (const [index, other] of others.entries()) {
    const river = uncalled(other, fieldOf(other, 'Called'), taken, others.slice(index + 1), mistakes)
    const claimedAt = endsInClaimedTile(other, setting, tile) ? river.lastIndexOf(other.discards.at(-1)!) : NONE
    seeAll(shown, claimedAt === NONE ? river : river.toSpliced(claimedAt, 1), fieldOf(other, 'Discards'), mistakes)
  }
}

/** The tiles that the player let go and that lie in no river on show. Only those are further copies. */
export function passedElsewhere({ passed = [], others }: Setting): readonly number[] {
  const lying = others.flatMap((other) => [
    ...other.discards.map(kindOfFace),
    ...takenBy(meldsOf(other)),
    ...Array<number>(other.kita).fill(NORTH),
  ])
  return withoutKinds(passed, lying)
}

/** Takes the others' concealed tiles back out of those on show: the reader sees them, and the player doesn't. */
export function hideOtherHands({ others }: Setting, shown: Shown): void {
  for (const { hand } of others) {
    if (!hand) continue
    for (const [suit, copies] of hand.held.entries()) shown.counts[suit]! -= copies
    shown.reds -= hand.heldReds
  }
}

/** The others' concealed tiles, if the situation shows every one of them. */
export function allOtherHands({ others, rules, heldByOthers }: Setting): Counts | undefined {
  if (heldByOthers.length > 0) return heldByOthers.reduce((held, face) => plus(held, kindOfFace(face), 1), noCounts())
  const isWhole = ({ hand, melds }: OtherSeat): boolean => hand?.hidden === 0 && hand.size + 3 * melds.length >= 13
  if (others.length < rules.players - 1 || !others.every(isWhole)) return undefined
  return others.map(({ hand }) => hand!.held).reduce(sum)
}
