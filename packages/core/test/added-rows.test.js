// The tables of yaku and of fields have no ceiling: with forty rows ahead of ours, every row still does its work.
import { checkHand, score } from '@tilemark/core'
import { expect, test, vi } from 'vitest'

const NUMBERS = vi.hoisted(() => Array.from({ length: 40 }, (_, number) => number))

vi.mock('../src/situation/fields.ts', async (original) => {
  const fields = await original()
  const added = NUMBERS.map((number) => [`local${number}`, (setting, value) => (setting[`local${number}`] = value)])
  const FIELDS = { ...Object.fromEntries(added), ...fields.FIELDS }
  return { ...fields, FIELDS }
})

vi.mock('../src/scoring/yaku.ts', async (original) => {
  const { ORDINARY, YAKUMAN, ...rest } = await original()
  const added = (value) =>
    NUMBERS.map((n) => ({ id: `${value}-${n}`, closed: 1, open: 1, test: (f) => f.setting[`local${n}`] === value }))
  return { ...rest, ORDINARY: [...added('han'), ...ORDINARY], YAKUMAN: [...added('limit'), ...YAKUMAN] }
})

const HAND = '234m567m345p67s88s'

test.each(NUMBERS)('added field %i gives its yaku and no other', (number) => {
  const win = score(HAND, { ron: '5s', riichi: true, [`local${number}`]: 'han' })
  expect(win.yaku).toEqual({ [`han-${number}`]: 1, riichi: 1, pinfu: 1, tanyao: 1 })
  expect(win.points).toBe(7700)
  expect(score(HAND, { ron: '5s', [`local${number}`]: 'limit' }).yaku).toEqual({ [`limit-${number}`]: 1 })
})

test('the last rows of the tables still count', () => {
  expect(score(HAND, { ron: '5s', renhou: true, rules: 'ema-2016' }).yaku).toEqual({ renhou: 5 })
  expect(score(HAND, { tsumo: '5s', chiihou: true }).yaku).toEqual({ chiihou: 1 })
  expect(score(HAND, { ron: '5s', passed: '8s' }).outcome).toBe('furiten')
  expect(checkHand(HAND, { ippatsu: true })).toMatchObject([{ code: 'conflict', field: 'ippatsu' }])
})
