// Choices in words, and as a table.
import { parseTiles, type Range, type Score, type Step } from '@tilemark/core'
import { withCommas } from '@tilemark/shared'
import { capitalize } from '../../languages/capitalize.ts'
import type { Phrases } from '../../languages/phrases.ts'
import { asDrawn } from '../../layout.ts'
import type { Choice } from '../../position/choices.ts'
import type { Comparable } from '../../report/compare.ts'
import {
  joined,
  tileList,
  tilesBySuit,
  toned,
  type Block,
  type Cell,
  type Line,
  type Table,
} from '../../report/model.ts'
import { rangeLine, type Way } from '../../report/range.ts'
import { hanFuText, limitText, valueText } from '../../report/score-text.ts'
import { wallText } from './acceptance.ts'
import { dangerLines, estimateAside, estimateNotes, estimateWords, foldCell, oddsCell } from './choice-estimates.ts'
import type { ChoiceRow } from './choices.ts'
import { alike } from './merge-rows.ts'

type Column = NonNullable<Table['cards']>[number] & { readonly cell: (row: ChoiceRow) => Cell }

/** With more tiles, their count needs a line of its own on a phone. */
const MOST_BESIDE_WORDS = 2

function stepLine(verb: string, tiles: Step['tiles']): Line {
  return tiles ? [verb, ' ', { groups: [asDrawn(parseTiles(tiles).tiles)] }] : [verb]
}

/** Each step of a choice, such as "pon 7'77z" and "cut 1p". */
function stepLines({ steps, dama, folds }: Choice, say: Phrases): Line[] {
  if (folds) return [[say.choices.fold]]
  if (steps.length === 0) return [[dama ? say.choices.dama : say.choices.pass]]
  const quietCut = dama ? steps.findLastIndex(({ type }) => type === 'cut') : -1
  return steps.map(({ type, tiles }, index) => stepLine(index === quietCut ? say.choices.dama : say.steps[type], tiles))
}

/** The same, with the first verb as a heading. */
function titledLines(choice: Choice, say: Phrases): Line[] {
  const [[verb, ...tiles] = [], ...rest] = stepLines(choice, say)
  return [[toned('strong', capitalize(verb as string)), ...tiles], ...rest]
}

export const choiceLine = (choice: Choice, say: Phrases): Line => joined(stepLines(choice, say), say.comma)
export const choiceTitle = (choice: Choice, say: Phrases): Line => joined(titledLines(choice, say), say.comma)

/** Furiten, where no range says it. */
function furitenWords({ furiten, range, after }: ChoiceRow, say: Phrases): Line {
  if (after.maybeFuriten) return [say.comma, toned('bad', say.table.mayBeFuriten)]
  return furiten && !range ? [say.comma, toned('bad', say.noWins.furiten)] : []
}

function progressWords(row: ChoiceRow, say: Phrases): Line {
  const { shanten, improving, tiles } = row.accepting
  const count = shanten === Infinity ? [] : [say.comma, toned('strong', say.tileCount(tiles)), wallText(improving, say)]
  return [capitalize(say.shanten(shanten!)), ...count, ...furitenWords(row, say)]
}

function progressCell(row: ChoiceRow, say: Phrases): Cell {
  if (row.choice.folds) return foldCell(row, say)
  const { improving } = row.accepting
  const lines = [tilesBySuit(improving), progressWords(row, say)].filter((line) => line.length > 0)
  return improving.length > MOST_BESIDE_WORDS ? lines : [joined(lines, ' ')]
}

function worthOf(score: Score, say: Phrases): Line {
  if (score.outcome !== 'win') return [toned('bad', say.noWins[score.outcome])]
  return [
    withCommas(score.points),
    ' ',
    { tone: 'muted', text: limitText(score, say) ?? hanFuText(score, say), isWhole: true },
  ]
}

/** What each wait pays, under its range. */
function eachWait({ waits }: Range, way: Way, say: Phrases): Line[] {
  const groups = alike(waits, (wait) => worthOf(wait[way], say))
  const score = waits[0]![way]
  if (groups.length === 1) return score.outcome === 'win' ? [[toned('muted', valueText(score, say))]] : []
  return groups.map((same) => [tileList(same.map(({ tile }) => tile)), ' ', ...worthOf(same[0][way], say)])
}

/** The waits that make a range begin at 0. */
function yakuless({ waits }: Range, way: Way, say: Phrases): Line[] {
  const tiles = waits.filter((wait) => wait[way].outcome === 'no-yaku').map(({ tile }) => tile)
  return tiles.length > 0 && tiles.length < waits.length
    ? [[tileList(tiles), ' ', toned('bad', say.noWins['no-yaku'])]]
    : []
}

