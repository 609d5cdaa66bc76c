import type { Score } from '@tilemark/core'
import { capitalize } from '../../languages/capitalize.ts'
import type { Phrases } from '../../languages/phrases.ts'
import type { ValuedWait } from '../../position/waits.ts'
import { cell, joined, tiles, toned, type Cell, type Table } from '../../report/model.ts'
import { paymentText, valueText, yakuText } from '../../report/score-text.ts'
import { wallLines } from './acceptance.ts'
import { alike } from './merge-rows.ts'

/** A score in a table: what it pays, and why. */
function scoreCell(score: Score, say: Phrases): Cell {
  if (score.outcome !== 'win') return cell(toned('bad', say.noWins[score.outcome]))
  return [[toned('strong', paymentText(score, say))], [valueText(score, say)], [toned('muted', yakuText(score, say))]]
}

function waitCell(same: readonly ValuedWait[], say: Phrases): Cell {
  const left = same.reduce((sum, wait) => sum + wait.left, 0)
  return [
    [
      ...joined(
        same.map(({ tile }) => [tiles([tile])]),
        ' ',
      ),
      ' ',
      say.left(left),
    ],
    ...wallLines(same, say),
    [toned('muted', same[0]!.shapes.map((shape) => say.waitShapes[shape]).join(say.comma))],
  ]
}

/** Each wait with its value by ron and by tsumo, where the hand can be scored. Waits of one shape and value share a row. */
export function waitsTable(waits: readonly ValuedWait[], say: Phrases): Table {
  const ways = waits.some(({ ron }) => ron) ? (['ron', 'tsumo'] as const) : []
  const values = (wait: ValuedWait): Cell[] => ways.map((way) => scoreCell(wait[way]!, say))
  const rows = alike(waits, (wait) => [wait.shapes, values(wait)]).map((same) => [
    waitCell(same, say),
    ...values(same[0]),
  ])
  return {
    kind: 'table',
    head: [say.headings.wait, ...ways.map((way) => capitalize(say[way]))],
    rows,
    evenColumns: true,
  }
}
