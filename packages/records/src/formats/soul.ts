// Mahjong Soul's own record, decoded from protocol buffers into JSON. A field that is 0, false or empty may be left out.
import { isTile, kindOf, type Move, type Tile } from '@tilemark/core'
import { quote, RecordError } from '../error.ts'
import type { Log } from '../game/log.ts'
import { seatsAfterDiscarder, type StatedWin } from '../game/model.ts'
import { NORTH } from '../game/tiles.ts'
import { fieldsOf, isFields, listOf, optional, pointsOf, Seating, wholeNumber, wrong, type Fields } from './fields.ts'
import { tableRules } from './rooms.ts'
import { soulRules, soulYaku } from './soul-codes.ts'

interface Step {
  /** `NewRound`, for `.lq.RecordNewRound`. */
  readonly name: string
  readonly data: unknown
}

/** The fields that decoders put round the steps, as in `data.data.actions[0].result`. */
const WRAPPERS = ['data', 'actions', 'records', 'result']
const MOST_WRAPPERS = 8
/** By the `type` of a `ChiPengGang`. */
const CALLS = ['chi', 'pon', 'open-kan'] as const
/** The `type` of an `AnGangAddGang`. */
const [ADDED_KAN, CLOSED_KAN] = [2, 3]
/** The `mode` of a game of one round, for four players and for three. */
const EAST_ONLY: readonly unknown[] = [1, 11]

function stepsIn(value: unknown, depth = 0): Step[] {
  if (depth > MOST_WRAPPERS) return []
  if (Array.isArray(value)) return value.flatMap((item) => stepsIn(item, depth + 1))
  if (!isFields(value)) return []
  const name = typeof value.name === 'string' && /^(?:\.?lq\.)?Record(\w+)$/.exec(value.name)?.[1]
  return name ? [{ name, data: value.data }] : WRAPPERS.flatMap((field) => stepsIn(value[field], depth + 1))
}

/** An object's fields by their own names. Some decoders write `is_liqi` as `isLiqi`. */
function messageOf(value: unknown, what: string): Fields {
  const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)
  return Object.fromEntries(Object.entries(fieldsOf(value ?? {}, what)).map(([name, each]) => [snakeCase(name), each]))
}

function readTile(value: unknown): Tile {
  return isTile(value) ? value : wrong('a tile', value)
}

const tilesOf = (value: unknown): Tile[] => listOf(value ?? [], 'tiles').map(readTile)

function eventMode(sign: string): RecordError {
  return new RecordError(`This game has ${sign}. Tilemark doesn't read Mahjong Soul's event modes.`)
}

/** One win's payments. A double ron has only their sum, in which the first winner after the discarder has the sticks. */
function shareOf(win: StatedWin, wins: readonly StatedWin[], total: readonly number[]): readonly number[] {
  if (wins.length === 1) return total
  const isFirst = wins.every((other) => seatsAfterDiscarder(other) >= seatsAfterDiscarder(win))
  const sticks = isFirst ? total.reduce((sum, delta) => sum + delta) : 0
  const won = total[win.seat]!
  return total.map((_, seat) => (seat === win.seat ? won : seat === win.from ? sticks - won : 0))
}

class SoulGame {
  readonly #log: Log
  readonly #names: unknown[] = []
  #seating = new Seating(4, 0)

  constructor(head: Fields, log: Log) {
    this.#log = log
    for (const account of listOf(head.accounts ?? [], 'the players')) {
      const { seat, nickname } = fieldsOf(account, 'a player')
      this.#names[wholeNumber(seat ?? 0, 'a player', 3)] = nickname
    }
    log.startGame()
  }

