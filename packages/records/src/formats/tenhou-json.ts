// The JSON of tenhou.net/6, into which Mahjong Soul's games are converted too.
import type { Tile } from '@tilemark/core'
import { RecordError } from '../error.ts'
import type { Log } from '../game/log.ts'
import type { Move, Rules, StatedWin, StatedYaku } from '../game/model.ts'
import { isFields, listOf, optional, Seating, wholeNumber, wrong, type Fields } from './fields.ts'
import { rulesOfRoom } from './rooms.ts'
import { inOrder, ownSteps, tileOfCode } from './tenhou-moves.ts'
import { hanOf, yakuNamed } from './yaku-names.ts'

const WIN = '和了'
const DRAWS = ['流局', '流し満貫', '全員聴牌', '全員不聴', '九種九牌', '四風連打', '四家立直', '四槓散了', '三家和了']
/** The places in a round's list. Each chair has three from `hands` on: its tiles, its takes and its discards. */
const AT = { name: 0, scores: 1, indicators: 2, ura: 3, hands: 4, result: 16 }

const tilesOf = (value: unknown): Tile[] => listOf(value, 'tiles').map(tileOfCode)

function rulesOf(rule: unknown): Rules {
  if (!isFields(rule)) return rulesOfRoom('')
  const reds = [rule.aka, rule.aka51, rule.aka52, rule.aka53].filter((count) => count !== undefined)
  return rulesOfRoom(rule.disp, reds.length > 0 ? reds.some(Boolean) : undefined)
}

/** `立直(1飜)` or `大三元(役満)`. */
function readYaku(value: unknown): StatedYaku[] {
  if (typeof value !== 'string') wrong('a yaku', value)
  const [, name = value, worth = ''] = /^([^(]*)\((\d{1,3}(?=\D)|)[^()]*\)$/.exec(value) ?? []
  return value === '' || worth === '0' ? [] : [yakuNamed(name, Number(worth))]
}

/** `30符2飜2000点`, `満貫2000-4000点`, or `30符4飜3900点∀` for what each pays the dealer. */
function readValue(value: unknown, players: number): Pick<StatedWin, 'han' | 'fu' | 'points'> {
  if (value === undefined || value === '') return {}
  const match =
    typeof value === 'string' && /^(?:(\d{1,3})符(\d{1,3})飜|\D*)(?:(\d{1,7})(?:-(\d{1,7}))?点(∀)?)?$/.exec(value)
  const [, fu, han, first, fromDealer, all] = match || wrong('a value such as 30符2飜2000点', value)
  const payers = all ? players - 1 : fromDealer ? players - 2 : 1
  const points = optional(first, (share) => Number(share) * payers + Number(fromDealer ?? 0))
  return { fu: optional(fu, Number), han: optional(han, Number), points }
}

function readWins(result: readonly unknown[], ura: readonly Tile[], seating: Seating): StatedWin[] {
  const wins: StatedWin[] = []
  for (let at = 1; at === 1 || at < result.length; at += 2) {
    const [winner, discarder, liable, text, ...names] = listOf(result[at + 1], 'the winner')
    const [deltas, yaku] = [seating.points(result[at]), names.flatMap(readYaku)]
    const { han = hanOf(yaku), ...value } = readValue(text, seating.players)
    wins.push({
      seat: seating.seat(winner),
      from: seating.seat(discarder),
      pao: liable === undefined || liable === winner ? undefined : seating.seat(liable),
      ura,
      han,
      ...value,
      yaku,
      edited: !text,
      deltas: deltas.some(Boolean) ? deltas : undefined,
    })
  }
  return wins
}

function readRound(round: readonly unknown[], names: unknown, log: Log): void {
  const [number, honba, sticks] = listOf(round[AT.name], 'the round')
  const index = wholeNumber(number, 'the round', 15)
  const own = (chair: number, part: number): unknown => round[AT.hands + 3 * chair + part]
  let seating!: Seating
  let indicators!: Tile[]
  log.startRound({ wind: index >> 2, number: (index % 4) + 1, honba: wholeNumber(honba, 'the honba') }, () => {
    seating = new Seating(listOf(own(3, 0), 'a hand').length > 0 ? 4 : 3, index % 4)
    indicators = tilesOf(round[AT.indicators])
    return {
      sticks: wholeNumber(sticks, 'the sticks'),
      scores: seating.points(round[AT.scores]),
      names: seating.names(names),
      hands: seating.each((chair) => tilesOf(own(chair, 0))),
      indicator: indicators[0] ?? wrong('a dora indicator', undefined),
    }
  })

  const result = listOf(round[AT.result] ?? [], 'the result')
  if (typeof result[0] === 'string' && result[0].includes('\uFFFD'))
    throw new RecordError('The result is garbled. Save the file as UTF-8.')
  // The result is read once the moves are played, so that a fault in it is placed at the end.
  const [, chair] = result[0] === WIN && Array.isArray(result[2]) ? result[2] : []
  const isEnd = (last: Move | undefined): boolean =>
    chair === undefined || seating.each((at) => at)[last?.seat ?? 0] === chair
  const steps = seating.each((at) => ownSteps(own(at, 1), own(at, 2), at, seating))
  const order = inOrder(steps, isEnd)
  for (const step of order) {
    if (step instanceof Error) throw step
    log.play(step)
  }
  if (order.length < steps.flat().length) throw new RecordError('The draws and discards fit no order of play.')
  for (const indicator of indicators.slice(1)) log.flip(indicator)
  // The list says nothing of when they were turned.
  log.round.flipsAtOnce = false

  if (result[0] !== WIN) log.endWithoutWin(DRAWS.includes(result[0] as string) ? 'draw' : 'unknown')
  else for (const win of readWins(result, tilesOf(round[AT.ura]), seating)) log.win(win)
}

export function readTenhouJson(game: Fields, log: Log): void {
  log.startGame(rulesOf(game.rule))
  for (const round of listOf(game.log, 'the rounds')) readRound(listOf(round, 'a round'), game.name, log)
}
