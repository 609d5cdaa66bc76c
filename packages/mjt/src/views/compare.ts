import type { Judgement } from '../evaluate/types.ts'
import type { Phrases } from '../text/phrases.ts'
import { formatPoints, paymentText, scoreText, valueText, yakuText } from '../text/values.ts'
import { evidence, kanBrief } from './kan.ts'
import { cell, joined, toned, type Cell, type Line, type Table, type Telling } from './report.ts'
import { unpaidNote } from './score.ts'
import { waitsTable } from './waits.ts'

/** One ruleset's part of the table. */
interface Comparable {
  readonly brief: Line
  readonly head: readonly string[]
  readonly rows: readonly (readonly Cell[])[]
}

function comparable(judgement: Judgement, view: string, alone: Telling, say: Phrases): Comparable {
  const { score, progress, kans } = judgement
  const { headings } = say
  if (view === 'score' && score) {
    const head = [headings.result, headings.payment]
    const brief = [scoreText(score, say)]
    if (score.outcome !== 'win') return { brief, head, rows: [[[alone.brief], cell('–')]] }
    const withExtras =
      score.total === score.points ? [] : [[toned('muted', `${headings.total} ${formatPoints(score.total)}`)]]
    const value = [[valueText(score, say), ...unpaidNote(score, say)], [toned('muted', yakuText(score, say))]]
    return { brief, head, rows: [[value, [[toned('strong', paymentText(score, say))], ...withExtras]]] }
  }
  if (progress && progress.waits.length > 0) {
    const { head, rows } = waitsTable(progress, say)
    return { brief: alone.brief, head, rows }
  }
  if (view === 'kan' && kans?.length) {
    const lines = kans.map(({ verdict }) => kanBrief(verdict, say))
    const rows = kans.map(({ verdict }, index): Cell[] => {
      const consequence = verdict.consequence ? [[toned('muted', say.consequences[verdict.consequence])]] : []
      return [[lines[index]!, ...evidence(verdict, say), ...consequence]]
    })
    return { brief: joined(lines, say.comma), head: [headings.result], rows }
  }
  return { brief: alone.brief, head: [headings.result], rows: [[[alone.brief]]] }
}

/** One table for a hand under several rulesets. `tell` gives the view under one of them. */
export function tellComparison(
  judgements: readonly Judgement[],
  view: string,
  tell: (judgement: Judgement) => Telling,
  say: Phrases,
): Telling {
  const parts = judgements.map((judgement) => ({
    name: say.rulesets[judgement.situation.rules],
    ...comparable(judgement, view, tell(judgement), say),
  }))
  const head = parts.map((part) => part.head).reduce((widest, next) => (next.length > widest.length ? next : widest))
  const rows = parts.flatMap(({ name, rows: own }) =>
    own.map((row) => [cell(toned('strong', name)), ...head.map((_, column) => row[column] ?? [])]),
  )
  const table: Table = { kind: 'table', head: [say.headings.rules, ...head], rows }
  return {
    brief: joined(
      parts.map(({ name, brief }) => [name, say.colon, ...brief]),
      say.semicolon,
    ),
    blocks: [table],
  }
}
