import type { WrittenTile } from '@tilemark/core'
import type { Options } from '../body/option.ts'
import { CLAIMS } from '../claims/index.ts'
import { error } from '../diagnostics.ts'
import type { Example } from '../position/example.ts'
import type { Reading } from '../position/read.ts'
import type { Diagnostic } from '../types.ts'
import type { View } from '../views/view.ts'

const LARGEST_SHAPE = 12
const OF_A_HAND = ['ron', 'tsumo', 'draw', 'kan', 'play', 'cut']

/** Too few tiles for a whole hand, and a number that no waiting hand has. */
function isNoHand(tiles: readonly WrittenTile[], { options }: Example): boolean {
  const hasMelds = tiles.some(({ face, pose }) => pose !== 'upright' || face === '0z')
  return (
    tiles.length <= LARGEST_SHAPE && tiles.length % 3 !== 1 && !hasMelds && !OF_A_HAND.some((name) => options.has(name))
  )
}

/** Whether the tiles are only a picture, a part of a hand, or a hand. */
export function readingOf(example: Example, tiles: readonly WrittenTile[], view: View): Reading {
  const { options, claims } = example
  if (tiles.length === 0) return 'nothing'
  if (view.needs === 'hand') return 'hand'
  const isStated = claims.length > 0 || [...options.values()].some(({ group }) => group !== 'display')
  if (!isStated && !view.takesShape) return 'picture'
  if (view.takesShape === 'always' || options.get('partial')?.value) return 'shape'
  const takesShape = view.takesShape ?? claims.some(({ name, value }) => CLAIMS.get(name)!.takesShape?.(value))
  return takesShape && isNoHand(tiles, example) ? 'shape' : 'hand'
}

/** An error where the tiles are said to be a shape, and the view would read them as a short hand. */
export function shapeForHand(options: Options, view: View): Diagnostic | undefined {
  const partial = options.get('partial')
  if (!partial?.value || view.needs !== 'hand') return undefined
  const message = `show=${view.name} needs a hand, and these tiles are a shape. Write show=acceptance, or partial=no to read them as a short hand.`
  return error('view-misfit', message, partial.span)
}
