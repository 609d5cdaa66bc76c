// Tenhou's own format: flat XML, with one tag for each event.
import type { Tile } from '@tilemark/core'
import { Parser } from 'saxen'
import { quote, RecordError } from '../error.ts'
import type { Log } from '../game/log.ts'
import type { StatedYaku } from '../game/model.ts'
import { percentDecoded } from '../input/text.ts'
import { optional, pointsOf, Seating, wholeNumber, wrong } from './fields.ts'
import { callOf, tileOfId, tilesOfIds, yakuOfNumber } from './mjlog-codes.ts'
import { tableRules } from './rooms.ts'
import { hanOf } from './yaku-names.ts'

type Attributes = Readonly<Record<string, string | undefined>>

/** The bits of `<GO type>`. */
const TYPE = { noReds: 0x2, noOpenTanyao: 0x4, south: 0x8, chips: 0x200 }
/** The codes of `T` and `D`. T to W draw and D to G discard, a letter for each chair. */
const [DRAW, DISCARD] = [84, 68]
/** The others are not worth reading: the shuffle's seed alone is a quarter of a record. */
const READ_TAGS = new Set(['GO', 'UN', 'INIT', 'REACH', 'N', 'DORA', 'AGARI', 'RYUUKYOKU'])
const CHAIRS = [0, 1, 2, 3]
const HANDS = ['hai0', 'hai1', 'hai2', 'hai3']

const ZERO = 48

/** The 12 of `<T12/>`, or -1 for a tag that is no draw or discard. Most of a record is such tags. */
function tileIdOf(tag: string): number {
  let id = tag.length > 1 ? 0 : -1
  for (let at = 1; at < tag.length; at++) {
    const digit = tag.charCodeAt(at) - ZERO
    if (digit < 0 || digit > 9) return -1
    id = 10 * id + digit
  }
  return id
}

/** `250,-20`, or as other writers have it, `250, +20.0`. */
function numbers(text: string | undefined): number[] {
  if (!text) return []
  const found: number[] = []
  for (let start = 0, end = 0; end < text.length; start = end + 1) {
    end = text.indexOf(',', start)
    if (end < 0) end = text.length
    const part = text.slice(start, end)
    const number = Number(part)
    // A part with no digits reads as 0. Adding 0 turns -0 into 0.
    found.push(Number.isInteger(number) && (number !== 0 || part.trim()) ? number + 0 : wrong('numbers', text))
  }
  return found
}

class MjlogGame {
  readonly #log: Log
  #reds = true
  #names: string[] | undefined
  #seating = new Seating(4, 0)
  #drawn: number | undefined
  #declaring: number | undefined
  #isOver = false

  constructor(log: Log) {
    this.#log = log
    log.startGame()
  }

  end(): void {
    this.#log.endGame(this.#isOver)
  }

  /** A tag whose name is a letter and a tile's id. */
  move(letter: number, id: number): void {
    if (letter >= DRAW && letter < DRAW + 4) this.#draw(letter - DRAW, id)
    else if (letter >= DISCARD && letter < DISCARD + 4) this.#discard(letter - DISCARD, id)
  }

  event(tag: string, attributes: Attributes): void {
    if (attributes.owari !== undefined) this.#finish(attributes.owari)
    switch (tag) {
      case 'GO':
        return this.#rules(attributes)
      case 'UN':
        // A later one is a player who comes back.
        this.#names ??= CHAIRS.map((chair) => percentDecoded(attributes[`n${chair}`] ?? ''))
        return
      case 'INIT':
        return this.#deal(attributes)
      case 'REACH':
        if (attributes.step === '1') this.#declaring = this.#seat(attributes.who)
        return
      case 'N': {
        const code = wholeNumber(numbers(attributes.m)[0], 'a call', 0xffff)
        this.#drawn = undefined
        return this.#log.play(callOf(code, numbers(attributes.who)[0]!, this.#seating, this.#reds))
      }
      case 'DORA':
        return this.#log.round.flip(tileOfId(numbers(attributes.hai)[0], this.#reds))
      case 'AGARI':
        return this.#win(attributes)
      case 'RYUUKYOKU':
        return this.#log.endWithoutWin('draw', this.#deltas(attributes))
    }
  }

