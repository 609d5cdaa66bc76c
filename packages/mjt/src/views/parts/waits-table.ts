import type { Score } from '@tilemark/core'
import { capitalize } from '../../languages/capitalize.ts'
import type { Phrases } from '../../languages/phrases.ts'
import type { ValuedWait } from '../../position/waits.ts'
import { cell, joined, tiles, toned, type Cell, type Line, type Table } from '../../report/model.ts'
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

/** Waits of one shape and one value share a row. */
function table(
  waits: readonly ValuedWait[],
  head: string[],
  values: (wait: ValuedWait) => Cell[],
  say: Phrases,
): Table {
  const rows = alike(waits, (wait) => [wait.shapes, values(wait)]).map((same) => [
    waitCell(same, say),
    ...values(same[0]),
  ])
  return { kind: 'table', head: [say.headings.wait, ...head.map(capitalize)], rows, evenColumns: true }
}

/** Each wait with its value by ron and by tsumo, where the hand can be scored. */
export function waitsTable(waits: readonly ValuedWait[], say: Phrases): Table {
  const head = waits.some(({ ron }) => ron) ? [say.ron, say.tsumo] : []
  return table(
    waits,
    head,
    ({ ron, tsumo }) => [ron, tsumo].flatMap((score) => (score ? [scoreCell(score, say)] : [])),
    say,
  )
}

export function worth(score: Score, say: Phrases): Line {
  return [score.outcome === 'win' ? toned('strong', paymentText(score, say)) : toned('bad', say.noWins[score.outcome])]
}

function bothWays({ ron, tsumo }: ValuedWait, say: Phrases): Cell {
  return Object.entries({ ron: ron!, tsumo: tsumo! }).flatMap(([way, score]): Line[] => [
    [`${capitalize(say[way as 'ron' | 'tsumo'])} `, ...worth(score, say)],
    ...(score.outcome === 'win' ? [[toned('muted', valueText(score, say))]] : []),
  ])
}

/** The same waits without riichi and with it, side by side. */
export function riichiTable(without: readonly ValuedWait[], declared: readonly ValuedWait[], say: Phrases): Table {
  const values = (wait: ValuedWait): Cell[] => [wait, declared[without.indexOf(wait)]!].map((one) => bothWays(one, say))
  return table(without, [say.withoutRiichi, say.withRiichi], values, say)
}
