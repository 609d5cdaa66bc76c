import { needs } from '@tilemark/core'
import { expect, test } from 'vitest'

const CLOSE = { scores: [24000, 27000, 26000, 23000], seat: 'S', round: 'S', roundNumber: 4 }
const pointsOf = ({ ron, tsumo }) => [tsumo, ...Object.values(ron)].map((need) => need?.points ?? null)

test('the leader stays first with any win, but needs 30,000 to end the game', () => {
  const found = needs(CLOSE)
  expect([pointsOf(found), found.playsOn]).toEqual([[1100, 1000, 1000, 1000], 'below-target'])
  // 3,000 are missing. Just below them lie 700/1,300 and 2,600; next come 800/1,600 and 3,200.
  expect(pointsOf(found.toEnd)).toEqual([3200, 3200, 3200, 3200])
})

test('honba and sticks count toward the target, and exactly 30,000 is enough', () => {
  expect(needs({ ...CLOSE, scores: [23000, 27000, 26000, 23000], sticks: 1 }).toEnd.ron.W.points).toBe(2000)
  expect(needs({ ...CLOSE, honba: 2 }).toEnd.ron.W.points).toBe(2600)
})

test.each([
  ['no round is stated', { round: undefined, roundNumber: undefined }, 'below-target'],
  ['the round has no number', { roundNumber: undefined }, 'below-target'],
  ['the West round is under way', { round: 'W', roundNumber: 3 }, 'below-target'],
  ['the West round is at its end', { round: 'W' }, undefined],
  ['the rules have no target', { rules: 'm-league' }, undefined],
  ['it is South 3', { roundNumber: 3 }, 'hands-left'],
  ['it is East 4', { round: 'E' }, 'hands-left'],
  ['it is East 4 of an East game', { round: 'E', lastRound: 'east' }, 'below-target'],
  ['it is South 4 of an East game', { lastRound: 'east' }, undefined],
  ['the dealer wins', { seat: 'E' }, 'dealer-trails'],
  ['a dealer far ahead wins', { seat: 'E', scores: [40000, 20000, 20000, 20000] }, undefined],
  [
    'that dealer may not stop',
    { seat: 'E', scores: [40000, 20000, 20000, 20000], rules: 'wrc-2025' },
    'dealer-repeats',
  ],
  ['three play to 40,000', { rules: 'tenhou-sanma', roundNumber: 3, scores: [34000, 36000, 35000] }, 'below-target'],
])('when %s', (_, changes, playsOn) => {
  expect(needs({ ...CLOSE, ...changes }).playsOn).toBe(playsOn)
})

test('a dealer ends the game only from first place', () => {
  const found = needs({ ...CLOSE, seat: 'E', scores: [28000, 35000, 20000, 17000] }, 2)
  // The last dealer loses a tie, and 7,000 behind lies between 6,800 and 7,700.
  expect([found.ron.W.anyWin, found.toEnd.ron.W.points]).toEqual([true, 7700])
})

test('a score below 0 ends the game, and 0 does not', () => {
  const table = { ...CLOSE, roundNumber: 1, scores: [30000, 48000, 20000, 2000] }
  expect(needs(table).toEnd.ron.N.points).toBe(2300)
  expect(needs({ ...table, bust: false }).toEnd.ron.N).toBeNull()
})

test('a dearer direct hit may take the only player with 30,000 below it', () => {
  const found = needs({ ...CLOSE, scores: [31000, 26000, 22000, 21000] }, 2)
  expect(found.playsOn).toBe('below-target')
  expect(found.toEnd.ron.E).toMatchObject({ points: 1000, anyWin: false })
  expect(found.toEnd.ron.W).toMatchObject({ points: 1000, anyWin: true })
})
