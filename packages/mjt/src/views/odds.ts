import type { DiscardOdds } from '@tilemark/core'
import { capitalize } from '../languages/capitalize.ts'
import type { Phrases } from '../languages/phrases.ts'
import { ALONE, DETOURS } from '../position/odds-options.ts'
import type { HandPosition } from '../position/position.ts'
import { CUT } from '../position/steps.ts'
import { joined, tileList, tiles, toned, type Line, type Telling } from '../report/model.ts'
import { alike } from './parts/merge-rows.ts'
import { askOdds, checkOdds, oddsBlocks, shownRows, tilesOf } from './parts/odds-table.ts'
import { figureText, oddsInShort, planName } from './parts/odds-words.ts'
import { oddsFields, type OddsQuestion } from './parts/odds.ts'
import { ONLY } from './parts/only.ts'
import { defineView } from './view.ts'

function misfit({ options, discarding }: HandPosition): string | undefined {
  const cut = options.get(CUT)
  if (!cut || discarding) return undefined
  return `show=odds compares the discards, and cut= has made one already. Write only=${cut}, or show=win-chance.`
}

function planWords(row: DiscardOdds, say: Phrases): string {
  const name = planName(row, say)
  return name ? say.bracket(name) : ''
}

/** The discards with the most points, each with its plan. */
function leadersLine(rows: readonly DiscardOdds[], question: OddsQuestion, say: Phrases): Line {
  const most = figureText(rows[0]!, 'points', question)
  const leaders = rows.filter((row) => figureText(row, 'points', question) === most)
  const byPlan = alike(leaders, (row) => planName(row, say) ?? '').map((same): Line => [
    tileList(tilesOf(same).map(({ tile }) => tile)),
    planWords(same[0], say),
  ])
  return [say.comma, say.odds.mostPoints, ' ', ...joined(byPlan, say.comma)]
}

/** What follows the hand's state: in the headline, and in a sentence. */
function findingsOf(question: OddsQuestion, say: Phrases): [headline: Line, sentence: Line] {
  const rows = shownRows(question)
  const [first] = rows as [DiscardOdds]
  const points = (row: DiscardOdds): string => figureText(row, 'points', question)
  const heading = [say.comma, say.odds.headings.points.toLowerCase(), say.colon]
  if (!first.tile) return [[planWords(first, say)], [planWords(first, say), ...heading, points(first)]]
  if (question.position.options.has(ONLY)) {
    const each = rows.map((row): Line => [tiles([row.tile!]), planWords(row, say), ` ${points(row)}`])
    return [[], [...heading, ...joined(each, say.comma)]]
  }
  const isAllOne = rows.every((row) => row.win === 0 && row.plan !== 'fold' && points(row) === points(first))
  const verdict = isAllOne ? [say.comma, say.odds.noWin] : leadersLine(rows, question, say)
  return [verdict, isAllOne ? verdict : [...verdict, ` ${points(first)}`]]
}

function tell(question: OddsQuestion, say: Phrases): Telling {
  const state = say.shanten(Math.min(...question.rows.map(({ shanten }) => shanten)))
  const [headline, sentence] = findingsOf(question, say)
  return {
    brief: [state, ...sentence, toned('muted', say.bracket(oddsInShort(question, say)))],
    summary: [state, ...sentence],
    blocks: [
      { kind: 'headline', line: [toned('strong', capitalize(state)), ...headline] },
      ...oddsBlocks(question, say),
    ],
    scored: true,
  }
}

export const oddsView = defineView({
  name: 'odds',
  form: 'figure',
  uses: ['cuts', 'odds'],
  needs: 'hand',
  options: [DETOURS, ALONE, ONLY],
  misfit,
  check: checkOdds,
  ask: askOdds,
  slow: (question) => [question],
  tell: (question, { say }) => tell(question, say),
  json: (question) => oddsFields(shownRows(question)),
})
