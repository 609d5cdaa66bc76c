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

it("answers for scores of any total, with the form's sticks, and says that the total is wrong", () => {
  for (const [changes, totals] of [
    [{ W: '47000' }, /126,000.*100,000/],
    [{ rules: 'tenhou-sanma', round: 'S3' }, /80,000.*105,000/],
    [{ sticks: '1' }, /101,000.*100,000/],
  ]) {
    const { seats, warning } = answersFor({ ...EXAMPLE, ...changes })
    expect(warning).toMatch(totals)
    for (const { figure } of seats) expect(figure).toMatch(/^<figure(?![^]*mjt-error)/)
  }
  expect(answersFor(EXAMPLE).warning).toBeUndefined()
  expect(needsOf('S', { ...EXAMPLE, N: '19000' }).ron.W).toBe(7700)
})

it('gives the places and the gaps, with a tie settled as the rules say', () => {
  const level = { ...EXAMPLE, E: '30000', S: '30000', W: '15000', N: '25000' }
  const placesUnder = (rules) => answersFor({ ...level, rules }).seats.map(({ seat, place }) => `${seat} ${place}`)
  // South of the last round was the first dealer.
  expect(placesUnder('tenhou')).toEqual(['S 1st', 'E 2nd', 'N 3rd', 'W 4th'])
  expect(placesUnder('m-league')).toEqual(['E tied 1st', 'S tied 1st', 'N 3rd', 'W 4th'])
  expect(answersFor(level).seats[1].gaps).toBe('level with South, 5,000 ahead of North, 15,000 ahead of West')
  expect(answersFor(level).seats[2].gaps).toBe('5,000 behind South, 5,000 behind East, 10,000 ahead of West')
})

it('says when play goes on', () => {
  expect(answersFor(EXAMPLE).seats[1].figure).toContain('while nobody has 30,000')
})
