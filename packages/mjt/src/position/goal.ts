// `toward=`: what a hand is trying to become.
import { GOAL_YAKU, HandError, YAKU, type Goal, type GoalYaku, type Limit } from '@tilemark/core'
import { defineOption, type Reader } from '../body/option.ts'
import { readExpectations } from '../body/expectations.ts'
import type { Piece } from '../body/outline.ts'
import { itemsOf } from '../body/values.ts'
import { isNone } from '../body/words.ts'
import { meanings, readYakuList, type ClaimedYaku } from '../body/yaku-list.ts'
import { error, quote, unknownWord } from '../diagnostics.ts'
import { Lexicon } from '../languages/spellings/lexicon.ts'
import { BONUS_TILES, YAKU_NAMES } from '../languages/yaku-names.ts'
import type { Diagnostic } from '../types.ts'
import type { Position } from './position.ts'

/** A goal as it is written. Which yaku a wind's name means is known only with the situation. */
interface StatedGoal extends Omit<Goal, 'yaku'> {
  readonly yaku?: readonly ClaimedYaku[]
}

/** A comma between digits is the number's: `pinfu, 5,200`. */
const ITEM = /(?:[^,，、+]|(?<=[\d０-９])[,，](?=[\d０-９]))+/g
/** The parts of `sanshoku and a good wait`, or of `三色・良形`. */
const PART = /(?<=^| and | with |[・と&]).+?(?=$| and | with |[・と&])/g
const MOST_ITEMS = 20
const LEAST_RON = 1000

const GOAL_WORDS = /* @__PURE__ */ new Lexicon(({ numbers, values, needs, goals }) => [numbers, values, needs, goals])
const SUGGESTED = ['good wait', 'standard', 'mangan', 'haneman', 'baiman', ...GOAL_YAKU]
const WHAT_TO_WRITE = 'Write a yaku, standard, good wait, or a value such as 5,200 or mangan, with commas between.'

function readWord(text: string): StatedGoal | undefined {
  const words = GOAL_WORDS.read(text) ?? ''
  if (words === 'standard') return { standard: true }
  if (words === 'good-wait') return { goodWait: true }
  if (/^(?:mangan|haneman|baiman|sanbaiman|yakuman)$/.test(words)) return { value: words as Limit }
  const points = Number(/^(\d{1,6})(?: points)?$/.exec(words)?.[1])
  return points >= LEAST_RON ? { value: points } : undefined
}

/** A list of yaku reads its own joining words, and some of their names hold one. */
function partsOf(item: Piece): Piece[] {
  const parts = itemsOf(item, PART)
  return !readWord(item.text) && parts.some(({ text }) => readWord(text)) ? parts : [item]
}

function whyNoGoal({ yaku }: ClaimedYaku): string | undefined {
  if (!Object.hasOwn(YAKU_NAMES, yaku) || GOAL_YAKU.includes(yaku as GoalYaku)) return undefined
  if (BONUS_TILES.some((id) => id === yaku)) {
    return `${yaku} is no yaku, so it can't be a goal. Aim at a value, which counts it, as in toward=5,200 | dora=3p.`
  }
  const advice = yaku.endsWith('riichi')
    ? `For a value with it, write toward=5,200 | ${yaku}.`
    : 'Name a yaku such as sanshoku, or write good wait, or a value such as 5,200.'
  return `${yaku} doesn't come from the hand's tiles and sets, so it can't be a goal. ${advice}`
}

function readItem(item: Piece, problems: Diagnostic[]): StatedGoal | undefined {
  const word = readWord(item.text)
  if (word) return word
  const unknown: Diagnostic[] = []
  const yaku = isNone(item.text) ? undefined : readYakuList(item, unknown)
  const refusal = yaku?.map(whyNoGoal).find(Boolean)
  if (yaku && !refusal) return { yaku }
  const problem = `${quote(item.text)} is no goal.`
  if (refusal) problems.push(error('not-a-goal', refusal, item.span))
  else if (unknown[0]?.fix) problems.push(unknown[0])
  else if (readExpectations(item.text).unread === '') {
    const advice = 'Write a value as a limit or as the points of a ron, such as mangan or 5,200.'
    problems.push(error('not-a-goal', `${problem} ${/\d/.test(item.text) ? advice : WHAT_TO_WRITE}`, item.span))
  } else problems.push(unknownWord('not-a-goal', problem, item, SUGGESTED, WHAT_TO_WRITE))
  return undefined
}