  read({ name, data }: Step, next: Step | undefined): void {
    const log = this.#log
    const step = messageOf(data, 'a step')
    switch (name) {
      case 'NewRound':
        return this.#deal(step, next)
      case 'DealTile':
        // An indicator that comes with a replacement tile was turned before it.
        this.#flip(step.doras)
        return log.play({ type: 'draw', seat: this.#seat(step.seat), tile: readTile(step.tile) })
      case 'Hule':
        return this.#win(step)
      case 'NoTile':
        return log.endWithoutWin('draw', this.#drawDeltas(step))
      case 'LiuJu':
        return log.endWithoutWin('draw')
      default:
        log.play(this.#move(name, step))
        this.#flip(step.doras)
    }
  }

  /** `result` lists the players by place, each with its last score and its points. */
  finish(result: unknown): void {
    const players = listOf(messageOf(result, 'the result').players ?? [], 'the players').map((one) =>
      messageOf(one, 'a player'),
    )
    const byChair = [0, 1, 2, 3].map((chair) => players.find(({ seat }) => (seat ?? 0) === chair))
    this.#log.round.final = this.#seating.final(
      byChair.map((player) => player && (player.part_point_1 ?? player.part_point1 ?? 0)),
      byChair.map((player) => player && Number(player.total_point ?? 0) / 1000),
    )
  }

  /** Each nagashi mangan has payments of its own. */
  #drawDeltas({ scores }: Fields): number[] | undefined {
    const lists = listOf(scores ?? [], 'the payments').map((one) => messageOf(one, 'a payment').delta_scores)
    const paid = lists.map((list) => this.#seating.numbersIfAny(list)).filter((list) => list !== undefined)
    return paid[0]?.map((_, seat) => paid.reduce((sum, list) => sum + list[seat]!, 0))
  }

  #seat(chair: unknown): number {
    return this.#seating.seat(chair ?? 0)
  }

  /** A step that turns an indicator lists all that are turned. */
  #flip(indicators: unknown): void {
    for (const tile of tilesOf(indicators).slice(this.#log.round.table.indicators.length)) this.#log.round.flip(tile)
  }

  #deal(step: Fields, next: Step | undefined): void {
    const wind = wholeNumber(step.chang ?? 0, "the round's wind", 3)
    const dealer = wholeNumber(step.ju ?? 0, 'the dealer', 3)
    let drawn!: Tile
    this.#log.startRound({ wind, number: dealer + 1, honba: wholeNumber(step.ben ?? 0, 'the honba') }, () => {
      const seating = (this.#seating = new Seating(tilesOf(step.tiles3).length > 0 ? 4 : 3, dealer))
      const hands = seating.each((chair) => tilesOf(step[`tiles${chair}`]))
      const indicators = tilesOf(step.dora ? [step.dora] : step.doras)
      if (indicators.length > 1) throw eventMode(`${indicators.length} indicators at the deal`)
      // The dealer is dealt 14 tiles. One of them stands for the first draw: the last, unless another wins at once.
      const [win] = next?.name === 'Hule' ? this.#winsOf(messageOf(next.data, 'a step')) : []
      const place = win ? hands[0]!.lastIndexOf(readTile(win.hu_tile)) : -1
      drawn = hands[0]!.splice(place, 1)[0]!
      return {
        sticks: wholeNumber(step.liqibang ?? 0, 'the sticks'),
        scores: seating.points(step.scores),
        names: seating.names(this.#names),
        hands,
        indicator: indicators[0] ?? wrong('a dora indicator', undefined),
      }
    })
    this.#log.play({ type: 'draw', seat: 0, tile: drawn })
  }

  #move(name: string, step: Fields): Move {
    const seat = this.#seat(step.seat)
    switch (name) {
      case 'DiscardTile': {
        const riichi = !!step.is_liqi || !!step.is_wliqi
        return { type: 'discard', seat, tile: readTile(step.tile), tsumogiri: !!step.moqie, riichi }
      }
      case 'ChiPengGang': {
        const type = CALLS[wholeNumber(step.type ?? 0, 'a kind of call', 2)]!
        const tiles = tilesOf(step.tiles)
        // `froms` has the chair that each tile came from.
        const sources = listOf(step.froms, "the tiles' sources").map((chair) => this.#seat(chair))
        const called = sources.findIndex((source) => source !== seat)
        const tile = tiles[called] ?? wrong('a called tile', undefined)
        return { type, seat, from: sources[called]!, tile, own: tiles.toSpliced(called, 1) }
      }
      case 'AnGangAddGang': {
        const tile = readTile(step.tiles)
        const type = wholeNumber(step.type, 'a kind of kan', CLOSED_KAN, ADDED_KAN)
        if (type === ADDED_KAN) return { type: 'added-kan', seat, tile }
        // The step names one tile, so only the hand tells which of the four are red.
        const { hand } = this.#log.round.table.players[seat]!
        return { type: 'closed-kan', seat, own: hand.filter((held) => kindOf(held) === kindOf(tile)) }
      }
      case 'BaBei':
        return { type: 'kita', seat, tile: NORTH }
      default:
        throw eventMode(`the step ${quote(name)}`)
    }
  }

  #winsOf({ hules }: Fields): Fields[] {
    return listOf(hules, 'the wins').map((win) => messageOf(win, 'a win'))
  }

  #win(step: Fields): void {
    const wins = this.#winsOf(step)
    for (const win of wins) this.#flip(win.doras)
    const stated = wins.map((win) => this.#statedWin(win))
    const deltas = optional(step.delta_scores, (list) => this.#seating.points(list))
    // A liable player's part of a double ron can't be told from the sum.
    const isKnown = deltas && (stated.length === 1 || !step.baopai)
    for (const win of stated) this.#log.win(isKnown ? { ...win, deltas: shareOf(win, stated, deltas) } : win)
  }

  #statedWin(win: Fields): StatedWin {
    const seat = this.#seat(win.seat)
    const { players } = this.#seating
    const yaku = listOf(win.fans ?? [], 'the yaku').flatMap((fan) => {
      const { id, val } = fieldsOf(fan, 'a yaku')
      // A yakuman's `val` counts yakuman, and not han.
      const han = wholeNumber(val ?? 0, 'han')
      return han > 0 ? [soulYaku(wholeNumber(id, 'a yaku', 9999), win.yiman ? 0 : han)] : []
    })
    const tsumoPoints = (): number => {
      const each = pointsOf(win.point_zimo_xian)
      return each * (players - 2) + (seat === 0 ? each : pointsOf(win.point_zimo_qin))
    }
    return {
      seat,
      from: win.zimo ? seat : (this.#log.round.table.last?.seat ?? seat),
      tile: optional(win.hu_tile, readTile),
      hand: optional(win.hand, tilesOf),
      ura: tilesOf(win.li_doras),
      han: win.yiman ? undefined : optional(win.count, (value) => wholeNumber(value, 'han')),
      fu: optional(win.fu, (value) => wholeNumber(value, 'fu')),
      points: win.zimo ? tsumoPoints() : optional(win.point_rong, pointsOf),
      yaku,
    }
  }
}

/** A step or an action alone is no record, so that a list of them is not taken for a list of games. */
export function isSoulRecord({ data, actions, records }: Fields): boolean {
  return stepsIn({ data, actions, records }).some((step) => step.name === 'NewRound' && isFields(step.data))
}

export function readSoul(record: Fields, log: Log, isWhole: boolean): void {
  const head = messageOf(record.head, "the game's head")
  const game = new SoulGame(head, log)
  const steps = stepsIn(record)
  steps.forEach((step, index) => game.read(step, steps[index + 1]))
  game.finish(head.result)

  const { meta, mode } = messageOf(head.config, 'the settings')
  // A room with a `mode_id` has the game's own rules, whatever its `detail_rule` holds.
  const settings = messageOf(meta, 'the room').mode_id ? {} : messageOf(mode, 'the rules').detail_rule
  log.game.rules = {
    ...soulRules(messageOf(settings, 'the rules'), log.round.table.players.length),
    ...tableRules({ eastOnly: EAST_ONLY.includes(messageOf(mode, 'the rules').mode) }),
  }
  log.endGame(isWhole)
}
