// From a table to one seat's hand and situation. `at=` and the import of a record's moment are both this.
import { HandError, error } from '../diagnostics.ts'
import { applyMove, moveInPlace } from '../game/apply-move.ts'
import { mustDiscard, passedTiles } from '../game/table.ts'
import { requireTable } from '../game/validate.ts'
import { writeTiles } from '../notation/write-tiles.ts'
import { requireObject } from '../rules/ruleset.ts'
import { SEAT_NAMES } from '../situation/others.ts'
import { STICK } from '../situation/scores.ts'
import { WIND_NAMES, WINDS } from '../tiles/winds.ts'
import type { DiscardMove, Table, TablePlayer } from '../types/game.ts'
import type { History, MomentChoice, Replay, TableMoment } from '../types/replay.ts'
import type { Situation, Wind } from '../types/situation.ts'
import { handString, isKnown, kindsString, meldsString } from './write-hand.ts'

type Fields = Record<string, unknown>

interface Passed extends Pick<Situation, 'letGo'> {
  /** For each seat, where it has to be stated. */
  readonly passed: readonly (string | undefined)[]
}

function refuseMoment(field: keyof MomentChoice, message: string): never {
  throw new HandError([error('no-such-moment', field, message)])
}

function seatAt({ players }: Table, wind: Wind, field: keyof MomentChoice): number {
  const seats = WINDS.slice(0, players.length)
  return seats.includes(wind) ? seats.indexOf(wind) : refuseMoment(field, `This hand's seats are ${seats.join(', ')}.`)
}

/** How many events lead up to a discard: through the last draw or call before it, and any indicator that follows. */
function eventsUntil({ events }: History, seat: number, turn: number): number {
  const ends: number[] = []
  let discards = 0
  for (const [index, event] of events.entries()) {
    if (event.type === 'indicator' && ends[discards] === index) ends[discards] = index + 1
    if (!('seat' in event) || event.seat !== seat) continue
    if (event.type === 'discard') discards++
    else if (event.type === 'draw' || event.type === 'chi' || event.type === 'pon') ends[discards] = index + 1
  }
  const range = ends.length > 0 ? `Its last is turn ${ends.length}` : 'The hand ends before its first'
  return ends[turn - 1] ?? refuseMoment('turn', `${WIND_NAMES[seat]} has no turn ${turn}. ${range}.`)
}

/** The table without the kan or the North that a win took its tile from. */
function withoutRobbed(table: Table): Table {
  const { last, players } = table
  if (!last || last.type === 'discard' || !table.onOffer) return table
  const player = players[last.seat]!
  const { hand, melds, kita } = player
  const unmade: Partial<TablePlayer> =
    last.type === 'kita'
      ? { kita: kita - 1 }
      : last.type === 'closed-kan'
        ? { melds: melds.slice(0, -1), hand: [...hand, ...last.own.slice(1)] }
        : {
            melds: melds.map((meld) =>
              'added' in meld && meld.added === last.tile ? { ...meld, added: undefined } : meld,
            ),
          }
  return { ...table, players: players.with(last.seat, { ...player, ...unmade }) }
}

function placesIn({ river }: TablePlayer, test: (discard: DiscardMove) => boolean): number[] {
  return river.flatMap((discard, place) => (test(discard) ? place + 1 : []))
}

function riverFields({ river, called, kita }: TablePlayer): Fields {
  return {
    kita,
    discards: writeTiles(river.map(({ tile, riichi }) => ({ face: tile, pose: riichi ? 'sideways' : 'upright' }))),
    called: called.length > 0 && called.map((place) => place + 1),
  }
}

/** Leaves out what is false, 0 or empty. An empty `passed` says something, so it stays. */
function stated(fields: Fields, seatName?: string): Fields {
  const kept: Fields = {}
  for (const name in fields) {
    const value = fields[name]
    if (!value && !(name === 'passed' && value === '')) continue
    kept[seatName ? seatName + name[0]!.toUpperCase() + name.slice(1) : name] = value
  }
  return kept
}

/**
 * What each seat has let go. Where the viewer is about to discard, the rivers tell that, unless a tile was added to a
 * pon or a North set aside. At any other moment they may not, so the situation has `letGo`.
 */
function passedFields(table: Table, viewer: number, isOwnTurn: boolean): Passed {
  const lists = table.players.map((_, seat) => kindsString(passedTiles(table, seat)))
  if (!isOwnTurn) {
    return { passed: [], letGo: Object.fromEntries(lists.map((sure, seat) => [WINDS[seat]!, { sure, unsure: '' }])) }
  }
  const isUntold = table.players.some(({ melds, kita }) => kita > 0 || melds.some((meld) => 'added' in meld))
  const passed = table.players.map(({ riichi }, seat) => {
    if (seat === viewer) return isUntold && riichi ? lists[seat] : undefined
    return isUntold || (riichi && lists[seat]) ? lists[seat] : undefined
  })
  return { passed }
}

