import { RULESETS, checkHand, discards, judgeKan, parseHand, score, shanten, ukeire, waits } from '@tilemark/core'
import { describe, expect, test } from 'vitest'
import { KINDS, NARROW_POOLS, WINDS, completeGroups, deal, kindOf, nameOf, randomWin } from './support/hands.js'
import { write, writeMeld } from './support/hands.js'
import { MAJIANG_RULESETS, majiangWin, ourValue, scoreWithMajiang, theirValue } from './support/majiang.js'
import { forAll } from './support/property.js'
import { slowKanRefusal, slowShanten, without } from './support/slow.js'

const anyPool = (random) => (random.chance(0.4) ? KINDS : random.pick(NARROW_POOLS))
const add = (a, b) => a + b
const textOf = (kinds) => write(kinds.map(nameOf))

describe('a score', () => {
  test('agrees with majiang-core', () => {
    const found = new Set()
    forAll(4000, (random) => {
      const win = randomWin(random, anyPool(random))
      win.situation.rules = random.pick(MAJIANG_RULESETS)
      const ours = score(win.hand, win.situation)
      const theirs = scoreWithMajiang(majiangWin(win))
      expect(ourValue(ours), JSON.stringify(win)).toEqual(theirValue(theirs))
      if (ours.outcome !== 'win') return
      // It makes a player liable whenever the melds allow it; we do only when told who.
      if (!theirs.hupai.some(({ baojia }) => baojia)) expect(ours.deltas).toEqual(theirs.fenpei)
      expect(Object.values(ours.yaku).reduce(add)).toBe(ours.yakuman || ours.han)
      const fu = ours.fuItems.map((item) => item.fu).reduce(add, 0)
      expect(ours.fu).toBe(fu === 25 ? 25 : Math.ceil(fu / 10) * 10)
      for (const id of Object.keys(ours.yaku)) found.add(id)
    })
    expect(found.size).toBeGreaterThan(40)
  })

  test('moves points between seats and makes none, but for the sticks', () => {
    const withoutCharacters = KINDS.slice(9)
    let wins = 0
    forAll(3000, (random) => {
      const rules = random.pick(Object.keys(RULESETS))
      const { players } = RULESETS[rules]
      const { hand, situation } = randomWin(random, players === 3 ? withoutCharacters : anyPool(random))
      const pao = random.pick(WINDS.filter((wind) => wind !== situation.seat))
      const result = score(hand, { ...situation, rules, pao, tsumoLoss: random.chance(0.5) })
      if (result.outcome !== 'win') return
      wins++
      expect(result.deltas).toHaveLength(players)
      expect(result.deltas.reduce(add)).toBe(1000 * (situation.sticks ?? 0))
      expect(result.deltas[WINDS.indexOf(situation.seat)]).toBe(result.total)
    })
    expect(wins).toBeGreaterThan(1500)
  })

  test('never depends on the order of the tiles or melds', () => {
    forAll(1500, (random) => {
      const { hand, situation } = randomWin(random, anyPool(random))
      const melds = random.shuffle(hand.split(' ').slice(1))
      const shuffled = [write(random.shuffle(parseHand(hand).concealed)), ...melds].join(' ')
      const value = (text) => {
        const { outcome, han, fu, yaku, deltas, wait } = score(text, situation)
        return { outcome, han, fu, yaku, deltas, wait }
      }
      expect(value(shuffled)).toEqual(value(hand))
    })
  })

  test('is plain data, and the same for a string and a parsed hand', () => {
    forAll(500, (random) => {
      const { hand, situation } = randomWin(random, anyPool(random))
      const result = score(hand, situation)
      expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result)
      expect(score(parseHand(hand), situation)).toStrictEqual(result)
    })
  })
})

