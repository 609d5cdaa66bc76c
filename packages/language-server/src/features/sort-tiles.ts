import type { CheckedTag } from '@tilemark/check'
import {
  compareTiles,
  HandError,
  isTile,
  parseHand,
  parseTiles,
  writeTiles,
  type Hand,
  type WrittenTile,
} from '@tilemark/core'
import { findOption, outlineTag } from '@tilemark/mjt'
import type { Analysis } from './analysis.ts'
import type { Edit } from './quick-fixes.ts'

const isPlayingTile = ({ face }: WrittenTile): boolean => isTile(face)

function hasBareWin(tag: CheckedTag): boolean {
  return outlineTag(tag).options.some(({ name, value }) => !value && findOption(name.text)?.kind === 'winning-tile')
}

/** Whether a bare `ron` or `tsumo` means the tag's last concealed tile: its own, or that of a tag that reuses it. */
function winsOnLastTile({ tags }: Analysis, tag: CheckedTag): boolean {
  const users = new Set([tag])
  for (const user of users) {
    if (hasBareWin(user)) return true
    const name = user.evaluation.id?.name
    if (name === undefined) continue
    for (const other of tags)
      if (other.scope === tag.scope && other.evaluation.reference?.name === name) users.add(other)
  }
  return false
}

function isRiver(tag: CheckedTag): boolean {
  return outlineTag(tag).options.some(
    ({ name, value }) => findOption(name.text)?.name === 'show' && /river/i.test(value?.text.normalize('NFKC') ?? ''),
  )
}

/** Whether a mark counts places, which sorting would move to other tiles. */
function marksPlaces(tag: CheckedTag): boolean {
  return outlineTag(tag).options.some(
    ({ name, value }) => ['mark', 'dim'].includes(findOption(name.text)?.name ?? '') && /\d$/.test(value?.text ?? ''),
  )
}

function handOf(tiles: string, bareWin: boolean): Hand | undefined {
  try {
    return parseHand(tiles, bareWin ? { ron: true } : undefined)
  } catch (error) {
    if (error instanceof HandError) return undefined
    throw error
  }
}

/** The author's own groups. Gaps, backs, blanks and signs stay where they are, and so does the `winning` tile. */
function groupsOf(tiles: readonly WrittenTile[], winning: WrittenTile | undefined): WrittenTile[][] {
  const moves = (tile: WrittenTile | undefined): boolean => !!tile && tile !== winning && isPlayingTile(tile)
  const groups: WrittenTile[][] = []
  for (const [index, tile] of tiles.entries()) {
    const previous = tiles[index - 1]
    const together = moves(tile) ? moves(previous) : !isPlayingTile(tile) && tile.face === previous?.face
    if (together && tile.before !== 'gap') groups.at(-1)!.push(tile)
    else groups.push([tile])
  }
  return groups
}

const meldsOf = (hand: Hand | undefined): string => JSON.stringify(hand?.melds.map(({ type, tiles }) => [type, tiles]))

/** The edit that sorts a tag's concealed tiles, unless they are in order or their order means something. */
export function sortEdit(analysis: Analysis, tag: CheckedTag): Edit | undefined {
  const { text, span } = outlineTag(tag).subject
  const { tiles, diagnostics } = parseTiles(text)
  const mayBeCall = tag.evaluation.diagnostics.some(({ code }) => code === 'other-dialect')
  if (diagnostics.length > 0 || mayBeCall || isRiver(tag) || marksPlaces(tag)) return undefined

  const bareWin = winsOnLastTile(analysis, tag)
  const hand = handOf(text, bareWin)
  const meldsStart = hand?.melds[0]?.span.start ?? text.length
  const concealed = tiles.filter((tile) => tile.span.start < meldsStart)
  // In tiles that are no hand, nothing tells a meld from the rest.
  if (concealed.some((tile) => tile.pose !== 'upright' || !(hand || isPlayingTile(tile)))) return undefined

  const winning = bareWin ? concealed.findLast(isPlayingTile) : undefined
  const groups = groupsOf(concealed, winning)
  const sorted = groups.map((group) => group.toSorted((a, b) => compareTiles(a.face, b.face)))
  if (sorted.flat().every((tile, index) => tile === concealed[index])) return undefined

  const joint = (first: WrittenTile): string =>
    first.before === 'gap' ? '-' : first.before === 'space' || first === winning ? ' ' : ''
  const firstMelded = tiles[concealed.length]
  const written = sorted.map((group, index) => joint(groups[index]![0]!) + writeTiles(group)).join('')
  const replacement = written + (firstMelded ? joint(firstMelded) || ' ' : '')
  if (meldsOf(handOf(replacement + text.slice(meldsStart), bareWin)) !== meldsOf(hand)) return undefined
  return { span: tag.locate({ start: span.start, end: span.start + meldsStart }), text: replacement }
}
