import { evaluateTags, toJson } from '@tilemark/mjt'
import { expect, it } from 'vitest'
import { answersFor, bodyFor, EXAMPLE, faultOf, standingIn } from '../src/needs/standing.ts'

const needsOf = (seat, standing) => toJson(evaluateTags([{ body: bodyFor(seat, standing), form: 'block' }])[0]).needs

it('asks for a seat with the counters of the form', () => {
  expect(needsOf('S', EXAMPLE).ron).toEqual({ E: 3900, W: 7700, N: 7700 })
  expect(needsOf('S', { ...EXAMPLE, sticks: '2', honba: '' }).ron.W).toBe(5200)
})

it('opens a link, and keeps to what its rules have', () => {
  const standing = standingIn('?rules=tenhou-sanma&round=S4&place=3&E=-500&other=1')
  expect(standing).toEqual({ ...EXAMPLE, rules: 'tenhou-sanma', round: 'S3', place: '2', E: '-500' })
  expect(Object.keys(needsOf('E', standing).ron)).toEqual(['S', 'W'])
})

it('names the field that is not a score yet', () => {
  expect(faultOf(EXAMPLE)).toBeUndefined()
  for (const W of ['', '25', '100 | ron']) expect(faultOf({ ...EXAMPLE, W })).toContain("West's")
  expect(faultOf({ ...EXAMPLE, honba: '-1' })).toContain('honba')
})

it("answers for scores of any total, with the form's sticks", () => {
  for (const changes of [{ W: '47000' }, { rules: 'tenhou-sanma', round: 'S3' }]) {
    for (const html of answersFor({ ...EXAMPLE, ...changes })) expect(html).toMatch(/^<figure(?![^]*mjt-error)/)
  }
  expect(needsOf('S', { ...EXAMPLE, N: '19000' }).ron.W).toBe(7700)
})

it('says when play goes on', () => {
  expect(answersFor(EXAMPLE)[1]).toContain('while nobody has 30,000')
})