/** A hand of any size, at times with melds that use up its own tiles, or for three players. */
function randomHand(random, remainder) {
  const sanma = random.chance(0.2)
  const pool = sanma ? [0, 8, ...random.pick([KINDS.slice(9), KINDS.slice(24, 29)])] : anyPool(random)
  const sets = random.chance(0.5) ? 4 : random.below(5)
  const melds = completeGroups(random, pool)
    .filter((kinds) => kinds.length > 2 && !(sanma && kinds[0] !== kinds[1]))
    .slice(0, random.chance(0.8) ? 4 - sets : 0)
  const wall = without(deal(random, 136, pool), melds.flat())
  const kinds = random.shuffle(wall).slice(0, 3 * sets + remainder)
  const text = [textOf(kinds), ...melds.map((meld) => writeMeld(random, meld, true))].join(' ')
  const removed = sanma ? KINDS.slice(1, 8).flatMap((kind) => [kind, kind, kind, kind]) : []
  return { text, kinds, gone: [...melds.flat(), ...removed], situation: sanma ? { players: 3 } : undefined }
}

describe('the fast analysis', () => {
  test('finds the shanten of a search through every complete hand', () => {
    forAll(300, (random) => {
      const { text, kinds, gone, situation } = randomHand(random, random.pick([1, 2]))
      expect(shanten(parseHand(text), situation), text).toBe(slowShanten(kinds, gone))
    })
  })

  test('finds the improving tiles and waits that drawing each tile finds', () => {
    forAll(600, (random) => {
      const { text, kinds, gone, situation } = randomHand(random, 1)
      const hand = parseHand(text)
      const now = shanten(hand, situation)
      const improving = KINDS.map(nameOf)
        .map((tile) => ({ tile, left: 4 - [...kinds, ...gone].filter((kind) => kind === kindOf(tile)).length }))
        .filter(({ tile, left }) => left > 0 && shanten(hand, { ...situation, draw: tile }) < now)
      expect(ukeire(hand, situation), text).toEqual(improving)
      expect(waits(hand, situation), text).toMatchObject(now === 0 ? improving : [])
    })
  })

  test('gives each discard the shanten and improving tiles of the hand that it leaves', () => {
    forAll(200, (random) => {
      const kinds = deal(random, 14, anyPool(random))
      const options = discards(textOf(kinds))
      expect(options).toHaveLength(new Set(kinds).size)
      for (const { tile, shanten: after, improving } of options) {
        const rest = textOf(without(kinds, [kindOf(tile)]))
        expect([after, improving]).toEqual([shanten(rest), ukeire(rest, { discards: tile })])
      }
    })
  })

  test('judges a kan in riichi by the words of the rule', () => {
    const verdicts = new Set()
    forAll(800, (random) => {
      const groups = completeGroups(random, random.pick(NARROW_POOLS.slice(0, 3)))
      const kinds = random.shuffle(groups.flatMap((group) => group.slice(0, 3))).slice(1)
      const rules = { kanInRiichi: random.pick(['waits', 'readings']), fifthCopyInKan: random.chance(0.5) }
      for (const kind of KINDS.filter((one) => kinds.filter((other) => other === one).length === 3)) {
        const situation = { ...rules, riichi: true, kan: nameOf(kind) }
        const { reason } = judgeKan(textOf(kinds), situation)
        expect(reason, `${textOf(kinds)} ${JSON.stringify(situation)}`).toBe(slowKanRefusal(kinds, kind, rules))
        verdicts.add(reason)
      }
    })
    expect(verdicts).toEqual(new Set([undefined, 'changes-waits', 'changes-reading']))
  })
})

test('melds with no spaces between them are split as they were written, or reported', () => {
  let same = 0
  forAll(1500, (random) => {
    const { hand } = randomWin(random, anyPool(random))
    const joined = write([hand.replaceAll(' ', '')])
    const [problem] = checkHand(joined)
    if (problem) return expect(problem.code, joined).toBe('ambiguous-melds')
    const meldsOf = (text) => parseHand(text).melds.map(({ type, tiles }) => ({ type, tiles }))
    expect(meldsOf(joined), joined).toEqual(meldsOf(hand))
    same++
  })
  expect(same).toBeGreaterThan(1450)
})
