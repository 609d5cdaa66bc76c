// The work that a page's odds take. Searches are counted, and never timed.
import { beforeEach, describe, expect, it, vi } from 'vitest'

/** The searches that ran. With `fake.hands` set, each says that it took so many, so that a small page fills the budget. */
const { searched, fake } = vi.hoisted(() => ({ searched: [], fake: { hands: undefined } }))
vi.mock('../../core/src/odds/rows.ts', async (original) => {
  const { searchRows, ...others } = await original()
  return {
    ...others,
    *searchRows(search, breadth, step) {
      const found = yield* searchRows(search, breadth, step)
      if (search.start.draws === 0) return found
      searched.push({ ...breadth, ...found })
      return { ...found, hands: fake.hands ?? found.hands }
    },
  }
})

let mjt
beforeEach(async () => {
  vi.resetModules()
  mjt = await import('../src/index.ts')
  searched.length = 0
  fake.hands = undefined
}, 60_000)

const NEAR = '123456m789p2399s7z'
const FOUR_AWAY = '1358m247p1469s113z | turn=13'
const TOO_FAR = '147m258p369s12345z | turn=1 | show=odds | alone'
const tagsOf = (bodies) => bodies.map((body) => ({ body, form: 'block' }))
const codesOf = (evaluations) => evaluations.map(({ diagnostics }) => diagnostics.map(({ code }) => code).join())
const deferring = () => new mjt.EvaluationCache({ deferSearches: true })

function prepared(evaluation) {
  for (const steps = mjt.preparation(evaluation); ;) {
    const { done, value } = steps.next()
    if (done) return value
  }
}

describe('nothing is searched twice', () => {
  it('for copies of a tag, however they are spelled, nor to draw what was checked', () => {
    const tags = tagsOf([
      `${NEAR} | turn=5 | show=odds`,
      `${NEAR} | turn=5 | show=odds | detours=0`,
      '123456m789p2399s | draw=7z | turn=5 | seat=S | caption=Look | answer=7z | odds',
      `${NEAR} | turn=5 | cut=7z | show=win-chance | lang=ja`,
    ])
    mjt.renderTags(tags)
    mjt.renderTags(tags)
    expect(searched.map(({ detours, calls }) => `${detours} ${calls}`)).toEqual(['1 true', '0 true'])
  })

  it('for the choices of a tag that discard from one hand', () => {
    const body = `${NEAR} | turn=5 | east-discards=1'z | choices=dama 7z / cut 9s / fold | odds`
    mjt.renderTags(tagsOf([body]))
    expect(searched).toHaveLength(1)
  })

  it('for copies of a refused hand, or the same hand under rules that pay otherwise', () => {
    const bodies = [TOO_FAR, TOO_FAR, `${TOO_FAR} | rules=m-league`, `${TOO_FAR} | seat=E | detours=2`]
    const evaluations = mjt.evaluateTags(tagsOf(bodies))
    expect(codesOf(evaluations)).toEqual(bodies.map(() => 'too-many-hands'))
    expect(searched).toHaveLength(1)
  })

  it('for rules that a player alone never meets', () => {
    mjt.renderTags(
      tagsOf(
        ['', '| honba-points=500 | double-wind-fu=2'].map((rules) => `${NEAR} | turn=5 | show=odds | alone ${rules}`),
      ),
    )
    expect(searched).toHaveLength(1)
  })

  it('when a search is dropped and taken up again', () => {
    const [evaluation] = mjt.evaluateTags(tagsOf(['23557m24679p3588s | turn=9 | show=odds | alone']))
    let restarts = 0
    for (let steps; !((steps = mjt.preparation(evaluation)).next().done || steps.next().done);) restarts++
    const hands = searched.reduce((sum, search) => sum + search.hands, 0)
    // A step is a thousand hands.
    expect([searched.length, restarts > 1, restarts <= hands / 1000]).toEqual([2, true, true])
  })
})