const readGoal: Reader<StatedGoal | 'none'> = (value, _option, problems) => {
  if (isNone(value.text)) return 'none'
  const fail = (message: string): undefined => void problems.push(error('not-a-goal', message, value.span))
  const items = itemsOf(value, ITEM).flatMap(partsOf)
  if (items.length === 0 || items.length > MOST_ITEMS) return fail(`${quote(value.text)} is no goal. ${WHAT_TO_WRITE}`)
  const parts = items.flatMap((item) => readItem(item, problems) ?? [])
  if (parts.length < items.length) return undefined
  if (parts.filter((part) => part.value).length > 1) return fail('A goal has one value. Keep the least that will do.')
  return { ...parts.reduce((all, part) => ({ ...all, ...part })), yaku: parts.flatMap(({ yaku = [] }) => yaku) }
}

function plainGoal(goal: StatedGoal | 'none'): string {
  if (goal === 'none') return goal
  const yaku = goal.yaku?.map(({ yaku: name, han }) => (han === undefined ? name : `${name} ${han}`)) ?? []
  return [...yaku, goal.standard && 'standard', goal.goodWait && 'good wait', goal.value].filter(Boolean).join(', ')
}

export const TOWARD = defineOption({
  example: 'toward=sanshoku',
  summary: 'Counts shanten and improving tiles toward a yaku, standard, good wait or a value; several with commas',
  values: [...SUGGESTED, 'none'],
  read: readGoal,
  plain: plainGoal,
  shownBy: ['acceptance', 'discards', 'shanten'],
})

function refuse(code: string, message: string): never {
  throw new HandError([{ severity: 'error', code, message, field: TOWARD.name }])
}

/** The core's names for one written yaku. Its han, if it has any, must be what it gives this hand. */
function resolve({ yaku, han }: ClaimedYaku, { hand, situation }: Position): readonly GoalYaku[] {
  const isWind = !GOAL_YAKU.includes(yaku as GoalYaku)
  const names = (isWind ? meanings(yaku, situation)!.filter((id) => id !== 'kita') : [yaku]) as GoalYaku[]
  if (names.length === 0) {
    const message = `That wind is not this hand's ${/^(?:seat|round)/.exec(yaku)?.[0] ?? 'seat or round'} wind, so it can't be a goal. Check seat= and round=, or write yakuhai.`
    refuse('not-a-goal', message)
  }
  const row = YAKU.find(({ id }) => id === yaku)
  const isClosed = hand?.melds.every(({ type }) => type === 'closed-kan')
  const gives = row ? (isClosed ? row.closed : row.open) : names.length
  if (han === undefined || han === gives || (gives === null && han > 0)) return names
  return refuse('not-a-goal', `A goal names its yaku with no count. Write ${yaku} alone, or a value such as 5,200.`)
}

/** Whether the tag has a goal, without judging it. */
export function statedGoal({ options }: Position): StatedGoal | undefined {
  const stated = options.get(TOWARD)
  return stated === 'none' ? undefined : stated
}

/**
 * The tag's goal, as the core takes it.
 * @throws {HandError} if this position can't have it.
 */
export function goalOf(position: Position): Goal | undefined {
  const stated = statedGoal(position)
  if (!stated) return undefined
  if (position.shape)
    refuse(
      'goal-needs-whole-hand',
      'A goal needs a hand, and these tiles are a part of one. Write the whole hand, or leave toward= out.',
    )
  return { ...stated, yaku: [...new Set(stated.yaku?.flatMap((yaku) => resolve(yaku, position)))] }
}

/** An error for a view that would set odds, which know no goal, under the name of one. */
export function checkNoGoal(position: Position): Diagnostic[] {
  const message = "Odds are for any win, and can't count toward a goal. Leave the odds out, or write toward=none."
  return statedGoal(position) ? [error('conflict', message, position.options.given(TOWARD)!.span)] : []
}

/** Whether another seat or round could change the way to the goal. */
export function restsOnWinds({ yaku = [], value }: StatedGoal): boolean {
  return value !== undefined || yaku.some(({ yaku: name }) => /^(?:pinfu|yakuhai|[ESWN])$|-wind/.test(name))
}
