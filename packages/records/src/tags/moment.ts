import {
  applyMove,
  compareTiles,
  passedTiles,
  WIND_NAMES,
  WINDS,
  writeTiles,
  type DiscardMove,
  type Move,
  type Table,
  type TablePlayer,
  type TableTile,
  type Tile,
} from '@tilemark/core'
import { quote, RecordError } from '../error.ts'
import { codeOf, titleOf, type Rules } from '../game/model.ts'
import { dealtTable, type Round } from '../game/round.ts'
import { HIDDEN } from '../game/tiles.ts'
import type { Moment, MomentOptions } from '../types.ts'
import { bodyOf, handString, kindsString, meldsString, optionsOf, ruleOptions, type Options } from './notation.ts'

/** The indicator of an open or added kan waits for the discard, so its player has yet to see it. */
function indicatorsAt({ kans }: Table, moves: readonly Move[], { table, flipsAtOnce }: Round): TableTile[] {
  const kan = moves.findLast(({ type }) => type === 'discard' || type.endsWith('kan'))
  const waiting = !flipsAtOnce && (kan?.type === 'open-kan' || kan?.type === 'added-kan')
  return table.indicators.slice(0, waiting ? kans : kans + 1)
}

function riverOptions({ river, called }: TablePlayer): Options {
  const places = (test: (discard: DiscardMove, at: number) => boolean): string =>
    river.flatMap((discard, at) => (test(discard, at) ? [at + 1] : [])).join(',')
  return {
    discards: writeTiles(river.map(({ tile, riichi }) => ({ face: tile, pose: riichi ? 'sideways' : 'upright' }))),
    tsumogiri: places(({ tsumogiri }) => tsumogiri),
    called: places((_, at) => called.includes(at)),
  }
}

/** What a seat has let go. The rivers tell that too, unless a tile was added to a pon or a North set aside. */
function passedOption(table: Table, seat: number, always: boolean): string | undefined {
  const tiles = kindsString(passedTiles(table, seat))
  const isUntold = table.players.some(({ melds, kita }) => kita > 0 || melds.some((meld) => 'added' in meld))
  return isUntold ? tiles || 'none' : always ? tiles : undefined
}

function otherSeat(table: Table, seat: number, showsHand: boolean): string[] {
  const player = table.players[seat]!
  if (showsHand && player.hand.includes(HIDDEN)) {
    throw new RecordError(`The record doesn't show ${WIND_NAMES[seat]}'s hand, so it can't give all hands.`)
  }
  const options = optionsOf({
    hand: showsHand && writeTiles(player.hand.toSorted(compareTiles)),
    melds: meldsString(player.melds),
    kita: player.kita,
    ...riverOptions(player),
    passed: passedOption(table, seat, player.riichi !== undefined),
  })
  return options.map((option) => `${WIND_NAMES[seat]!.toLowerCase()}-${option}`)
}

function movesUntil({ deal, moves, turnEnds }: Round, seat: number, { seat: wind, turn }: MomentOptions): Move[] {
  const title = titleOf(deal)
  if (!deal.hands[seat]) {
    throw new RecordError(
      `${title} has no seat ${quote(wind)}. Its seats are ${WINDS.slice(0, deal.hands.length).join(', ')}.`,
    )
  }
  const ends = turnEnds[seat]!
  const end = ends[turn - 1]
  if (end === undefined) {
    const range = ends.length > 0 ? `Its last is turn ${ends.length}` : 'The round ends before its first'
    throw new RecordError(`${WIND_NAMES[seat]} has no turn ${turn} in ${title}. ${range}.`)
  }
  return moves.slice(0, end)
}

/** Whether only rules with kuikae allow the discard. */
function isSwap(table: Table, discard: DiscardMove): boolean {
  try {
    applyMove({ ...table, rules: { ...table.rules, kuikae: false } }, discard)
    return false
  } catch {
    return true
  }
}

export function momentOf(round: Round, rules: Rules, options: MomentOptions): Moment {
  const { turn, allHands = false, show = 'table' } = options
  const seat = WINDS.indexOf(options.seat)
  const { deal } = round
  const moves = movesUntil(round, seat, options)
  const table = moves.reduce(applyMove, dealtTable(deal))
  const { players } = table
  const player = players[seat]!
  if (player.hand.includes(HIDDEN)) {
    throw new RecordError(`The record doesn't show ${WIND_NAMES[seat]}'s hand in ${titleOf(deal)}.`)
  }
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
    doraIndicator: writeTiles(indicatorsAt(table, moves, round)),
    ...(player.riichi && { [player.riichi]: true }),
    kita: player.kita,
    ...riverOptions(player),
    passed: player.riichi && passedOption(table, seat, false),
  })
  const body = bodyOf([
    handString(draw ? player.hand.slice(0, -1) : player.hand, player.melds),
    ...own,
    ...others.flatMap((other) => otherSeat(table, other, allHands)),
    ...ruleOptions(discard && isSwap(table, discard) ? { ...rules, kuikae: true } : rules),
    ...optionsOf({
      show,
      answer: show === 'problem' && discard && `${discard.tile}${discard.riichi ? ' riichi' : ''}`,
    }),
  ])
  // A round refuses a discard that is hidden.
  return { body, ...(discard && { discard: { tile: discard.tile as Tile, riichi: discard.riichi } }) }
}
