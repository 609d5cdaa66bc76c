// A round's result in tenhou.net/6 JSON. It is text for people, which each converter words in its own language.
import type { Tile } from '@tilemark/core'
import { fold, squash } from '@tilemark/shared'
import { RecordError } from '../error.ts'
import type { Log } from '../game/log.ts'
import type { Round } from '../game/round.ts'
import type { StatedWin, StatedYaku } from '../game/model.ts'
import { listOf, optional, wrong, type Seating } from './fields.ts'
import { hanOf, yakuNamed } from './yaku-names.ts'

const WINS = ['和了', '和牌', 'agari']

/** Parts of the names of draws, once squashed: in Japanese and Chinese, then in romaji, then in English. */
// prettier-ignore
const DRAWS = [
  '流[局し]|全[員员]|九[種种]九牌|四[風风](?:子?連打|连打)|四[家人](?:立直|リーチ)|四(?:[槓杠]散了|開槓)|三家和',
  'ryuu?kyoku|nagashi|kyuu?shu|suu?fon|suu?cha|suu?kai?kan|sancha',
  'draw|abort|all(?:te[nm]pai|noten)',
]
const DRAW = /* @__PURE__ */ new RegExp(DRAWS.join('|'))

/** `30符2飜` or `30fu2han`. */
const FU_AND_HAN = /^(\d{1,3}) ?(?:符|fu) ?(\d{1,3}) ?(?:飜|翻|番|han)/
/** The name of a limit, as in `満貫`, `mangan ` or `2倍役満`. The points say as much. */
const LIMIT = /^(?:\d[倍x])?\D*/
/** `2000点`, `2000-4000点`, or `3900点∀` for what each pays the dealer. A chip game's `2枚` may follow. */
const POINTS = /^(?:(\d{1,7})(?:[-/](\d{1,7}))? ?(?:点|點|points) ?(∀|オール|all)?(?: ?\d{1,3}枚(∀)?)?)?$/

function readValue(value: unknown, isDealersTsumo: boolean, players: number): Pick<StatedWin, 'han' | 'fu' | 'points'> {
  const refuse = (): never => wrong('a value such as 30符2飜2000点', value)
  const text = typeof value === 'string' ? fold(value).replaceAll(',', '').trim() : refuse()
  const [, fu, han] = FU_AND_HAN.exec(text) ?? []
  const [, first, fromDealer, all, chipsFromAll] =
    POINTS.exec(text.replace(FU_AND_HAN, '').replace(LIMIT, '')) ?? refuse()
  const payers = fromDealer ? players - 2 : all || (chipsFromAll && isDealersTsumo) ? players - 1 : 1
  const points = optional(first, (share) => Number(share) * payers + Number(fromDealer ?? 0))
  return { fu: optional(fu, Number), han: optional(han, Number), points }
}

/** `立直(1飜)`, `大三元(役満)` or `White Dragon (Haku)(1飜)`. */
function readYaku(value: unknown): StatedYaku[] {
  const text = typeof value === 'string' ? value.normalize('NFKC').trim() : wrong('a yaku', value)
  const start = text.endsWith(')') && text.includes('(') ? text.lastIndexOf('(') : text.length
  const han = /^\((\d{1,3})\D/.exec(text.slice(start))?.[1]
  return text === '' || han === '0' ? [] : [yakuNamed(text.slice(0, start), Number(han ?? 0))]
}

function readWin(paid: unknown, details: unknown, ura: readonly Tile[], seating: Seating): StatedWin {
  const [winner, discarder, liable, text, ...names] = listOf(details, 'the winner')
  const [seat, from] = [seating.seat(winner), seating.seat(discarder)]
  const [deltas, yaku] = [seating.points(paid), names.flatMap(readYaku)]
  const { han = hanOf(yaku), ...value } = readValue(text ?? '', seat === 0 && from === 0, seating.players)
  const pao = liable === undefined || liable === winner ? undefined : seating.seat(liable)
  return { seat, from, pao, ura, han, ...value, yaku, edited: !text, deltas: deltas.some(Boolean) ? deltas : undefined }
}

/** Older converters charge a robbed kan or North to whoever discarded last. The moves show whose tile it was. */
function withTruePayer(win: StatedWin, { moves }: Round): StatedWin {
  const last = moves.at(-1)
  const isRobbed = last?.type === 'added-kan' || last?.type === 'closed-kan' || last?.type === 'kita'
  if (!isRobbed || last.seat === win.from || last.seat === win.seat) return win
  const discarder = moves.findLast(({ type }) => type === 'discard')?.seat
  return discarder === win.from ? { ...win, from: last.seat, deltas: undefined, hadWrongPayer: true } : win
}

function nameOf([name]: readonly unknown[]): string {
  if (typeof name !== 'string') return ''
  if (name.includes('\uFFFD')) throw new RecordError('The result is garbled. Save the file as UTF-8.')
  return squash(name).normalize('NFC')
}

/** The chair that a win's tile came from, which made the round's last move. */
export function discarderOf(result: readonly unknown[]): unknown {
  return WINS.includes(nameOf(result)) && Array.isArray(result[2]) ? result[2][1] : undefined
}

/** A result is its name, and then for each winner the payments and the win. */
export function readResult(result: readonly unknown[], ura: readonly Tile[], seating: Seating, log: Log): void {
  const name = nameOf(result)
  if (!WINS.includes(name))
    return log.endWithoutWin(DRAW.test(name) ? 'draw' : 'unknown', seating.numbersIfAny(result[1]))
  for (let at = 1; at === 1 || at < result.length; at += 2) {
    log.win(withTruePayer(readWin(result[at], result[at + 1], ura, seating), log.round))
  }
}