  /** Each chair has its last score and then its points. */
  #finish(owari: string): void {
    const values = owari.split(',').map(Number)
    this.#isOver = true
    this.#log.round.final = this.#seating.final(
      CHAIRS.map((chair) => 100 * values[2 * chair]!),
      CHAIRS.map((chair) => values[2 * chair + 1]),
    )
  }

  /** Each chair has its score and then its change. A chip game's chips follow. */
  #deltas({ sc }: Attributes): number[] | undefined {
    const changes = numbers(sc)
    return sc ? this.#seating.points(CHAIRS.map((chair) => 100 * changes[2 * chair + 1]!)) : undefined
  }

  #seat(text: unknown): number {
    return this.#seating.seat(numbers(text as string | undefined)[0])
  }

  #tiles(text: string | undefined): Tile[] {
    return tilesOfIds(numbers(text), this.#reds)
  }

  #rules({ type: text, csrule }: Attributes): void {
    const type = numbers(text)[0] ?? 0
    this.#reds = !(type & TYPE.noReds)
    this.#log.game.rules = {
      rules: 'tenhou',
      ...tableRules({ reds: this.#reds, openTanyao: !(type & TYPE.noOpenTanyao), eastOnly: !(type & TYPE.south) }),
    }
    this.#log.game.settled = !(type & TYPE.chips) && !csrule
  }

  #deal(attributes: Attributes): void {
    const [round, honba, sticks, , , indicator] = numbers(attributes.seed)
    const index = wholeNumber(round, 'the round', 15)
    this.#drawn = this.#declaring = undefined
    this.#log.startRound({ wind: index >> 2, number: (index % 4) + 1, honba: wholeNumber(honba, 'the honba') }, () => {
      const seating = (this.#seating = new Seating(attributes.hai3 ? 4 : 3, numbers(attributes.oya)[0]))
      return {
        sticks: wholeNumber(sticks, 'the sticks'),
        scores: seating.points(numbers(attributes.ten).map((hundreds) => 100 * hundreds)),
        names: seating.names(this.#names),
        hands: seating.each((chair) => this.#tiles(attributes[HANDS[chair]!])),
        indicator: tileOfId(indicator, this.#reds),
      }
    })
  }

  #draw(chair: number, id: number): void {
    this.#drawn = id
    this.#log.play({ type: 'draw', seat: this.#seating.seat(chair), tile: tileOfId(id, this.#reds) })
  }

  #discard(chair: number, id: number): void {
    const seat = this.#seating.seat(chair)
    const tile = tileOfId(id, this.#reds)
    this.#log.play({ type: 'discard', seat, tile, tsumogiri: id === this.#drawn, riichi: seat === this.#declaring })
    this.#declaring = undefined
  }

  #win(attributes: Attributes): void {
    const [fu, points] = numbers(attributes.ten)
    const pairs = numbers(attributes.yaku)
    const yaku: StatedYaku[] = []
    for (const number of numbers(attributes.yakuman)) yaku.push(yakuOfNumber(number, 0))
    for (let at = 0; at < pairs.length; at += 2) {
      if (pairs[at + 1] !== 0) yaku.push(yakuOfNumber(pairs[at]!, wholeNumber(pairs[at + 1], 'han')))
    }
    const indicators = this.#tiles(attributes.doraHai)
    const turned = this.#log.round.table.indicators
    for (const tile of indicators.slice(turned.length)) this.#log.round.flip(tile)
    if (attributes.doraHai && turned.some((tile, at) => tile !== indicators[at])) {
      throw new RecordError(`The win has the indicators ${quote(indicators.join(' '))}, which are not those turned.`)
    }
    this.#log.win({
      seat: this.#seat(attributes.who),
      from: this.#seat(attributes.fromWho),
      pao: optional(attributes.paoWho, (who) => this.#seat(who)),
      tile: this.#tiles(attributes.machi)[0],
      hand: attributes.hai ? this.#tiles(attributes.hai) : undefined,
      ura: this.#tiles(attributes.doraHaiUra),
      han: hanOf(yaku),
      fu: optional(fu, (value) => wholeNumber(value, 'fu')),
      points: optional(points, pointsOf),
      yaku,
      deltas: this.#deltas(attributes),
    })
  }
}

/** How the parser says that the text ends too soon. */
const CUT_OFF = /^(?:unclosed|unexpected end)/

export function readMjlog(text: string, log: Log): void {
  let game: MjlogGame | undefined
  new Parser()
    .on('openTag', (tag, attributes) => {
      const id = tileIdOf(tag)
      if (id >= 0) return game?.move(tag.charCodeAt(0), id)
      if (READ_TAGS.has(tag)) return game?.event(tag, attributes())
      if (tag !== 'mjloggm') return
      game?.end()
      game = new MjlogGame(log)
    })
    .on('error', ({ message }) => {
      if (!CUT_OFF.test(message)) throw new RecordError(`The XML is damaged: ${message}.`)
    })
    .parse(text)
  game?.end()
}