/** At the end, the winner's view is the natural one, and then that of the last to move. */
function defaultViewer({ end, wins }: Replay): number {
  const seats = [
    ...wins.map(({ seat }) => WINDS.indexOf(seat)),
    ...(mustDiscard(end) ? [end.turn] : []),
    ...end.players.keys(),
  ]
  return seats.find((seat) => isKnown(end.players[seat]!)) ?? 0
}

function tableAfter({ dealt, events }: History, count: number): Table {
  const table = applyMove(dealt, { type: 'pass' })
  for (let index = 0; index < count; index++) moveInPlace(table, events[index]!)
  return table
}

/**
 * One moment of a hand, as a seat's tiles and a situation. The end needs a result of `replay`.
 * @throws {HandError} for a moment that the hand doesn't have.
 */
export function moment(history: History | Replay, choice: MomentChoice = {}): TableMoment {
  requireObject(history, 'history', 'a result of replay')
  requireObject(choice, 'choice', "{ seat: 'S', turn: 7 }")
  const { start, dealt } = history
  requireTable(dealt)
  const mover = choice.seat === undefined ? undefined : seatAt(dealt, choice.seat, 'seat')
  const { end, wins = [] } = mover === undefined ? (history as Replay) : ({} as Partial<Replay>)
  if (mover === undefined) requireTable(end!)
  const events = mover === undefined ? history.events.length : eventsUntil(history, mover, choice.turn!)
  const table = end ? (wins.length > 0 ? withoutRobbed(end) : end) : tableAfter(history, events)
  const seat = choice.viewer ? seatAt(dealt, choice.viewer, 'viewer') : (mover ?? defaultViewer(history as Replay))

  const { players, last } = table
  const player = players[seat]!
  const win = isKnown(player) ? wins.find((one) => one.seat === WINDS[seat]) : undefined
  const isOwnTurn = mustDiscard(table) && table.turn === seat && isKnown(player) && !win
  const draw = isOwnTurn && last!.type === 'draw' ? player.hand.at(-1) : undefined
  const { passed, ...letGo } = passedFields(table, seat, isOwnTurn)
  // A winner of a double ron has only its own share of the sticks on the table. The other has taken the rest.
  const takenBy = (at: number): number =>
    (win && at !== seat && wins.find((other) => other.seat === WINDS[at])?.situation.sticks) || 0
  const own = stated({
    draw,
    afterCall: isOwnTurn && !draw,
    round: start.round ?? 'E',
    roundNumber: start.roundNumber,
    seat: WINDS[seat],
    turn: (mover !== undefined || isOwnTurn) && player.river.length + 1,
    honba: (win?.situation ?? start).honba,
    sticks: (win?.situation ?? table).sticks,
    scores: start.scores?.map((score, at) => score + STICK * (takenBy(at) - Number(players[at]!.deposited))),
    doraIndicator: writeTiles(table.indicators),
    riichi: player.riichi === 'riichi',
    doubleRiichi: player.riichi === 'double-riichi',
    ...riverFields(player),
    passed: passed[seat],
  })
  const others = players.map((other, at) => {
    const hand = choice.allHands && isKnown(other) && handString(other.hand)
    const fields = { hand, melds: meldsString(other.melds), ...riverFields(other), passed: passed[at] }
    return at === seat ? {} : stated(fields, SEAT_NAMES[at])
  })
  const hidden = players.filter((other) => other !== player)
  const heldByOthers = !choice.allHands && hidden.every(isKnown) && handString(hidden.flatMap(({ hand }) => hand))
  return {
    hand: win?.hand ?? (isKnown(player) ? handString(draw ? player.hand.slice(0, -1) : player.hand, player.melds) : ''),
    situation: Object.assign(
      win ? stated(circumstancesOf(win.situation)) : {},
      own,
      ...others,
      letGo,
      stated({ heldByOthers }),
    ) as Situation,
    tsumogiri: players.map((one) => placesIn(one, ({ tsumogiri }) => tsumogiri)),
    events,
  }
}

/** What the moves give a win, without the game's own fields. */
function circumstancesOf(situation: Situation): Fields {
  const names = 'ron tsumo from ippatsu rinshan chankan haitei houtei tenhou chiihou renhou pao uraIndicator'
  return Object.fromEntries(names.split(' ').map((name) => [name, situation[name as keyof Situation]]))
}
