import type { Option } from '../body/option.ts'
import { claimOf } from '../claims/index.ts'
import { error } from '../diagnostics.ts'
import { tryParseHand } from '../layout.ts'
import { PARTIAL } from '../options.ts'
import { BLOCKS } from '../position/blocks.ts'
import type { Example } from '../position/example.ts'
import { meldsAlone } from '../position/melds.ts'
import { OF_THE_GAME } from '../position/follow.ts'
import { FOLLOWS, NAMES } from '../position/game-options.ts'
import type { TileRole } from '../position/read.ts'
import { DRAW, KAN, RON, SEAT, TSUMO } from '../position/situation-options.ts'
import { CUT, PLAY } from '../position/steps.ts'
import type { Diagnostic } from '../types.ts'
import type { View } from '../views/view.ts'

const LARGEST_SHAPE = 12
const OF_A_HAND = [RON, TSUMO, DRAW, KAN, PLAY, CUT]

/** Too few tiles for a whole hand, and a number that no waiting hand has. */
function isNoHand({ picture: { tiles }, options }: Example): boolean {
  const hasMelds = tiles.some(({ face, pose }) => pose !== 'upright' || face === '0z')
  return tiles.length <= LARGEST_SHAPE && tiles.length % 3 !== 1 && !hasMelds && !options.has(...OF_A_HAND)
}

/** Whether the tag asks what some melds are worth, and has no hand round them. */
function isMeldsAlone({ tiles, picture, options, claims }: Example, view: View): boolean {
  const takesMelds = view.takesMelds ?? claims.some((claim) => claimOf(claim).takesMelds?.(claim.value))
  const melded = takesMelds && !options.has(...OF_A_HAND) ? meldsAlone(picture.tiles) : undefined
  // Among face-down tiles, a closed kan may also be read as a pair.
  return melded !== undefined && melded.melds.length > (tryParseHand(tiles)?.melds.length ?? 0)
}

function statesOnlyOwner({ options, claims }: Example): boolean {
  const isOfOwner = (option: Option): boolean => option === SEAT || option === FOLLOWS || OF_THE_GAME.includes(option)
  return (
    options.has(NAMES) &&
    claims.length === 0 &&
    options.all.every(({ option }) => option.group === 'display' || isOfOwner(option))
  )
}

/** Whether the tiles are only a picture, a part of a hand, its melds, or a hand. */
export function tileRole(example: Example, view: View): TileRole {
  const { picture, options, claims } = example
  if (picture.tiles.length === 0) return 'nothing'
  if (view.needs === 'hand') return 'hand'
  if (view.takesOwner && statesOnlyOwner(example)) return 'picture'
  if (isMeldsAlone(example, view)) return 'melds'
  const isStated = claims.length > 0 || options.all.some(({ option }) => option.group !== 'display')
  if (!isStated && !view.takesShape && !view.takesMelds && !options.get(BLOCKS)) return 'picture'
  if (view.takesShape === 'always' || options.get(PARTIAL)) return 'shape'
  const takesShape =
    view.takesShape ?? (options.get(BLOCKS) || claims.some((claim) => claimOf(claim).takesShape?.(claim.value)))
  return takesShape && isNoHand(example) ? 'shape' : 'hand'
}

/** An error where the view needs a hand, and the tag has a shape or inherits no tiles at all. */
export function wrongTiles({ options, picture, tilesSpan }: Example, view: View): Diagnostic | undefined {
  if (picture.tiles.length === 0 && (view.needs === 'hand' || view.takesShape === 'always')) {
    return error(
      'no-tiles',
      `show=${view.name} needs tiles, and this example has none. Begin it with a tile string.`,
      tilesSpan,
    )
  }
  const partial = options.given(PARTIAL)
  if (!partial?.value || view.needs !== 'hand') return undefined
  const message = `show=${view.name} needs a hand, and these tiles are a shape. Write show=acceptance, or partial=no to read them as a short hand.`
  return error('view-misfit', message, partial.span)
}
