import { capitalize } from '../languages/capitalize.ts'
import type { Phrases } from '../languages/phrases.ts'
import type { HandPosition } from '../position/position.ts'
import { CUT } from '../position/steps.ts'
import { joined, tileList, tiles, toned, type Line, type Telling } from '../report/model.ts'
import { lacksDiscard } from './parts/discards.ts'
import { askOdds, checkOdds, oddsBlocks, shownRows, wholePoints, type Odds } from './parts/odds-table.ts'
import { DETOURS, oddsFields } from './parts/odds.ts'
import { ONLY } from './parts/only.ts'
import { defineView } from './view.ts'

function misfit(position: HandPosition): string | undefined {
  const cut = position.options.get(CUT)
  if (!cut || position.discarding) return lacksDiscard(position)
  return `show=odds compares the discards, and cut= has made one already. Write only=${cut}, or show=win-chance.`
}

function tell(odds: Odds, say: Phrases): Telling {
  const { question, position } = odds
  const rows = shownRows(odds)
  const state = say.shanten(Math.min(...question.rows.map(({ shanten }) => shanten)))
  const most = wholePoints(rows[0]!.points)
  const leaders = rows.filter(({ points }) => wholePoints(points) === most).map(({ tile }) => tile)
  const picked = position.options.has(ONLY)
  const verdict: Line = picked
    ? []
    : rows[0]!.points === 0
      ? [say.comma, say.odds.noWin]
      : [say.comma, say.odds.mostPoints, ' ', tileList(leaders)]
  const each = rows.map(({ tile, points }): Line => [tiles([tile]), ` ${wholePoints(points)}`])
  const figures = picked
    ? [say.comma, say.odds.headings.points.toLowerCase(), say.colon, ...joined(each, say.comma)]
    : [...verdict, ...(rows[0]!.points > 0 ? [` ${most}`] : [])]
  return {
    brief: [state, ...figures, toned('muted', say.bracket(say.odds.inShort(rows[0]!.detours)))],
    summary: [state, ...figures],
    blocks: [{ kind: 'headline', line: [toned('strong', capitalize(state)), ...verdict] }, ...oddsBlocks(odds, say)],
    scored: true,
  }
}

export const oddsView = defineView({
  name: 'odds',
  form: 'figure',
  uses: ['cuts', 'odds'],
  needs: 'hand',
  options: [DETOURS, ONLY],
  misfit,
  check: checkOdds,
  ask: askOdds,
  slow: ({ question }) => question,
  tell: (answer, { say }) => tell(answer, say),
  json: (odds) => oddsFields(shownRows(odds)),
})
