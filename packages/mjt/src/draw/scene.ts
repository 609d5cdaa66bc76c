import { FACE_WIDTH } from '../art/body.ts'
import { composeBraced } from './braces.ts'
import { compose, riverRows, slotsOf, wrap, type Scene } from './layout.ts'
import { composeTable } from './table.ts'
import type { Tiles } from './types.ts'

/** The width of a hand with four kans. Anything longer takes several rows. */
export const WIDEST_ROW = 22 * FACE_WIDTH

export function sceneOf({ groups, river, braces, table }: Tiles, numerals: boolean = false): Scene {
  if (river) return compose(riverRows(groups.flat()), numerals)
  const row = slotsOf(groups)
  if (table) return composeTable(row, table, numerals)
  return braces?.length ? composeBraced(row, braces, numerals) : compose(wrap(row, WIDEST_ROW), numerals)
}
