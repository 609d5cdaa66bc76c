import type { ImprovingTile, Score, Situation } from '@tilemark/core'
import type { Progress, ValuedWait } from '../evaluate/types.ts'
import { capitalize } from '../text/english.ts'
import type { Phrases } from '../text/phrases.ts'
import { tiles, tilesBySuit, toned, type Block, type Cell, type Line, type Table, type Telling } from './report.ts'
import { furitenBlocks, scoreCell } from './score.ts'

function tilesLeft(improving: readonly ImprovingTile[]): number {
  return improving.reduce((sum, { left }) => sum + left, 0)
}

export function improvingLine(improving: readonly ImprovingTile[]): Line {
  return tilesBySuit(improving.map(({ tile }) => tile))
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

export function waitsTable(progress: Progress, say: Phrases): Table {
  const rows = progress.waits.map((wait) => [waitCell(wait, say), ...valueCells(wait, say)])
  return { kind: 'table', head: [say.headings.wait, ...valueHeadings(progress, say)], rows }
}

/** "; no yaku by ron on 9s": what a one-line form must not hide. */
function hindrance({ waits, furiten }: Progress, say: Phrases): Line {
  if (furiten) return [say.comma, toned('bad', say.noWins.furiten)]
  const dead = waits.filter(({ ron }) => ron?.outcome === 'no-yaku')
  return dead.length > 0 ? [say.comma, toned('bad', say.noYakuByRon), ' ', ...improvingLine(dead)] : []
}

export function tellWaits(progress: Progress, situation: Situation, say: Phrases): Telling {
  const { shanten, improving, furiten } = progress
  const ready = shanten === 0
  const list: Line = [ready ? say.waitsOn : say.improvesWith, ' ', ...improvingLine(improving)]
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
  }
}
