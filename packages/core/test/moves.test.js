import { applyMove, dealTable, moveInPlace } from '@tilemark/core'
import { expect, test } from 'vitest'

const newDeal = () => ({ hands: Array(4).fill(Array(13).fill('0z')), indicator: '9p', sticks: 0 })
const MOVES = [
  { type: 'draw', seat: 0, tile: '5m' },
  { type: 'discard', seat: 0, tile: '5m', tsumogiri: true, riichi: true },
  { type: 'open-kan', seat: 2, from: 0, tile: '5m', own: ['5m', '5m', '0m'] },
  { type: 'indicator', tile: '1z' },
]

test('applyMove leaves its table as it was, even when the next one is moved in place', () => {
  const start = dealTable(newDeal())
  const next = applyMove(start, MOVES[0])
  for (const move of MOVES.slice(1)) moveInPlace(next, move)
  expect(start).toEqual(dealTable(newDeal()))
  expect(next).toMatchObject({ turn: 2, sticks: 1, kans: 1, indicators: ['9p', '1z'] })
  expect(next).toEqual(MOVES.reduce(applyMove, start))
})

test('moveInPlace leaves the deal as it was', () => {
  const deal = newDeal()
  const table = dealTable(deal)
  moveInPlace(table, MOVES[0])
  expect(table.players.map(({ hand }) => hand.length)).toEqual([14, 13, 13, 13])
  expect(deal).toEqual(newDeal())
})
