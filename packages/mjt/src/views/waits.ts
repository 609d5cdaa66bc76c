import { score as scoreOf, type ImprovingTile, type Score, type Situation } from '@tilemark/core'
import { capitalize } from '../languages/capitalize.ts'
import type { Phrases } from '../languages/phrases.ts'
import { beforeTheWin } from '../position/position.ts'
import { valuedWaits, type ValuedWait } from '../position/waits.ts'
import {
  cell,
  tiles,
  tilesBySuit,
  toned,
  type Block,
  type Cell,
  type Line,
  type Table,
  type Telling,
} from '../report/model.ts'
import { paymentText, valueText, yakuText } from '../report/score-text.ts'
import { furitenBlocks } from './parts/furiten.ts'
import { ABOUT_PROGRESS, type Progress } from './parts/progress.ts'
import { defineView } from './view.ts'

function tilesLeft(improving: readonly ImprovingTile[]): number {
  return improving.reduce((sum, { left }) => sum + left, 0)
}

/** A score in a table: what it pays, and why. */
function scoreCell(score: Score, say: Phrases): Cell {
  if (score.outcome !== 'win') return cell(toned('bad', say.noWins[score.outcome]))
  const worth: Line = [toned('strong', paymentText(score, say))]
  return [worth, [valueText(score, say)], [toned('muted', yakuText(score, say))]]
}

function waitCell({ tile, left, shapes }: ValuedWait, say: Phrases): Cell {
  return [
    [tiles([tile]), ' ', say.left(left)],
    [toned('muted', shapes.map((shape) => say.waitShapes[shape]).join(say.comma))],
  ]
}

/** The wait's value by ron and by tsumo, where the hand can be scored. */
function valueCells({ ron, tsumo }: ValuedWait, say: Phrases): Cell[] {
  return [ron, tsumo].filter((score) => score !== undefined).map((score: Score) => scoreCell(score, say))
}

function valueHeadings({ waits }: Progress, say: Phrases): string[] {
  return waits.some(({ ron }) => ron) ? [capitalize(say.ron), capitalize(say.tsumo)] : []
}

function waitsTable(progress: Progress, say: Phrases): Table {
  const rows = progress.waits.map((wait) => [waitCell(wait, say), ...valueCells(wait, say)])
  return { kind: 'table', head: [say.headings.wait, ...valueHeadings(progress, say)], rows, evenColumns: true }
}

/** "; no yaku by ron on 9s": what a one-line form must not hide. */
function hindrance({ waits, furiten }: Progress, say: Phrases): Line {
  if (furiten) return [say.comma, toned('bad', say.noWins.furiten)]
  const dead = waits.filter(({ ron }) => ron?.outcome === 'no-yaku')
  return dead.length > 0 ? [say.comma, toned('bad', say.noYakuByRon), ' ', ...tilesBySuit(dead)] : []
}

function tellWaits(progress: Progress, situation: Situation, say: Phrases): Telling {
  const { shanten, improving, furiten } = progress
  const ready = shanten === 0
  const list: Line = [ready ? say.waitsOn : say.improvesWith, ' ', ...tilesBySuit(improving)]
  const count = say.bracket(say.tileCount(tilesLeft(improving)))
  const state = toned('strong', capitalize(say.shanten(shanten)))
  const details: Block[] = ready
    ? [...(furiten ? furitenBlocks(furiten, situation, say) : []), waitsTable(progress, say)]
    : [{ kind: 'facts', items: improving.map(({ tile, left }) => [tiles([tile]), ' ', say.left(left)]) }]
  const headline: Line = ready
    ? [state, say.comma, ...list, count, ...(furiten ? hindrance(progress, say) : [])]
    : [state, say.comma, say.improvesWith, ' ', say.tileCount(tilesLeft(improving))]
  const byRule = progress.tenpai && !ready
  if (byRule) details.push({ kind: 'note', line: [say.sentence(say.tenpaiAtDraw)] })
  const distance: Line = [
    say.shanten(shanten),
    say.comma,
    ...list,
    count,
    byRule ? say.semicolon + say.tenpaiAtDraw : '',
  ]
  return {
    brief: ready ? [...list, ...hindrance(progress, say)] : distance,
    blocks: [{ kind: 'headline', line: headline }, ...details],
    scored: progress.waits.some(({ ron }) => ron),
  }
}

export const waitsView = defineView({
  ...ABOUT_PROGRESS,
  name: 'waits',
  form: 'figure',
  depict: (position) => ({ ...beforeTheWin(position), newTile: undefined }),
  tell: (progress, { position, say }) => tellWaits(progress, position.situation, say),
  compare: (progress, { brief }, say) =>
    progress.waits.length > 0 ? { ...waitsTable(progress, say), brief } : undefined,
  scores: ({ hand, waiting, situation, score }) =>
    [
      score && scoreOf(hand, situation),
      ...valuedWaits(waiting!, situation).flatMap(({ ron, tsumo }) => [ron, tsumo]),
    ].filter((found) => found !== undefined),
})
