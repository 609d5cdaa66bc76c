import type { Upgrade } from '@tilemark/core'
import type { ResultJson } from '../../json.ts'
import { capitalize } from '../../languages/capitalize.ts'
import type { Phrases } from '../../languages/phrases.ts'
import { tileString } from '../../layout.ts'
import { acceptanceOf, upgradesOf, type Accepting } from '../../position/acceptance.ts'
import type { Position } from '../../position/position.ts'
import { cell, tiles, tilesBySuit, toned, type Block, type Cell, type Table } from '../../report/model.ts'
import { acceptanceFields, countCell } from './acceptance.ts'
import { alike } from './merge-rows.ts'

/** Beyond so many, the narrower upgrades are folded. */
const SHOWN_ROWS = 6

export interface Widening extends Accepting {
  readonly upgrades: readonly Upgrade[]
}

export function askUpgrades(position: Position): Widening {
  return { ...acceptanceOf(position), upgrades: upgradesOf(position) }
}

export function upgradeFields(answer: Widening): ResultJson {
  return { ...acceptanceFields(answer), upgrades: tileString(answer.upgrades) }
}

/** The draw, its widest discards, and what they leave. One that is furiten yields to one that is not. */
function rowOf({ tile, discards }: Upgrade, say: Phrases): Cell[] {
  const widest = discards.filter((discard) => discard.tiles === discards[0]!.tiles)
  const [chosen] = alike(
    widest.toSorted((a, b) => +a.furiten - +b.furiten),
    ({ improving, furiten }) => [improving, furiten],
  )
  const [after] = chosen!
  return [
    cell(tiles([tile])),
    cell(...chosen!.flatMap((discard) => [tiles([discard.tile]), ' '])),
    [tilesBySuit(after.improving), ...(after.furiten ? [[toned('bad', say.noWins.furiten)]] : [])],
    countCell(after, say),
  ]
}

export function upgradeBlocks(upgrades: readonly Upgrade[], say: Phrases): Block[] {
  if (upgrades.length === 0) return []
  const { draw, discard, improving } = say.headings
  const table = (rows: readonly Upgrade[]): Table => ({
    kind: 'table',
    head: [draw, discard, improving, ''],
    rows: rows.map((upgrade) => rowOf(upgrade, say)),
    endsInNumbers: true,
  })
  const sorted = upgrades.toSorted((one, other) => other.discards[0]!.tiles - one.discards[0]!.tiles)
  const rest = sorted.length > SHOWN_ROWS + 1 ? sorted.splice(SHOWN_ROWS) : []
  const folded: Block = { kind: 'details', summary: [capitalize(say.moreUpgrades(rest.length))], blocks: [table(rest)] }
  return [table(sorted), ...(rest.length > 0 ? [folded] : [])]
}
