// What the views of choices ask, and their JSON. `choices-table.ts` says it.
import type { ChoiceCall, Score, Situation } from '@tilemark/core'
import type { Option } from '../../body/option.ts'
import { error, quote } from '../../diagnostics.ts'
import type { ResultJson } from '../../json.ts'
import { ENGLISH } from '../../languages/english.ts'
import { acceptanceOf, type Accepting } from '../../position/acceptance.ts'
import {
  CHOICES,
  choiceText,
  falseDama,
  placedChoices,
  playChoices,
  type Choice,
  type Chosen,
} from '../../position/choices.ts'
import { checkNoGoal } from '../../position/goal.ts'
import { positionIn } from '../../position/hand.ts'
import { wantsOdds } from '../../position/odds-options.ts'
import { beforeTheWin, type HandPosition, type Position } from '../../position/position.ts'
import { dangerOf, threateningSeats, type Danger } from '../../position/safety.ts'
import { opponentsOf } from '../../position/table.ts'
import type { Topic } from '../../position/topics.ts'
import { rangeFields } from '../../report/range.ts'
import type { Diagnostic } from '../../types.ts'
import { acceptanceFields } from './acceptance.ts'
import { askChoiceOdds, checkChoiceOdds, rowIn, type AskedOdds } from './choice-odds.ts'
import { rowFields, type OddsQuestion } from './odds.ts'
import { onlyChoices } from './only.ts'

export interface ChoiceRow extends Chosen {
  readonly accepting: Accepting
  /** That of the tile cut, if a seat threatens. */
  readonly danger?: Danger | undefined
  readonly odds?: AskedOdds | undefined
}

/** A fold is going nowhere. */
const NO_PROGRESS: Accepting = { improving: [], kinds: 0, tiles: 0 }

export function askChoices(position: HandPosition, list: readonly Choice[], situation?: Situation): ChoiceRow[] {
  return playChoices(position, list, situation).chosen.map((one) => ({
    ...one,
    accepting: one.choice.folds ? NO_PROGRESS : acceptanceOf(one.after),
  }))
}

/** The rows with the danger of each discard, and with their odds if the tag asks for those. */
export function withEstimates(rows: readonly ChoiceRow[], position: HandPosition): ChoiceRow[] {
  return rows.map((row) => ({
    ...row,
    danger: row.cut && dangerOf(positionIn(row.cut.before, position), row.cut.tile),
    odds: wantsOdds(position) ? askChoiceOdds(row, rows, position) : undefined,
  }))
}

export function questionsOf(rows: readonly ChoiceRow[]): OddsQuestion[] {
  return rows.flatMap(({ odds }) => odds?.question ?? [])
}

/** The errors of `odds` on choices that can be played. */
export function checkEstimates(chosen: readonly Chosen[], position: HandPosition): Diagnostic[] {
  const [fold, again] = chosen.filter(({ choice }) => choice.folds).map(({ choice }) => choice.span)
  if (again) return [error('repeated-choice', 'fold is listed twice. Leave one out.', again)]
  if (wantsOdds(position)) return [...checkNoGoal(position), ...checkChoiceOdds(chosen, position)]
  return fold
    ? [error('conflict', 'fold is a choice for the odds only. Add odds, or name a safe tile to cut.', fold)]
    : []
}

/** The choices of `choices=`, or of `only=`. */
export function statedChoices(position: HandPosition): Choice[] | undefined {
  return placedChoices(position.options.given(CHOICES)) ?? onlyChoices(position)
}

/** Where the tag shows the called tile as another discard than the one that the call takes. */
function strayCall({ choice: { span }, calls: [call] }: Chosen, position: HandPosition): Diagnostic[] {
  if (call?.step !== 0) return []
  const { tile, from, inRiver } = call
  const { wind } = ENGLISH.table
  const stated = position.situation.ron ? undefined : position.situation.from
  if (stated && stated !== from) {
    return [
      error(
        'conflict',
        `A chi takes the discard of ${wind(from)}, on the left, and this tag has from=${stated}. Leave out one of them.`,
        span,
      ),
    ]
  }
  const last = opponentsOf(position)
    .find(({ seat }) => seat === from)!
    .river.at(-1)
  if (inRiver || position.played || last?.face !== tile || last.marks?.includes('called')) return []
  const message = `${wind(from)}'s river ends in ${tile}, but the rivers show a later discard, so this call counts another ${tile}. Check their lengths, or add that ${tile} to the river.`
  return [{ severity: 'warning', code: 'other-discard', message, span }]
}

/** An error where a tag lists its choices in two ways. */
export function listedTwice({ options }: HandPosition, ways: readonly Option[]): Diagnostic[] {
  const [first, second] = ways.flatMap((way) => options.given(way) ?? [])
  if (!second) return []
  const message = `${quote(second.text)} is short for a list of choices, and ${quote(first!.text)} is one too. Write one list, with choices=.`
  return [error('conflict', message, second.span)]
}

export function checkChoices(position: HandPosition, list: readonly Choice[]): Diagnostic[] {
  const { chosen, errors } = playChoices(position, list)
  return [...errors, ...chosen.flatMap((one) => [...falseDama(one), ...strayCall(one, position)])]
}

/** The discard that the choices begin by calling, if they are about one. */
function offerIn(chosen: readonly Chosen[]): ChoiceCall | undefined {
  const calls = chosen.flatMap(({ calls: own }) => own.filter(({ step }) => step === 0))
  return calls.every(({ tile }) => tile === calls[0]!.tile) ? calls[0] : undefined
}

/** The position with the tile on offer drawn beside the hand. */
export function withOffer(position: HandPosition, list: readonly Choice[]): HandPosition {
  if (position.discarding) return position
  const offer = offerIn(playChoices(position, list).chosen)
  const posed = beforeTheWin(position)
  return { ...posed, newTile: offer?.tile, situation: { ...posed.situation, ...(offer && { from: offer.from }) } }
}

/** What the rows of some choices rest on. */
export function topicsOfChoices(list: readonly Choice[], position: Position): Topic[] {
  const hasKan = list.some(({ steps }) => steps.some(({ type }) => type === 'kan'))
  const cuts = !!position.discarding || list.some(({ steps }) => steps.some(({ type }) => type === 'cut'))
  const conditions: [Topic, boolean][] = [
    ['kan-rules', hasKan],
    ['danger', cuts && threateningSeats(position).length > 0],
    ['odds', wantsOdds(position)],
  ]
  return ['cuts', 'copies', 'range', 'goal', ...conditions.filter(([, holds]) => holds).map(([topic]) => topic)]
}

export function scoresOfChoices(rows: readonly ChoiceRow[]): Score[] {
  return rows.flatMap((row) => row.range?.waits.flatMap(({ ron, tsumo }) => [ron, tsumo]) ?? [])
}

export function choiceFields(rows: readonly ChoiceRow[]): ResultJson {
  if (rows.length === 0) return {}
  return {
    choices: rows.map((row) => ({
      choice: choiceText(row.choice),
      ...(!row.choice.folds && acceptanceFields(row.accepting)),
      range: row.range && rangeFields(row.range),
      furiten: row.furiten,
      maybeFuriten: row.after.maybeFuriten,
      danger: row.danger?.chance,
      odds: row.odds && rowFields(rowIn(row.odds)),
    })),
  }
}
