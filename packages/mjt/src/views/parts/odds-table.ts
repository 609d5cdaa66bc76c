import type { DiscardOdds } from '@tilemark/core'
import { capitalize } from '../../languages/capitalize.ts'
import type { Phrases } from '../../languages/phrases.ts'
import type { HandPosition } from '../../position/position.ts'
import { beforeOdds } from '../../position/situation.ts'
import { cell, tileList, toned, type Block, type Cell, type Table } from '../../report/model.ts'
import type { Diagnostic } from '../../types.ts'
import { eachTile } from './discards.ts'
import { alike } from './merge-rows.ts'
import { figureText, oddsNote, planName, type Figure } from './odds-words.ts'
import { findRow, OddsQuestion, type Wanted } from './odds.ts'
import { checkOnly, noDiscardFor, ONLY, onlyRows } from './only.ts'

/** Discards whose figures read the same. */
type Same = [DiscardOdds, ...DiscardOdds[]]

const LAST_TURN = 18
const MOST_UNFOLDED = 5
const MOST_PLOTTED = 3
const MOST_TURNS_LISTED = 6
/** Two lines look like one unless they part by this share of the chart's height. */
const LEAST_APART = 0.15

export function askOdds(position: HandPosition): OddsQuestion {
  const only = position.options.given(ONLY)
  return new OddsQuestion(position, only?.value.map((tile) => ({ tile, span: only.span })) ?? [])
}

export function checkOdds(position: HandPosition): Diagnostic[] {
  const unheld = position.discarding ? checkOnly(position, beforeOdds(position.situation)) : noDiscardFor(position)
  return unheld.length > 0 ? unheld : askOdds(position).check()
}

/** The rows that the tag asks for. */
export function shownRows({ rows, position }: OddsQuestion): readonly DiscardOdds[] {
  return onlyRows(rows, position) ?? rows
}

/** The discards of some rows. The row of 13 tiles has none. */
export function tilesOf(rows: readonly DiscardOdds[]): { tile: NonNullable<DiscardOdds['tile']> }[] {
  return rows.flatMap(({ tile }) => (tile ? [{ tile }] : []))
}

/** A column of certain tenpai is left out. At a real table, the chance of a deal-in takes its place. */
function figuresOf(rows: readonly DiscardOdds[], { isAlone }: OddsQuestion): Figure[] {
  if (!isAlone) return ['win', 'dealIn', 'points']
  return rows.some(({ tenpai }) => tenpai < 1) ? ['tenpai', 'win', 'points'] : ['win', 'points']
}

/** A column's bars are drawn against the most that any row has, and begin at its worst loss if it has one. */
function oddsTable(groups: readonly Same[], rows: readonly DiscardOdds[], question: OddsQuestion, say: Phrases): Table {
  const figures = figuresOf(rows, question)
  const lowest = Math.min(...question.rows.map(({ shanten }) => shanten))
  const figureCell = (row: DiscardOdds, figure: Figure): Cell => {
    const top = rows.reduce((most, other) => (other[figure] > most[figure] ? other : most))
    const [text, most] = [figureText(row, figure, question), top[figure]]
    if (rows.length === 1 && !question.isAlone) return cell(toned('strong', text))
    const leads = figure !== 'dealIn' && most !== 0 && text === figureText(top, figure, question)
    const floor = Math.min(0, ...rows.map((other) => other[figure]))
    return cell({
      tone: leads ? 'strong' : 'muted',
      text,
      bar: most > floor ? (row[figure] - floor) / (most - floor) : 0,
    })
  }
  const titleCell = (same: Same): Cell => {
    const [{ shanten, plan }] = same
    const name = planName(same[0], say)
    return [
      [...eachTile(tilesOf(same)), ...(name ? [' ', toned('muted', name)] : [])],
      ...(shanten > lowest && plan !== 'fold' ? [[toned('muted', say.shanten(shanten))]] : []),
    ]
  }
  const hasTitles = rows[0]!.tile !== undefined
  return {
    kind: 'table',
    head: [...(hasTitles ? [say.headings.discard] : []), ...figures.map((figure) => say.odds.headings[figure])],
    rows: groups.map((same) => [
      ...(hasTitles ? [titleCell(same)] : []),
      ...figures.map((figure) => figureCell(same[0], figure)),
    ]),
    evenColumns: true,
  }
}

