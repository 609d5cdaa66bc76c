import { toJson } from '@tilemark/mjt'
import { expect, it } from 'vitest'
import { comparableTiles, toggleCompared } from '../src/calculator/state/compare.ts'
import { optionOf, withOption } from '../src/calculator/state/draft.ts'
import { GOALS, setGoal } from '../src/calculator/state/goal.ts'
import { Session } from '../src/calculator/state/session.ts'

const NEAR = '23488m23406p247s | seat=S | round=E'

function opened(body) {
  const session = new Session()
  session.open(body)
  return session
}

const aim = (session, goal) => session.edit((form) => setGoal(form, goal))
const toggle = (session, tile) => session.look((form) => toggleCompared(form, tile))
const resultOf = (session) => toJson(session.answer.value.result)

it('offers each goal as the notation gives it back', () => {
  for (const [goal] of Object.values(GOALS).flat()) expect(optionOf('toward', goal).value).toBe(goal)
})

it('leaves the waits for a view that knows the goal, and goes back without one', () => {
  const session = opened(`${NEAR} | show=waits`)
  aim(session, 'good wait')
  expect(session.linked.value).toBe(`${NEAR} | toward=good wait | show=acceptance`)
  expect(resultOf(session).improving).toBe('3s')
  aim(session, '')
  expect(session.linked.value).toBe(`${NEAR} | show=waits`)
})

it('keeps the goal through a correction, with no error on the way', () => {
  const session = opened(`${NEAR} | toward=sanshoku | show=acceptance`)
  for (let taken = 0; taken < 3; taken++) {
    session.takeOut('concealed', 0)
    expect(session.answer.value.problems).toEqual([])
  }
  for (const tile of ['2m', '3m', '4m']) session.tap(tile)
  expect(resultOf(session).improving).toBe('47p3s')
})

it('says why a goal is refused, and keeps it to be changed', () => {
  const session = opened('147m258p369s1234z')
  aim(session, 'mangan')
  expect(session.answer.value.problems.map(({ code }) => code)).toEqual(['goal-too-far'])
  expect(session.body.value).toContain('toward=mangan')
})

it('compares the tapped discards in order, beside typed choices, for as long as the tiles stay', () => {
  const session = opened('234678m46p55678s | draw=7p | seat=S | round=E | choices=riichi 4p')
  const rows = () => resultOf(session).choices.map(({ choice }) => choice)
  for (const tile of ['7p', '4p', '5s', '4p']) toggle(session, tile)
  expect(rows()).toEqual(['riichi 4p', 'cut 7p', 'cut 5s'])
  session.edit((form) => withOption(form, 'dora', '5s'))
  expect(rows()).toHaveLength(3)
  session.takeOut('concealed', 0)
  expect(session.now.value.dropped).toEqual(['choices'])
})

it('compares the discards of a hand that could win, and offers only legal ones', () => {
  const session = opened('234678m46p55678s | tsumo=5p | seat=S | round=E | show=discards')
  toggle(session, '2m')
  expect(resultOf(session).choices).toHaveLength(1)
  toggle(session, '2m')
  expect(resultOf(session).discards.length).toBeGreaterThan(1)
  expect(comparableTiles(opened('234678m46p55678s | draw=1z | riichi').draft.value)).toEqual(['1z'])
})

it('gives compared discards their odds, at the turn that the rivers show', () => {
  const session = opened("23467m23p23488s55z | east-discards=19m3z8p2s4z7z1p6'p | choices=cut 5z / fold | odds")
  expect(session.answer.value.problems).toEqual([])
  expect(session.answer.value.result.standalone).toContain('turn=9')
  expect(resultOf(session).choices.map(({ odds }) => odds.plan)).toEqual(['quiet', 'fold'])
})
