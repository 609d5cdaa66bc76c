import type { BlockGroup } from '@tilemark/core'
import type { Brace, DrawnTile } from '../draw/index.ts'
import { LANGUAGES } from '../languages/index.ts'
import type { Phrases } from '../languages/phrases.ts'
import { upright, writeGroups } from '../layout.ts'
import { BLOCKS, splitOf, type Split } from '../position/blocks.ts'
import type { Position } from '../position/position.ts'
import type { Language } from '../types.ts'
import type { Drawing } from './model.ts'
import { drawingOf } from './picture.ts'

function groupName({ name, capacity }: BlockGroup, say: Phrases): string {
  if (name) return say.blocks.shortNames[name] ?? say.shapeName(name)
  return capacity > 0 ? say.blocks.complex : say.blocks.loneTiles
}

/** The hand in the groups of a split, each with its name. A screen reader hears the hand, and then the braces. */
export function splitDrawing(position: Position, { groups, holdsNewTile }: Split, lang: Language): Drawing {
  const say = LANGUAGES[lang]
  const { layout, newTile } = position
  const backs = layout?.concealed.filter(({ face }) => face === '0z') ?? []
  const parts: { tiles: readonly DrawnTile[]; label?: string; apart?: true }[] = [
    ...groups.map((group) => ({ tiles: upright(group.tiles), label: groupName(group, say) })),
    { tiles: backs },
    { tiles: upright(newTile && !holdsNewTile ? [newTile] : []), apart: true },
    ...(layout?.melds ?? []).map(({ meld: { type }, tiles }) => ({
      tiles,
      label: say.steps[type === 'chi' || type === 'pon' ? type : 'kan'],
      apart: true as const,
    })),
  ]
  const drawn: DrawnTile[][] = [[]]
  const braces: Brace[] = []
  let start = 0
  for (const { tiles, label, apart } of parts.filter((part) => part.tiles.length > 0)) {
    if (apart) drawn.push([])
    drawn.at(-1)!.push(...tiles.map((tile, index) => ({ ...tile, gap: index === 0 && start > 0 && !apart })))
    if (label) braces.push({ label, start, end: start + tiles.length })
    start += tiles.length
  }
  return { groups: drawn, braces, label: drawingOf(position, lang)!.label, notation: writeGroups(drawn) }
}

/**
 * The position's tiles, in the groups of `blocks=` if it has them.
 * @throws {HandError} where those groups are not the hand.
 */
export function mainDrawing(position: Position, lang: Language): Drawing | undefined {
  const isSplit = position.options.get(BLOCKS) && position.tiles.length > 0
  return isSplit ? splitDrawing(position, splitOf(position), lang) : drawingOf(position, lang)
}