function valueCell({ range }: ChoiceRow, way: Way, byWait: boolean, say: Phrases): Cell {
  if (!range) return []
  return [
    [toned('muted', capitalize(say[way])), ' ', ...rangeLine(range, way, say)],
    ...(byWait ? eachWait : yakuless)(range, way, say),
  ]
}

/** Whether the choices differ only in riichi. Their waits are then said once, and each with its value. */
function shareWaits(rows: readonly ChoiceRow[]): boolean {
  return (
    rows.length > 1 &&
    rows.every(({ range, after }) => range && after.hand.text === rows[0]!.after.hand.text) &&
    alike(rows, ({ accepting }) => accepting).length === 1
  )
}

function columnsOf(rows: readonly ChoiceRow[], say: Phrases): Column[] {
  const byWait = shareWaits(rows)
  const title = (row: ChoiceRow): Cell => [...titledLines(row.choice, say), ...dangerLines(row, say)]
  const odds = rows[0]!.odds ? [{ wide: 9, narrow: 1, cell: (row: ChoiceRow) => oddsCell(row, rows, say) }] : []
  const values = (['ron', 'tsumo'] as const).map((way, index) => ({
    wide: 5 + index,
    narrow: byWait ? 0.5 : [0.45, 0.55][index]!,
    cell: (row: ChoiceRow) => valueCell(row, way, byWait, say),
  }))
  if (byWait) return [{ wide: 3, narrow: 1, cell: title }, ...values, ...odds]
  const hasValues = rows.some(({ range }) => range)
  return [
    { wide: 5, narrow: 0.45, cell: title },
    { wide: hasValues ? 7 : 18 - 8 * odds.length, narrow: 0.55, cell: (row) => progressCell(row, say) },
    ...(hasValues ? values : []),
    ...odds,
  ]
}

function choicesTable(rows: readonly ChoiceRow[], say: Phrases): Table {
  const columns = columnsOf(rows, say)
  return {
    kind: 'table',
    head: columns.map(() => ''),
    rows: rows.map((row) => columns.map(({ cell }) => cell(row))),
    cards: columns.map(({ wide, narrow }) => ({ wide, narrow })),
  }
}

/** The table, and what its values leave out. */
export function tableBlocks(rows: readonly ChoiceRow[], say: Phrases): Block[] {
  const hasRiichi = rows.some(
    ({ range, after: { situation } }) => range && (situation.riichi || situation.doubleRiichi),
  )
  // The odds do count those, so beside them the note names what it is about.
  const ofValues = capitalize(say.ron) + say.comma + say.tsumo + say.colon + say.riichiLeavesOut.toLowerCase()
  const notes = [...(hasRiichi ? [rows[0]!.odds ? ofValues : say.riichiLeavesOut] : []), ...estimateNotes(rows, say)]
  return [choicesTable(rows, say), ...notes.map((text): Block => ({ kind: 'note', line: [text] }))]
}

/** The same, after the waits where the table leaves them out. */
export function choicesBlocks(rows: readonly ChoiceRow[], say: Phrases): Block[] {
  const [first] = rows as [ChoiceRow]
  const line = [...progressWords(first, say), say.colon, ...tilesBySuit(first.accepting.improving)]
  const waits: Block[] = shareWaits(rows) ? [{ kind: 'text', line }] : []
  return [...waits, ...tableBlocks(rows, say)]
}

/** "dama 1,000–3,900; riichi 2,000–7,700", by ron. */
export function valuesLine(rows: readonly ChoiceRow[], say: Phrases): Line {
  return joined(
    rows.map(({ choice, range }) => [...choiceLine(choice, say), ' ', ...rangeLine(range!, 'ron', say)]),
    say.comma,
  )
}

/** Each choice in a few words, for a sentence. */
export function choicesLine(rows: readonly ChoiceRow[], say: Phrases): Line {
  const each = rows.map((row): Line => {
    const { choice, accepting, range } = row
    if (choice.folds) return [say.choices.fold, say.colon, ...joined(estimateWords(row, say), say.comma)]
    return [
      ...choiceLine(choice, say),
      say.colon,
      say.shanten(accepting.shanten!),
      accepting.shanten === Infinity ? '' : say.comma + say.tileCount(accepting.tiles),
      ...furitenWords(row, say),
      ...(range ? [say.comma, range.ron[1] > 0 ? `${say.ron} ` : '', ...rangeLine(range, 'ron', say)] : []),
      ...estimateWords(row, say).flatMap((words) => [say.comma, ...words]),
    ]
  })
  return [...joined(each, say.semicolon), ...estimateAside(rows, say)]
}

/** The rows in a comparison of rulesets, where each has a single cell. */
export function comparableChoices(rows: readonly ChoiceRow[], brief: Line, say: Phrases): Comparable {
  const stacked = choicesTable(rows, say).rows.map(([title, ...rest]) => [[joined(title!, say.comma), ...rest.flat()]])
  return { brief, head: [say.headings.result], rows: stacked }
}