it.each([
  'seat=E',
  'dora=2s',
  'dora-indicator=1s',
  'seen=1s',
  'ura-dora=no',
  'red-fives=no',
  'riichi',
  'alone',
  'honba=1',
  'sticks=1',
  'wall=20',
  'against=W',
  'allow-ippatsu=no',
  "east-discards=1'z",
  'kiriage | dora=9s',
])('a hand with %s has figures of its own', (options) => {
  const plain = `${NEAR} | turn=5 | show=odds ${options.includes('kiriage') ? '| dora=9s' : ''}`
  const [one, other] = mjt.evaluateTags(tagsOf([plain, `${plain} | ${options}`])).map(mjt.toJson)
  expect(other.odds).not.toEqual(one.odds)
})

it('checks marks with no search', () => {
  const bodies = ['show=odds | mark=7z', 'answer=7z | odds | dim=1', 'show=odds | mark=1z']
  const evaluations = mjt.evaluateTags(tagsOf(bodies.map((options) => `${NEAR} | turn=5 | ${options}`)))
  expect([codesOf(evaluations), searched]).toEqual([['', '', 'no-such-tile'], []])
})

it('with deferred searches, evaluates with none, and comes to the same verdicts', () => {
  const tags = tagsOf([
    `${FOUR_AWAY} | show=odds | rules=tenhou,ema-2025`,
    TOO_FAR,
    `${NEAR} | turn=5 | show=odds`,
    '1m',
  ])
  const evaluations = mjt.evaluateTags(tags, {}, deferring())
  expect(searched).toEqual([])
  const settled = evaluations.toReversed().map(prepared).reverse()
  expect(codesOf(settled)).toEqual(['', 'too-many-hands', '', ''])
  expect(settled.map(mjt.toJson)).toEqual(mjt.evaluateTags(tags).map(mjt.toJson))
})

describe("a page's budget of 30,000,000 hands", () => {
  const questions = ['E', 'S', 'W', 'N'].flatMap((seat) =>
    Array.from(
      { length: 17 },
      (_, turn) => `${NEAR} | seat=${seat} | turn=${turn + 1} | detours=0 | show=odds | alone`,
    ),
  )
  const verdicts = (fitting, all) => Array.from({ length: all }, (_, index) => (index < fitting ? '' : 'page-budget'))

  it('holds 68 ordinary problems', () => {
    expect(codesOf(mjt.evaluateTags(tagsOf(questions)))).toEqual(verdicts(68, 68))
  })

  it('takes no search to check a short page', () => {
    mjt.evaluateTags(tagsOf(questions.slice(0, 25)))
    expect(searched).toEqual([])
  })

  it('holds 25 of the largest questions, and refuses new ones after them with no search', () => {
    fake.hands = 1_200_000
    const { tags } = mjt.renderTags(tagsOf([...questions, questions[0], `${NEAR} | show=discards`]))
    expect(codesOf(tags)).toEqual([...verdicts(25, 68), '', ''])
    expect(searched).toHaveLength(25)
  })

  it('gives the same verdicts whatever is cached, and with deferred searches', () => {
    fake.hands = 500_000
    const tags = tagsOf(questions)
    expect(codesOf(mjt.evaluateTags(tags, {}, deferring()).map(prepared))).toEqual(verdicts(60, 68))
    const cache = new mjt.EvaluationCache()
    for (const page of [tags, tags.toReversed(), tags.slice(5), tags]) {
      expect(codesOf(mjt.evaluateTags(page, {}, cache))).toEqual(verdicts(60, page.length))
    }
  })

  it('is used up by four hands that are too far from tenpai', () => {
    const far = [1, 2, 3, 4, 5, 6].map((turn) => TOO_FAR.replace('turn=1', `turn=${turn}`))
    expect(codesOf(mjt.evaluateTags(tagsOf(far)))).toEqual([
      ...Array(4).fill('too-many-hands'),
      'page-budget',
      'page-budget',
    ])
    expect(searched).toHaveLength(4)
  }, 120_000)
})
