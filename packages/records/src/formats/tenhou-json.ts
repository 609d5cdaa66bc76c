// The JSON of tenhou.net/6, into which Mahjong Soul's games are converted too.
import type { Move, Tile } from '@tilemark/core'
import { RecordError } from '../error.ts'
import type { Log } from '../game/log.ts'
import type { FinalResult, StatedRules } from '../game/model.ts'
import { isFields, listOf, Seating, wholeNumber, wrong, type Fields } from './fields.ts'
import { isSoulId, rulesOfRoom } from './rooms.ts'
import { inOrder, ownSteps, tileOfCode } from './tenhou-moves.ts'
import { readResult, discarderOf } from './tenhou-results.ts'

/** The places in a round's list. Each chair has three from `hands` on: its tiles, its takes and its discards. */
const AT = { name: 0, scores: 1, indicators: 2, ura: 3, hands: 4, result: 16 }

const tilesOf = (value: unknown): Tile[] => listOf(value, 'tiles').map(tileOfCode)

function rulesOf({ rule, ref }: Fields): StatedRules {
  const { disp, aka, aka51, aka52, aka53 } = isFields(rule) ? rule : ({} as Fields)
  const reds = [aka, aka51, aka52, aka53].filter((count) => count !== undefined && count !== null)
  const redFivesPerSuit = ([4, 3, 2] as const).find((count) => [aka51, aka52, aka53].includes(count))
  return {
    ...rulesOfRoom(disp, reds.length > 0 ? reds.some(Boolean) : undefined),
    ...(redFivesPerSuit && { redFivesPerSuit }),
    ...(isSoulId(ref) && { rules: 'mahjong-soul' }),
  }
}

/** `sc` has each chair's last score, and then its points for the game. */
function finalOf(sc: unknown, seating: Seating): FinalResult | undefined {
  const every = (offset: number): unknown => Array.isArray(sc) && sc.filter((_, place) => place % 2 === offset)
  return seating.final(every(0), every(1))
}

function readRound(round: readonly unknown[], game: Fields, log: Log): void {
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
      names: seating.names(game.name),
      hands: seating.each((chair) => tilesOf(own(chair, 0))),
      indicator: indicators[0] ?? wrong('a dora indicator', undefined),
    }
  })

  const result = listOf(round[AT.result] ?? [], 'the result')
  // The result is read once the moves are played, so that a fault in it is placed at the end.
  const chair = discarderOf(result)
  const isEnd = (last: Move | undefined): boolean =>
    chair === undefined || seating.each((at) => at)[last?.seat ?? 0] === chair
  const steps = seating.each((at) => ownSteps(own(at, 1), own(at, 2), at, seating))
  const order = inOrder(steps, isEnd)
  for (const step of order) {
    if (step instanceof Error) throw step
    log.play(step)
  }
  if (order.length < steps.flat().length) throw new RecordError('The draws and discards fit no order of play.')
  for (const indicator of indicators.slice(1)) log.round.flip(indicator)
  // The list says nothing of when they were turned.
  log.round.flipsAtOnce = false

  readResult(result, tilesOf(round[AT.ura]), seating, log)
  log.round.final = finalOf(game.sc, seating)
  // A round that another follows takes that one's scores instead.
  log.round.scoresAfter = log.round.final?.scores
}

export function readTenhouJson(game: Fields, log: Log, isWhole: boolean): void {
  log.startGame(rulesOf(game))
  for (const round of listOf(game.log, 'the rounds')) readRound(listOf(round, 'a round'), game, log)
  log.endGame(isWhole)
}
