import { choices, discards } from '@tilemark/core'
import { describe, expect, test } from 'vitest'
import { KINDS, NARROW_POOLS, deal, nameOf, write } from './support/hands.js'
import { forAll } from './support/property.js'

const steps = (text) =>
  text === 'pass' ? [] : text.split(', ').map((step) => ({ type: step.split(' ')[0], tiles: step.split(' ')[1] }))
const ask = (hand, list, situation) => choices(hand, list.split(' / ').map(steps), situation)
const copiesOf = (tile, { improving }) => improving.find((one) => one.tile === tile).left

const CALLING = '23688m234456p11z'
const READY = '456678m467p33456s'

describe('choices', () => {
  test('a discard leaves what discards says', () => {
    forAll(60, (random) => {
      const hand = write(deal(random, 14, random.pick([KINDS, ...NARROW_POOLS.slice(0, 3)])).map(nameOf))
      const rows = discards(hand)
      const { outcomes } = ask(hand, rows.map(({ tile }) => `cut ${tile}`).join(' / '))
      expect(outcomes.map(({ shanten, improving, furiten }) => [shanten, improving, furiten !== undefined])).toEqual(
        rows.map(({ shanten, improving, furiten }) => [shanten, improving, furiten]),
      )
    })
  })

  test('each has its range, and its last discard with the state before it', () => {
    const { outcomes } = ask(READY, 'cut 4p / riichi, cut 7p / cut 4p, riichi / cut 3s, draw 1z, cut 1z')
    // Pinfu and tanyao on 5p or 8p, and tanyao with sanshoku at 40 fu on 5p.
    expect(outcomes.map(({ range }) => range?.ron)).toEqual([[2000, 2000], [8000, 8000], [3900, 3900], undefined])
    expect(
      outcomes.map(({ cut: { tile, riichi, before } }) => [tile, riichi, before.concealed, before.situation.riichi]),
    ).toEqual([
      ['4p', false, READY, undefined],
      ['7p', true, READY, undefined],
      ['4p', true, READY, undefined],
      ['1z', false, '456678m467p3456s1z', undefined],
    ])
  })

  test.each([
    ['no river', {}, 'E', 1],
    ['the end of a river', { eastDiscards: '9s1z' }, 'E', 1],
    ["the end of another side's river", { westDiscards: '9s1z' }, 'W', 1],
    ['the seat in from', { from: 'N' }, 'N', 1],
    ['a second copy', { eastDiscards: '1z9s' }, 'E', 0],
  ])('a called tile is on show once in every choice: %s', (_, situation, from, left) => {
    const [call, pass] = ask(CALLING, "pon 1'11z, cut 6m / pass", situation).outcomes
    expect(call.calls).toMatchObject([{ tile: '1z', from }])
    expect(copiesOf('1z', pass)).toBe(left)
  })

  test('two calls of one tile share it, and a red five is another tile', () => {
    const left = (list) => copiesOf('5m', ask('3467m23499p5677s', `pass / ${list}`).outcomes[0])
    expect(left("chi 5'34m, cut 7s / chi 5'67m, cut 7s")).toBe(3)
    expect(left("chi 5'34m, cut 7s / chi 0'67m, cut 7s")).toBe(2)
  })

  test('a kan needs no discard', () => {
    const { outcomes } = ask('222678m234p5578s', 'kan 2m / cut 2m', { draw: '2m' })
    // Tanyao on 6s, with 16 fu for the kan or 4 for the triplet.
    expect(outcomes.map(({ range }) => range.ron)).toEqual([
      [0, 1600],
      [0, 1300],
    ])
  })

  test.each([
    [CALLING, "pass / pon 1'11z", {}, 'unfinished-choice'],
    [CALLING, 'pass / cut 6m', {}, 'impossible-step'],
    [CALLING, "pass / pon 1'11z, cut 6m", { seen: '11z' }, 'fifth-copy'],
    [READY, 'cut 4p / pass', {}, 'unfinished-choice'],
    [READY, 'cut 4p / riichi', {}, 'unfinished-choice'],
    [READY, 'cut 4p / riichi 3s', {}, 'impossible-step'],
    [READY, 'riichi 4p / cut 4p, riichi', {}, 'repeated-choice'],
    ['2368p234456s117z', "pass / chi 1'23p, cut 6p", { players: 3 }, 'not-in-sanma'],
  ])('%s refuses the second of %s', (hand, list, situation, code) => {
    expect(ask(hand, list, situation)).toMatchObject({ outcomes: [], diagnostics: [{ code, choice: 1 }] })
  })

  test('a fault of the hand is at no choice', () => {
    expect(ask('11111m', 'pass / pass').diagnostics.map(({ code, choice }) => [code, choice])).toEqual([
      ['fifth-copy', undefined],
    ])
  })
})
