// The paipu of kobalab's Majiang. Its seats run from the dealer, as ours do.
import type { Move, TableTile } from '@tilemark/core'
import type { Log } from '../game/log.ts'
import type { StatedWin, StatedYaku } from '../game/model.ts'
import { HIDDEN, tileOf } from '../game/tiles.ts'
import { fieldsOf, isFields, listOf, optional, pointsOf, Seating, wholeNumber, wrong, type Fields } from './fields.ts'
import { rulesOfRoom } from './rooms.ts'
import { yakuNamed } from './yaku-names.ts'

/** How many seats on from a player each mark points: right, across, left. */
const DIRECTIONS = ' +=-'

const seatOf = (value: unknown): number => wholeNumber(value, 'a seat', 3)
const pointsBySeat = (value: unknown): number[] => new Seating(4, 0).points(value)
const textOf = (value: unknown, what: string): string => (typeof value === 'string' ? value : wrong(what, value))

/** The suit comes first, as in `m123p406`. Marks between the digits are passed over. */
function tilesOf(value: unknown): TableTile[] {
  const text = textOf(value, 'tiles')
  if (text.length > 40 || !/^[mpsz][\dmpsz+=\-_*]+$/.test(text)) wrong('tiles', text)
  return text
    .split(/(?=[mpsz])/)
    .flatMap((group) => (group.match(/\d/g) ?? []).map((rank) => tileOf(+rank, group[0]!) ?? wrong('tiles', text)))
}

function oneTile(value: unknown): TableTile {
  const tiles = tilesOf(value)
  return tiles.length === 1 ? tiles[0]! : wrong('a tile', value)
}

/** A mark follows the called tile: `m4-06`, `m8888+`, and `z555=5` for an added kan. A closed kan has none. */
function readMeld(seat: number, value: unknown): Move {
  const tiles = tilesOf(value)
  const text = value as string
  const mark = text.search(/[+=-]/)
  if (mark < 0) return { type: 'closed-kan', seat, own: tiles }
  const called = mark - 2
  const tile = tiles[called] ?? wrong('a meld', text)
  if (tiles.length === 4 && called === 2) return { type: 'added-kan', seat, tile: tiles[3]! }
  const isSet = new Set(text.replaceAll('0', '5').match(/\d/g)).size === 1
  const type = tiles.length === 4 ? 'open-kan' : isSet ? 'pon' : 'chi'
  return { type, seat, from: (seat + DIRECTIONS.indexOf(text[mark]!)) % 4, tile, own: tiles.toSpliced(called, 1) }
}

function readYaku(value: unknown): StatedYaku[] {
  const { name, fanshu } = fieldsOf(value, 'a yaku')
  const isYakuman = fanshu === '*' || fanshu === '**'
  return fanshu === 0 ? [] : [yakuNamed(textOf(name, 'a yaku'), isYakuman ? 0 : wholeNumber(fanshu, 'han'))]
}

function readWin({ l, baojia, shoupai, fubaopai, fanshu, fu, defen, hupai, fenpei }: Fields): StatedWin {
  const hand = optional(shoupai, (text) => tilesOf(textOf(text, 'a hand').split(',')[0]))
  return {
    seat: seatOf(l),
    from: seatOf(baojia ?? l),
    tile: hand?.at(-1),
    hand,
    ura: listOf(fubaopai ?? [], 'the ura indicators').map(oneTile),
    han: optional(fanshu, (value) => wholeNumber(value, 'han')),
    fu: optional(fu, (value) => wholeNumber(value, 'fu')),
    points: optional(defen, pointsOf),
    yaku: listOf(hupai ?? [], 'the yaku').flatMap(readYaku),
    deltas: optional(fenpei, pointsBySeat),
  }
}

/** The game's own lists go by chair, from which `qijia` deals first. */
const seatingOf = ({ qijia }: Fields, number: number): Seating => new Seating(4, (seatOf(qijia ?? 0) + number - 1) % 4)

function deal(event: Fields, game: Fields, log: Log): void {
  const wind = wholeNumber(event.zhuangfeng, "the round's wind", 3)
  const number = wholeNumber(event.jushu, "the round's number", 3) + 1
  log.startRound({ wind, number, honba: wholeNumber(event.changbang, 'the honba') }, () => ({
    sticks: wholeNumber(event.lizhibang, 'the sticks'),
    scores: pointsBySeat(event.defen),
    // A second line holds the player's rank.
    names: seatingOf(game, number)
      .names(game.player)
      .map((name) => name.split('\n')[0]!),
    hands: [0, 1, 2, 3].map((seat) => {
      const hand = listOf(event.shoupai, 'the hands')[seat]
      return hand === '' ? Array<TableTile>(13).fill(HIDDEN) : tilesOf(hand)
    }),
    indicator: oneTile(event.baopai),
  }))
}

function readEvent(name: string, event: Fields, game: Fields, log: Log): void {
  switch (name) {
    case 'qipai':
      return deal(event, game, log)
    case 'zimo':
    case 'gangzimo':
      return log.play({ type: 'draw', seat: seatOf(event.l), tile: event.p === '' ? HIDDEN : oneTile(event.p) })
    case 'dapai': {
      const marks = textOf(event.p, 'a tile')
      const [tsumogiri, riichi] = [marks.includes('_'), marks.includes('*')]
      return log.play({ type: 'discard', seat: seatOf(event.l), tile: oneTile(marks), tsumogiri, riichi })
    }
    case 'fulou':
    case 'gang':
      return log.play(readMeld(seatOf(event.l), event.m))
    case 'kaigang':
      return log.round.flip(oneTile(event.baopai))
    case 'hule':
      return log.win(readWin(event))
    case 'pingju':
      return log.endWithoutWin('draw', new Seating(4, 0).numbersIfAny(event.fenpei))
    default:
      wrong('an event', name)
  }
}

/** A paipu's round begins with an event, and Tenhou's with a list. */
export function isPaipu({ log }: Fields): boolean {
  return isFields((log as unknown[][] | undefined)?.[0]?.[0])
}

export function readPaipu(game: Fields, log: Log, isWhole: boolean): void {
  // A paipu has no rules, but one that came from Tenhou has the room as its title. Any other title is free text.
  const rules = rulesOfRoom(game.title)
  log.startGame(rules.rules === 'tenhou' ? rules : {})
  for (const round of listOf(game.log, 'the rounds')) {
    for (const item of listOf(round, 'a round')) {
      for (const [name, event] of Object.entries(fieldsOf(item, 'an event'))) {
        readEvent(name, fieldsOf(event, 'an event'), game, log)
      }
    }
  }
  const last = log.game.rounds.at(-1)
  if (last) last.final = seatingOf(game, last.deal.number).final(game.defen, game.point)
  log.endGame(isWhole)
}
