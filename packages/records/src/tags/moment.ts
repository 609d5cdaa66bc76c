import type { Tile } from '@tilemark/core'
import { quote, RecordError } from '../error.ts'
import type { Round } from '../game/log.ts'
import { codeOf, titleOf, type Discard, type Move, type Rules } from '../game/model.ts'
import { Table, type Player } from '../game/table.ts'
import { HIDDEN, sorted, WIND_NAMES, WINDS } from '../game/tiles.ts'
import type { Moment, MomentOptions } from '../types.ts'
import {
  bodyOf,
  handString,
  kindsString,
  marked,
  meldsString,
  optionsOf,
  ruleOptions,
  tileString,
  type Options,
} from './notation.ts'

/** The indicator of an open or added kan waits for the discard, so its player has yet to see it. */
function indicatorsAt({ kans, moves }: Table, { indicators, flipsAtOnce }: Round): Tile[] {
  const kan = moves.findLast(({ type }) => type === 'discard' || type.endsWith('kan'))
  const waiting = !flipsAtOnce && (kan?.type === 'open-kan' || kan?.type === 'added-kan')
  return indicators.slice(0, waiting ? kans : kans + 1)
}

function riverOptions({ river, called }: Player): Options {
  const places = (test: (discard: Discard) => boolean): string =>
    river.flatMap((discard, at) => (test(discard) ? [at + 1] : [])).join(',')
  return {
    discards: tileString(river.map(({ tile, riichi }) => (riichi ? marked(tile, "'") : tile))),
    tsumogiri: places(({ tsumogiri }) => tsumogiri),
    called: places((discard) => called.includes(discard)),
  }
}

/** The others' discards that a seat has let go since its riichi. */
function passedBy({ river }: Player, seat: number, moves: readonly Move[]): Tile[] {
  const since = river.find(({ riichi }) => riichi)
  const later = since ? moves.slice(moves.indexOf(since)) : []
  return later.flatMap((move) => (move.type === 'discard' && move.seat !== seat ? [move.tile] : []))
}

function otherSeat(table: Table, seat: number, showsHand: boolean): string[] {
  const player = table.players[seat]!
  if (showsHand && player.hand.includes(HIDDEN)) {
    throw new RecordError(`The record doesn't show ${WIND_NAMES[seat]}'s hand, so it can't give all hands.`)
  }
  const options = optionsOf({
    hand: showsHand && tileString(sorted(player.hand)),
    melds: meldsString(player.melds),
    kita: player.kita,
    ...riverOptions(player),
    passed: kindsString(passedBy(player, seat, table.moves)),
  })
  return options.map((option) => `${WIND_NAMES[seat]!.toLowerCase()}-${option}`)
}

function tableAt({ table: { deal, moves, players } }: Round, seat: number, { seat: wind, turn }: MomentOptions): Table {
  const title = titleOf(deal)
  if (!deal.hands[seat]) {
    throw new RecordError(
      `${title} has no seat ${quote(wind)}. Its seats are ${WINDS.slice(0, deal.hands.length).join(', ')}.`,
    )
  }
  const ends = players[seat]!.turnEnds
  const end = ends[turn - 1]
  if (end === undefined) {
    const range = ends.length > 0 ? `Its last is turn ${ends.length}` : 'The round ends before its first'
    throw new RecordError(`${WIND_NAMES[seat]} has no turn ${turn} in ${title}. ${range}.`)
  }
  const table = new Table(deal)
  for (const move of moves.slice(0, end)) table.play(move)
  if (table.players[seat]!.hand.includes(HIDDEN)) {
    throw new RecordError(`The record doesn't show ${WIND_NAMES[seat]}'s hand in ${title}.`)
  }
  return table
}

export function momentOf(round: Round, rules: Rules, options: MomentOptions): Moment {
  const { turn, allHands = false, show = 'table' } = options
  const seat = WINDS.indexOf(options.seat)
  const table = tableAt(round, seat, options)
  const { deal, players } = table
  const player = players[seat]!
  const others = [...players.keys()].filter((other) => other !== seat)
  const draw = table.last!.type === 'draw' ? player.hand.at(-1) : undefined
  const discard = round.table.players[seat]!.river[turn - 1]

  const own = optionsOf({
    draw,
    afterCall: !draw,
    round: codeOf(deal),
    seat: options.seat,
    turn,
    honba: deal.honba,
    sticks: table.sticks,
    scores: round.scores?.map((score, at) => score - (players[at]!.deposited ? 1000 : 0)).join(', '),
    doraIndicator: tileString(indicatorsAt(table, round)),
    ...(player.riichi && { [player.riichi]: true }),
    kita: player.kita,
    ...riverOptions(player),
  })
  const body = bodyOf([
    handString(draw ? player.hand.slice(0, -1) : player.hand, player.melds),
    ...own,
    ...others.flatMap((other) => otherSeat(table, other, allHands)),
    ...ruleOptions(rules),
    ...optionsOf({
      show,
      answer: show === 'problem' && discard && `${discard.tile}${discard.riichi ? ' riichi' : ''}`,
    }),
  ])
  return { body, ...(discard && { discard: { tile: discard.tile, riichi: discard.riichi } }) }
}
