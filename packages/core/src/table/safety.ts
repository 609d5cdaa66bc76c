// What could still be waiting on a tile, from what the table shows.
import { dangerOf, readyOf } from '../danger/chances.ts'
import { type Clues, cluesOf } from '../danger/clues.ts'
import { readAgainst } from '../danger/threats.ts'
import { letGoIn } from '../game/passed.ts'
import { unknownField } from '../rules/check.ts'
import { orThrow, requireObject } from '../rules/ruleset.ts'
import { type CountedPosition, requirePosition, requireHandless } from '../situation/position.ts'
import { isRemoved, notInSanma } from '../situation/three-players.ts'
import { readFaces } from '../situation/values.ts'
import { kindsIn, plus } from '../tiles/counts.ts'
import { EAST, KINDS, NONE, isOrphan, kindOfFace, nameOf } from '../tiles/kinds.ts'
import { WINDS } from '../tiles/winds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { Hand } from '../types/hand.ts'
import type { Situation } from '../types/situation.ts'
import type { SafetyClass, SafetyOptions, SeatSafety, TileSafety, TwoSided } from '../types/table.ts'

function twoSidedShapes(kind: number, { left, genbutsu }: Clues): TwoSided[] {
  const rank = kind % 9
  const steps = kind >= EAST ? [] : [...(rank >= 3 ? [-1] : []), ...(rank <= 5 ? [1] : [])]
  return steps.map((step) => {
    const kinds = [kind + step, kind + 2 * step].sort((a, b) => a - b)
    return {
      tiles: kinds.map((held) => ({ tile: nameOf(held), left: left(held) })),
      otherWait: nameOf(kind + 3 * step),
      byFuriten: genbutsu.has(kind + 3 * step),
      byCount: kinds.some((held) => left(held) === 0),
    }
  })
}

function remains({ byFuriten, byCount }: TwoSided): boolean {
  return !byFuriten && !byCount
}

function classesMet(kind: number, shapes: readonly TwoSided[], { genbutsu }: Clues): SafetyClass[] {
  const remaining = shapes.filter(remains)
  const byFuriten = shapes.filter((shape) => shape.byFuriten).length
  const conditions: [SafetyClass, boolean][] = [
    ['genbutsu', genbutsu.has(kind)],
    ['honour', kind >= EAST],
    ['suji', kind < EAST && byFuriten === shapes.length],
    ['no-chance', remaining.length === 0 && shapes.some(({ byCount }) => byCount)],
    ['one-chance', remaining.length > 0 && remaining.every(({ tiles }) => tiles.some(({ left }) => left === 1))],
    ['half-suji', shapes.length === 2 && byFuriten === 1],
  ]
  return conditions.filter(([, holds]) => holds).map(([name]) => name)
}

function combinationsOf(kind: number, shapes: readonly TwoSided[], { left }: Clues): number {
  const rank = kind < EAST ? (kind % 9) + 1 : NONE
  const twoSided = shapes.filter(remains).reduce((ways, { tiles }) => ways + tiles[0]!.left * tiles[1]!.left, 0)
  const closed = rank > 1 && rank < 9 ? left(kind - 1) * left(kind + 1) : 0
  const edge = rank === 3 ? left(kind - 2) * left(kind - 1) : rank === 7 ? left(kind + 1) * left(kind + 2) : 0
  const shanpon = (left(kind) * (left(kind) - 1)) / 2
  return twoSided + closed + edge + shanpon + left(kind)
}

function mayBeOrphans(kind: number, clues: Clues): boolean {
  const { left, genbutsu } = clues
  if (!isOrphan(kind) || clues.melds > 0 || genbutsu.has(kind)) return false
  const others = Array.from({ length: KINDS }, (_, other) => other).filter((other) => isOrphan(other) && other !== kind)
  if (others.some((other) => left(other) === 0)) return false
  // With no pair, it holds this kind too and waits on all thirteen.
  return others.some((other) => left(other) > 1) || (left(kind) > 0 && !others.some((other) => genbutsu.has(other)))
}

/** The classes that a kind meets if some of the unsure tiles passed, and not if others did. */
function undecidedClasses(kind: number, meets: readonly SafetyClass[], clues: Clues): SafetyClass[] {
  const relevant = clues.unsure.filter((other) => [0, 3].includes(Math.abs(other - kind)))
  const subsets = relevant.reduce<number[][]>((sets, other) => [...sets, ...sets.map((set) => [...set, other])], [[]])
  const differing = subsets.flatMap((passed) => {
    const supposed = { ...clues, genbutsu: new Set([...clues.genbutsu, ...passed]) }
    const then = classesMet(kind, twoSidedShapes(kind, supposed), supposed)
    return [...then, ...meets].filter((name) => then.includes(name) !== meets.includes(name))
  })
  return [...new Set(differing)]
}

function judge(kind: number, clues: Clues): Omit<TileSafety, 'dealIn' | 'signs'> {
  const twoSided = twoSidedShapes(kind, clues)
  const meets = classesMet(kind, twoSided, clues)
  const undecided = undecidedClasses(kind, meets, clues)
  return {
    tile: nameOf(kind),
    class: meets[0] ?? 'live',
    meets,
    ...(undecided.length > 0 && { undecided }),
    combinations: clues.genbutsu.has(kind) ? 0 : combinationsOf(kind, twoSided, clues),
    left: clues.left(kind),
    twoSided,
    kokushi: mayBeOrphans(kind, clues),
  }
}

function readKinds(tiles: unknown, { held, tile, setting }: CountedPosition, mistakes: Diagnostic[]): number[] {
  if (tiles === undefined) return kindsIn(tile === NONE || setting.ron ? held : plus(held, tile, 1))
  const faces = readFaces(tiles, { field: 'tiles', mistakes })
  if (setting.rules.players === 3 && faces.some(isRemoved)) mistakes.push(notInSanma('tiles', '2m to 8m'))
  return [...new Set(faces.map(kindOfFace))].sort((a, b) => a - b)
}

/**
 * How safe each kind is against each seat. Without a hand, name the kinds in `options.tiles`.
 * @throws {HandError}
 */
export function safety(
  hand: string | Hand | undefined,
  situation: Situation,
  options: SafetyOptions = {},
): SeatSafety[] {
  requireObject(options, 'options', "{ against: ['E'] }")
  const position = hand === undefined ? requireHandless(situation) : requirePosition(hand, situation)
  const { against, tiles, ...unknown } = options
  const [seats, kinds] = orThrow((mistakes) => {
    mistakes.push(...Object.keys(unknown).map((field) => unknownField(field, ['against', 'tiles'])))
    const inRiichi = position.setting.others.filter(({ turnedAt }) => turnedAt.length > 0).map(({ seat }) => seat)
    return [readAgainst(against, position, mistakes) ?? inRiichi, readKinds(tiles, position, mistakes)]
  })
  const letGo = letGoIn(position)
  return seats.map((seat) => {
    const clues = cluesOf(position, seat, letGo[seat]!)
    const unsure = clues.unsure.length > 0 && { maybePassed: clues.unsure.map(nameOf) }
    const danger = dangerOf(clues)
    const judged = kinds.map((kind) => ({ ...judge(kind, clues), ...danger[kind]! }))
    return { seat: WINDS[seat]!, ready: readyOf(clues), tiles: judged, ...unsure }
  })
}