/** The first rows that play on, less each whose line would lie on an earlier one. None if only one is then left. */
function plottedOf(groups: readonly Same[]): Same[] {
  const playing = groups.filter(([{ win }]) => win > 0).slice(0, MOST_PLOTTED)
  const least = LEAST_APART * Math.max(...playing.flatMap(([{ winByTurn }]) => winByTurn))
  const areApart = ([one]: Same, [other]: Same): boolean =>
    one.winByTurn.some((chance, turn) => Math.abs(chance - other.winByTurn[turn]!) >= least)
  const apart = playing.reduce<Same[]>(
    (kept, same) => (kept.every((one) => areApart(one, same)) ? [...kept, same] : kept),
    [],
  )
  return apart.length > 1 ? apart : []
}

/** The chart, if it has lines to compare. Where an output has no charts, it lists some of the turns. */
function winByTurn(groups: readonly Same[], question: OddsQuestion, say: Phrases): Block[] {
  const plotted = plottedOf(groups)
  const turns = plotted[0]?.[0].winByTurn.length ?? 0
  if (turns < 3) return []
  const turn = question.position.situation.turn ?? LAST_TURN + 1 - turns
  const step = Math.ceil((turns - 1) / MOST_TURNS_LISTED)
  const listed = Array.from({ length: Math.ceil((turns - 1) / step) }, (_, index) => index * step)
  const series = plotted.map((same) => ({
    name: [tileList(tilesOf(same).map(({ tile }) => tile))],
    values: same[0].winByTurn,
  }))
  const ticks = Array.from({ length: turns }, (_, later) => String(turn + later))
  const winAt = ([row]: Same, later: number): Cell =>
    cell(figureText({ ...row, win: row.winByTurn[later]! }, 'win', question))
  const table: Table = {
    kind: 'table',
    head: [say.headings.discard, ...listed.map((later) => capitalize(say.turn(turn + later)))],
    rows: plotted.map((same, index) => [[series[index]!.name], ...listed.map((later) => winAt(same, later))]),
    plot: { label: say.odds.winByTurn, axis: say.odds.turnAxis, unit: 'chance', ticks, series },
  }
  return [{ kind: 'note', line: [say.odds.winByTurn] }, table]
}

/** The first rows, with the others folded, and the chart. `picked` stays in view however it ranks, under its own plan. */
export function oddsBlocks(question: OddsQuestion, say: Phrases, picked: readonly Wanted[] = []): Block[] {
  const best = shownRows(question)
  const pinned = picked.flatMap((pick) => findRow(best, pick) ?? findRow(best, { tile: pick.tile }) ?? [])
  const isSame = (one: DiscardOdds, other: DiscardOdds): boolean => one.tile === other.tile && one.plan === other.plan
  const added = pinned.filter((row) => !best.some((other) => isSame(row, other)))
  const isPicked = question.position.options.has(ONLY)
  const rows =
    isPicked || added.length === 0 ? [...best, ...added] : [...best, ...added].sort((a, b) => b.points - a.points)
  const grouped = (some: readonly DiscardOdds[]): Same[] =>
    alike(some, (row) => [
      row.plan === 'fold' || row.shanten,
      planName(row, say),
      figuresOf(rows, question).map((figure) => figureText(row, figure, question)),
    ])
  const groups = grouped(rows)
  const showsAll = isPicked || groups.length <= MOST_UNFOLDED + 1
  const isPinned = (same: Same): boolean => same.some((row) => pinned.some((other) => isSame(row, other)))
  const shown = groups.filter((same, index) => showsAll || index < MOST_UNFOLDED || isPinned(same))
  const rest = groups.filter((same) => !shown.includes(same))
  const folded = (): Block => ({
    kind: 'details',
    summary: [say.odds.more(rest.flat().length)],
    blocks: [oddsTable(rest, rows, question, say)],
  })
  return [
    oddsTable(shown, rows, question, say),
    ...(rest.length > 0 ? [folded()] : []),
    ...winByTurn(grouped(best), question, say),
    { kind: 'note', line: [oddsNote([question], say)] },
  ]
}
