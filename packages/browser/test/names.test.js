import { evaluateTags } from '@tilemark/mjt'
import { expect, test } from 'vitest'
import { PageNames } from '../src/names.ts'

const spotOf = (body) => ({ body, element: { closest: () => null } })
const evaluate = (spots) => evaluateTags(spots.map(({ body }) => ({ body, form: 'block' })))

test('a hand that comes later needs all the hands of its game, and is drawn again with them', () => {
  const bodies = ['id=a | round=E1 | ryuukyoku=E', 'id=b | follows=@a | ryuukyoku=S', '1m | id=other']
  const [first, second, other] = bodies.map(spotOf)
  const names = new PageNames()
  names.remember([first, second, other], evaluate([first, second, other]), {})

  const late = [spotOf('follows=@b | show=standings')]
  expect(names.neededBy(late, evaluate(late))).toEqual([second, first])
  expect([...names.dependentsOf([first]).values()]).toEqual([[second]])
})
