// Seeded games that majiang-core referees, played move by move on the core's table and on a slow twin.
import { applyMove, checkHand, dealTable, discards, passedTiles, play, safety } from '@tilemark/core'
import { describe, expect, test } from 'vitest'
import { tilesOf } from './support/paipu.js'
import { playGame } from './support/play.js'
import * as twin from './support/slow-table.js'

const { SEATS, kindsOf, ours } = twin
const ALL_KINDS = '123456789m123456789p123456789s1234567z'
const ROUNDS = playGame(3, { 場数: 1 }).log

/** Each moment at which a seat is about to discard. */
const TURNS = ROUNDS.flatMap((round) => {
  const moves = twin.movesOf(round)
  return moves.flatMap((move, at) =>
    move.type === 'discard' ? { deal: round[0].qipai, moves: moves.slice(0, at), next: move } : [],
  )
})

function genbutsuIn({ hand, situation }, seats) {
  return safety(hand, situation, { against: seats.map((seat) => 'ESWN'[seat]), tiles: ALL_KINDS }).map(
    ({ tiles, maybePassed = [] }) => ({
      sure: tiles.flatMap((judged) => (judged.class === 'genbutsu' ? judged.tile : [])).sort(),
      maybePassed,
    }),
  )
}

const othersThan = (seat) => SEATS.filter((other) => other !== seat)
const hasAddedKan = (moves) => moves.some(({ type }) => type === 'added-kan')

test('the games have riichi, every call and a discard that kuikae bars', () => {
  const moves = ROUNDS.flatMap(twin.movesOf)
  expect(new Set(moves.map(({ type }) => type)).size).toBe(7)
  expect(moves.filter(({ riichi }) => riichi).length).toBeGreaterThan(5)
  const isBarred = ({ deal, moves, next }) => {
    const hand = twin.handOf(deal, moves, next.seat)
    return moves.at(-1).type === 'chi' && hand.get_dapai().length < hand.get_dapai(false).length
  }
  expect(TURNS.some(isBarred)).toBe(true)
})

test('the table agrees with the twin at every turn, and earlier tables stay as they were', () => {
  for (const round of ROUNDS) {
    const { qipai: deal } = round[0]
    const moves = twin.movesOf(round)
    const hands = deal.shoupai.map((hand) => tilesOf(hand).map(ours))
    const tables = [dealTable({ hands, indicator: ours(deal.baopai), sticks: deal.lizhibang })]
    for (const move of moves) tables.push(applyMove(tables.at(-1), move))
    for (const [at, move] of moves.entries()) {
      if (move.type !== 'discard') continue
      const [table, before] = [tables[at], moves.slice(0, at)]
      expect([table.turn, table.sticks]).toEqual([move.seat, deal.lizhibang + twin.depositsOf(before)])
      for (const seat of SEATS) {
        const { hand, ippatsu } = table.players[seat]
        expect(hand.toSorted()).toEqual(twin.concealedOf(twin.handOf(deal, before, seat)).sort())
        expect(kindsOf(passedTiles(table, seat))).toEqual(twin.passedBy(before, seat))
        expect(ippatsu).toBe(twin.hasIppatsu(before, seat))
      }
    }
  }
})

describe('from the rivers and calls alone', () => {
  test('the legal discards are those that majiang-core allows', () => {
    for (const { deal, moves, next } of TURNS) {
      const { hand, situation } = twin.stateOf(deal, moves)
      const allowed = twin.handOf(deal, moves, next.seat).get_dapai().map(ours)
      expect(kindsOf(discards(hand, situation).map(({ tile }) => tile))).toEqual(kindsOf(allowed))
    }
  })

  test('genbutsu is exact, before a cut and after it', () => {
    for (const { deal, moves, next } of TURNS.filter((turn) => !hasAddedKan(turn.moves))) {
      const state = twin.stateOf(deal, moves)
      const seats = othersThan(next.seat)
      const truth = (made) => seats.map((seat) => ({ sure: twin.genbutsuOf(made, seat), maybePassed: [] }))
      expect(genbutsuIn(state, seats)).toEqual(truth(moves))
      const { end } = play(state.hand, [{ type: next.riichi ? 'riichi' : 'cut', tiles: next.tile }], state.situation)
      expect(genbutsuIn(end, seats)).toEqual(truth([...moves, next]))
    }
  })

  test.each([{}, { calls: 'unmarked' }, { calls: 'gone' }, { hidden: 2 }, { calls: 'gone', hidden: 0 }])(
    'with %j, no tile is called genbutsu that is not, and none that is goes unmentioned',
    (written) => {
      // An unmarked called tile counts twice, which may make five. A riichi tile that is gone leaves no sign here.
      const isPossible = ({ hand, situation }) => checkHand(hand, situation).length === 0
      const losesRiichi = (moves) =>
        written.calls === 'gone' && moves.some((move, at) => move.riichi && moves[at + 1]?.own)
      let [judged, settled] = [0, 0]
      for (const { deal, moves, next } of TURNS.filter((turn, at) => at % 3 === 0 && !losesRiichi(turn.moves))) {
        const state = twin.stateOf(deal, moves, written)
        const seats = othersThan(next.seat).filter((seat) => seat !== written.hidden)
        if (!isPossible(state)) continue
        const shown = moves.filter((move) => move.seat !== written.hidden)
        for (const [index, { sure, maybePassed }] of genbutsuIn(state, seats).entries()) {
          expect(twin.genbutsuOf(moves, seats[index])).toEqual(expect.arrayContaining(sure))
          expect([...sure, ...maybePassed]).toEqual(expect.arrayContaining(twin.genbutsuOf(shown, seats[index])))
          judged++
          if (maybePassed.length === 0) settled++
        }
      }
      expect(judged).toBeGreaterThan(200)
      expect(settled).toBeGreaterThan(judged / 2)
    },
  )
})
