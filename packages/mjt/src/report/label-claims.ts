// A label that names a shape claims that its group holds that shape.
import { heldShapes, isTile, kindOf, writeTiles, type ShapeName } from '@tilemark/core'
import { itemSpan } from '../body/option.ts'
import { error, quote, replaceWith } from '../diagnostics.ts'
import type { DrawnTile } from '../draw/index.ts'
import { ENGLISH } from '../languages/english.ts'
import { nameLike, namesInLabel } from '../languages/shape-words.ts'
import { tidy } from '../languages/spellings/letters.ts'
import { blocksInLabel, splitOf } from '../position/blocks.ts'
import { LABELS, type Label } from '../position/marks.ts'
import type { Position } from '../position/position.ts'
import type { Diagnostic } from '../types.ts'
import { groupSpans } from './marks.ts'
import type { Drawing } from './model.ts'

interface Group {
  readonly tiles: readonly DrawnTile[]
  /** The drawing's other tiles. */
  readonly beside: readonly DrawnTile[]
  /** Set for the hand's winning or drawn tile, where it lies apart. */
  readonly isNewTile: boolean
  /** The winning tile, where it lies apart. */
  readonly winning: readonly DrawnTile[]
}

const FINISHED: readonly ShapeName[] = ['shuntsu', 'koutsu', 'toitsu']
/** Wider in a label than the shape itself, so a poor word to offer in place of another. */
const VAGUE: readonly ShapeName[] = ['tanki', 'shanpon', 'kokushi', 'kokushi-13']

const areAll = (tiles: readonly DrawnTile[], kinds: RegExp): boolean =>
  tiles.every(({ face }) => kinds.test(kindOf(face)))
const always = (): boolean => true

/** English names that are everyday words too, each with the groups of which its other sense is true. */
const OTHER_SENSES = new Map<string, (group: Group) => boolean>([
  ['middle', ({ tiles }) => areAll(tiles, /[2-8][mps]/)],
  ['edge', ({ tiles }) => areAll(tiles, /[1289].|z/)],
  // A concealed triplet, or the concealed part of an open hand.
  [
    'closed',
    ({ tiles, beside }) =>
      heldShapes(writeTiles(tiles)).includes('koutsu') ||
      (beside.some(({ pose }) => pose !== 'upright') && !tiles[0]!.gap && !beside.some(({ gap }) => gap)),
  ],
  ['two-way', always],
  ['three-way', always],
  ['overlapping', always],
  ['skipping', always],
])

function areNear(...tiles: [DrawnTile, DrawnTile]): boolean {
  const [one, other] = tiles.map(({ face }) => kindOf(face)) as [string, string]
  return one[1] === other[1] && Math.abs(+one[0]! - +other[0]!) <= (one[1] === 'z' ? 0 : 2)
}

function namesOf({ tiles, beside, isNewTile, winning }: Group): ShapeName[] {
  // The name under a new tile is that of the shape that it completes or makes.
  const partners = isNewTile ? beside.filter((tile) => areNear(tile, tiles[0]!)) : []
  const won = winning.length > 0 ? heldShapes(writeTiles([...tiles, ...winning])) : []
  return [
    ...heldShapes(writeTiles(tiles), writeTiles(beside)),
    ...(isNewTile ? heldShapes(writeTiles([...tiles, ...partners])) : []),
    ...won.filter((name) => FINISHED.includes(name)),
  ]
}

const written = (tiles: readonly DrawnTile[]): string => writeTiles(tiles.map((tile) => ({ ...tile, gap: false })))

interface Refutation {
  readonly truth: string
  readonly correction?: string | undefined
}

function refuteName({ text }: Label, group: Group): Refutation | undefined {
  const claimed = namesInLabel(text)
  if (claimed.length === 0 || !group.tiles.some(({ face }) => isTile(face))) return undefined
  const names = namesOf(group)
  if (claimed.some((name) => names.includes(name)) || OTHER_SENSES.get(tidy(text))?.(group)) return undefined
  const held = heldShapes(written(group.tiles)).find((name) => !VAGUE.includes(name))
  const correction = held && nameLike(text, held)
  const instead = correction ? `, and can be called ${quote(correction)}` : ''
  return { truth: `${written(group.tiles)} doesn't hold that shape${instead}`, correction }
}

function refuteCount(count: number, index: number, { tiles }: Group, position: Position): Refutation | undefined {
  // Past the author's groups are the melds, each of which is one block.
  const capacity = splitOf(position).groups[index]?.capacity ?? (tiles.length > 1 ? 1 : 0)
  if (count <= capacity) return undefined
  return {
    truth: `${written(tiles)} can be ${capacity === 0 ? 'no block' : `at most ${ENGLISH.blocks.count(capacity)}`}`,
  }
}

/** An error for each label that is false of its group in the drawing. */
export function falseLabels(drawing: Drawing, position: Position): Diagnostic[] {
  const labels = position.options.given(LABELS)
  if (!labels || drawing.river || drawing.table) return []
  const all = drawing.groups.flat()
  const newTile = position.newTile && drawing.groups[1]?.length === 1 ? drawing.groups[1] : []
  const winning = (position.situation.ron ?? position.situation.tsumo) ? newTile : []
  return groupSpans(drawing).flatMap(({ start, end }, index) => {
    const label = labels.value[index]
    if (!label || label.quoted) return []
    const isNewTile = newTile.length > 0 && start === drawing.groups[0]!.length
    const group = { tiles: all.slice(start, end), beside: all.toSpliced(start, end - start), isNewTile, winning }
    const count = blocksInLabel(label, position)
    const refuted = count === undefined ? refuteName(label, group) : refuteCount(count, index, group, position)
    if (!refuted) return []
    const span = itemSpan(labels, label)
    const message = `The label ${quote(label.text)} is false: ${refuted.truth}. If it is no claim, put it in double quotes.`
    const fix = refuted.correction && !labels.inherited ? replaceWith(refuted.correction, span) : undefined
    return [error('false-claim', message, span, fix)]
  })
}
