import { checkHand, furiten, play, score } from '@tilemark/core'
import { describe, expect, test } from 'vitest'
import { deal, kindOf, nameOf, write } from './support/hands.js'
import { forAll } from './support/property.js'
import { without } from './support/slow.js'

const stepsOf = (text) => text.split(', ').map((step) => ({ type: step.split(' ')[0], tiles: step.split(' ')[1] }))
const endOf = (hand, text, situation) => play(hand, stepsOf(text), situation).end

const ONE_AWAY = '1239m406p78s1155z'
const TENPAI = '123m456p78s11122z'

describe('steps', () => {
  test('move tiles from the wall to the hand to the river, and count the turns', () => {
    const { start, states } = play(TENPAI, stepsOf('cut 8s, draw 0s'), { draw: '7s', discards: '9p', turn: 2 })
    expect(start.concealed).toBe('123m456p778s11122z')
    expect(states).toEqual([
      {
        hand: '123m456p77s11122z',
        concealed: '123m456p77s11122z',
        river: ['9p', '8s'],
        situation: { discards: '9p8s', turn: 3 },
        tile: '8s',
      },
      {
        hand: '123m456p77s11122z',
        concealed: '123m456p077s11122z',
        river: ['9p', '8s'],
        situation: { discards: '9p8s', turn: 3, draw: '0s' },
        tile: '0s',
      },
    ])
  })

  test('make a hand furiten', () => {
    const { hand, situation } = endOf(TENPAI, 'draw 9s, cut 9s')
    expect(furiten(hand, situation)).toEqual({ kind: 'discard', tiles: ['9s'] })
  })

  test.each([
    ["chi 9'78s", "1239m406p1155z 9'78s"],
    ["pon 55'5z, cut 9m", "123m406p78s11z 55'5z"],
    ["pon 55'5z, cut 9m, draw 5z, kan 5z", '123m406p78s11z 55"5z'],
    [`pon 55'5z, cut 9m, draw 5z, kan 55"5z, draw 1m, cut 1m`, '123m406p78s11z 55"5z'],
    ["draw 1z, cut 9m, kan 1'111z", "123m406p78s55z 1'111z"],
    ['draw 1z, cut 9m, draw 1z, kan 0z11z0z', '123m406p78s55z 0110z'],
    ['draw 2p, cut 5p', '1239m246p78s1155z'],
  ])('%s leaves %s', (steps, hand) => {
    const end = endOf(ONE_AWAY, steps)
    expect(end.hand).toBe(hand)
    expect(checkHand(end.hand, end.situation)).toEqual([])
  })

  test('keep a red five in sight in a kan', () => {
    expect(endOf('123m0555p78s11122z', 'kan 5p').hand).toBe('123m78s11122z 0z05p0z')
    expect(endOf("123m78s11122z 55'5p", 'draw 0p, kan 5p').hand).toBe('123m78s11122z 50"5p')
  })

  test.each(['riichi 9m', 'riichi, cut 9m', 'cut 9m, riichi'])('%s turns that discard sideways', (steps) => {
    expect(endOf(ONE_AWAY, steps, { draw: '1z' }).situation).toEqual({ riichi: true, discards: "9'm" })
  })

  test('declare a stated riichi with the next discard, if the hand was not tenpai before', () => {
    expect(endOf(ONE_AWAY, 'cut 9m', { draw: '1z', riichi: true }).situation.discards).toBe("9'm")
  })

  test('leave the win and its circumstances to the end', () => {
    const { hand, situation } = endOf(ONE_AWAY, 'draw 1z, riichi 9m, draw 6s', { tsumo: true, ippatsu: true })
    expect(score(hand, situation).yaku).toEqual({
      riichi: 1,
      ippatsu: 1,
      'menzen-tsumo': 1,
      'round-wind': 1,
      'aka-dora': 1,
    })
    const { end } = play('123m456p78s11122z6s', [], { ron: true })
    expect(score(end.hand, end.situation).wait).toBe('ryanmen')
  })

  test('agree with adding to a list and taking from it', () => {
    forAll(100, (random) => {
      const wall = random.shuffle(deal(random, 136))
      let kinds = wall.splice(0, 13)
      const hand = write(kinds.map(nameOf))
      const steps = wall.slice(0, 6).flatMap((drawn) => {
        const cut = random.pick([...kinds, drawn])
        kinds = without([...kinds, drawn], [cut])
        return stepsOf(`draw ${nameOf(drawn)}, cut ${nameOf(cut)}`)
      })
      const { end } = play(hand, steps)
      expect(end.hand).toBe(write(kinds.sort((a, b) => a - b).map(nameOf)))
      expect(end.river.map(kindOf)).toEqual(
        steps.filter(({ type }) => type === 'cut').map(({ tiles }) => kindOf(tiles)),
      )
    })
  })
})

test.each([
  [ONE_AWAY, 'cut 9m', {}, 'no tile to spare'],
  [ONE_AWAY, 'draw 1p, draw 2p', {}, 'has a tile to discard'],
  [ONE_AWAY, 'draw 1p, cut 2p', {}, 'no 2p to cut'],
  [ONE_AWAY, 'draw 1z, cut 1z, draw 1z', { seen: '1z' }, 'five of 1z'],
  [ONE_AWAY, 'draw 12p', {}, 'one tile'],
  [ONE_AWAY, 'draw', {}, 'Name the tile'],
  [ONE_AWAY, 'jump 1p', {}, 'A step is one of'],
  [ONE_AWAY, 'draw 1p, riichi 1p', {}, 'needs tenpai'],
  [ONE_AWAY, 'riichi', {}, 'needs tenpai'],
  [ONE_AWAY, "pon 5'55z, riichi 9m", {}, 'closed hand'],
  [ONE_AWAY, 'pon 555z', {}, 'as it will lie'],
  [ONE_AWAY, "chi 5'55z", {}, 'as it will lie'],
  [ONE_AWAY, "pon 9'99m", {}, 'too few 9m'],
  [ONE_AWAY, "chi 3'45p", {}, 'It has 0p'],
  [ONE_AWAY, "draw 1p, pon 5'55z", {}, 'has a tile to discard'],
  [ONE_AWAY, 'draw 1z, kan 1z', {}, 'too few 1z'],
  [ONE_AWAY, 'draw 1z, kan 1"11z', {}, 'no pon of 1z'],
  [TENPAI, 'kan 1z', {}, 'after a draw'],
  [TENPAI, "kan 1'111z, pon 2'22z", {}, 'replacement tile'],
  [TENPAI, 'draw 7s, cut 8s', { riichi: true }, 'only the drawn tile'],
  [TENPAI, "riichi, pon 2'22z", {}, 'cannot call'],
  [TENPAI, 'riichi, riichi', {}, 'already'],
  ['123m456p6667s777z', 'riichi, draw 6s, kan 6s', {}, 'changes the waits'],
  ['123m1111p78s3322z', "pon 2'22z, kan 1p", {}, 'No kan can follow'],
  ['111m456p78s11122z', "chi 6'78s", { rules: 'tenhou-sanma' }, 'no chi'],
])('%s cannot %s', (hand, text, situation, message) => {
  const steps = stepsOf(text)
  const { states, end, diagnostics } = play(hand, steps, situation)
  expect(diagnostics).toMatchObject([{ step: steps.length - 1, message: expect.stringContaining(message) }])
  expect([states.length, end]).toEqual([steps.length - 1, undefined])
})

test('a fault before the steps keeps its own place', () => {
  expect(play(TENPAI, stepsOf('draw 1m'), { seen: '11z' }).diagnostics).toMatchObject([{ field: 'seen' }])
})
