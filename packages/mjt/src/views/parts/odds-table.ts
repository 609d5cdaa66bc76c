import type { DiscardOdds, Tile } from '@tilemark/core'
import { withCommas } from '@tilemark/shared'
import { capitalize } from '../../languages/capitalize.ts'
import type { Phrases } from '../../languages/phrases.ts'
import type { HandPosition } from '../../position/position.ts'
import { beforeOdds } from '../../position/situation.ts'
import { cell, tileList, toned, type Block, type Cell, type Table } from '../../report/model.ts'
import type { Diagnostic } from '../../types.ts'
import { eachTile } from './discards.ts'
import { alike } from './merge-rows.ts'
import { DETOURS, OddsQuestion } from './odds.ts'
import { checkOnly, ONLY, onlyRows, rowOf } from './only.ts'

/** Discards whose figures read the same. */
type Same = [DiscardOdds, ...DiscardOdds[]]

const MOST_UNFOLDED = 5
const MOST_PLOTTED = 3
const MOST_TURNS_LISTED = 6

/** Only what is certain reads as 100% or 0%. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`
  return chance < 0.0005 ? '<0.1%' : chance >= 0.9995 ? '>99.9%' : `${(100 * chance).toFixed(1)}%`
}

export const wholePoints = (points: number): string => withCommas(Math.round(points))

const FIGURES = { tenpai: percent, win: percent, points: wholePoints }
type Figure = keyof typeof FIGURES

export interface Odds {
  readonly question: OddsQuestion
  readonly position: HandPosition
}

export function askOdds(position: HandPosition): Odds {
  const { discarding, situation, options } = position
  const named = { tiles: options.get(ONLY) ?? [], span: options.given(ONLY)?.span }
  return { question: new OddsQuestion(discarding!, situation, options.get(DETOURS), named), position }
}

export function checkOdds(position: HandPosition): Diagnostic[] {
  const unheld = checkOnly(position, beforeOdds(position.situation))
  return unheld.length > 0 ? unheld : askOdds(position).question.check()
}

/** The rows that the tag asks for. */
export function shownRows({ question: { rows }, position }: Odds): readonly DiscardOdds[] {
  return onlyRows(rows, position) ?? rows
}

function grouped(rows: readonly DiscardOdds[]): Same[] {
  return alike(rows, ({ shanten, tenpai, win, points }) => [
    shanten,
    percent(tenpai),
    percent(win),
    wholePoints(points),
  ])
}

/** A column's bars are drawn against the most that any row has. A column of certain tenpai is left out. */
function oddsTable(groups: readonly Same[], rows: readonly DiscardOdds[], lowest: number, say: Phrases): Table {
  const figures = (Object.keys(FIGURES) as Figure[]).filter(
    (name) => name !== 'tenpai' || rows.some(({ tenpai }) => tenpai < 1),
  )
  const figureCell = (row: DiscardOdds, figure: Figure): Cell => {
    const most = Math.max(...rows.map((other) => other[figure]))
    const text = FIGURES[figure](row[figure])
    const leads = most > 0 && text === FIGURES[figure](most)
    return cell({ tone: leads ? 'strong' : 'muted', text, bar: most && row[figure] / most })
  }
  return {
    kind: 'table',
    head: [say.headings.discard, ...figures.map((figure) => say.odds.headings[figure])],
    rows: groups.map((same) => [
      [eachTile(same), ...(same[0].shanten > lowest ? [[toned('muted', say.shanten(same[0].shanten))]] : [])],
      ...figures.map((figure) => figureCell(same[0], figure)),
    ]),
    evenColumns: true,
  }
}

/** The chart, if there is a chance to draw. Where an output has no charts, it lists some of the turns. */
function winByTurn(groups: readonly Same[], turn: number, say: Phrases): Block[] {
  const plotted = groups.slice(0, MOST_PLOTTED)
  const turns = plotted[0]![0].winByTurn.length
  if (turns < 3 || plotted.every(([{ win }]) => win === 0)) return []
  const step = Math.ceil((turns - 1) / MOST_TURNS_LISTED)
  const listed = Array.from({ length: Math.ceil((turns - 1) / step) }, (_, index) => index * step)
  const series = plotted.map((same) => ({ name: [tileList(same.map(({ tile }) => tile))], values: same[0].winByTurn }))
  const ticks = Array.from({ length: turns }, (_, later) => String(turn + later))
  const table: Table = {
    kind: 'table',
    head: [say.headings.discard, ...listed.map((later) => capitalize(say.turn(turn + later)))],
    rows: series.map(({ name, values }) => [[name], ...listed.map((later) => cell(percent(values[later]!)))]),
    plot: { label: say.odds.winByTurn, axis: say.odds.turnAxis, unit: 'chance', ticks, series },
  }
  return [{ kind: 'note', line: [say.odds.winByTurn] }, table]
}

/** What the figures leave out, and why they allow fewer detours than were asked for, if they do. */
function oddsNote(question: OddsQuestion, say: Phrases): Block {
  const { detours } = question.rows[0]!
  const bounded = detours < question.detours ? say.odds.tooLarge : ''
  return { kind: 'note', line: [say.odds.leavesOut(detours), bounded] }
}

/** The first rows, with the others folded, and the chart. `alsoShown` stays in view however it ranks. */
export function oddsBlocks(odds: Odds, say: Phrases, alsoShown?: Tile): Block[] {
  const { question, position } = odds
  const rows = shownRows(odds)
  const lowest = Math.min(...question.rows.map(({ shanten }) => shanten))
  const groups = grouped(rows)
  const pinned = alsoShown && rowOf(rows, alsoShown)
  const showsAll = position.options.has(ONLY) || groups.length <= MOST_UNFOLDED + 1
  const shown = groups.filter((same, index) => showsAll || index < MOST_UNFOLDED || same.some((row) => row === pinned))
  const rest = groups.filter((same) => !shown.includes(same))
  const folded = (): Block => ({
    kind: 'details',
    summary: [say.odds.more(rest.flat().length)],
    blocks: [oddsTable(rest, rows, lowest, say)],
  })
  return [
    oddsTable(shown, rows, lowest, say),
    ...(rest.length > 0 ? [folded()] : []),
    ...winByTurn(groups, position.situation.turn!, say),
    oddsNote(question, say),
  ]
}
