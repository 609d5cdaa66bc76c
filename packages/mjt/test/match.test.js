import { writeNames } from '@tilemark/core'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { EvaluationCache, evaluateTags, findTags, readSettings, renderEvaluations } from '../src/index.ts'
import { toHtml, toJson, toSentence, toSvg, toText } from '../src/index.ts'
import { applyFix, codes, evaluate, json, marks, page, text, visible } from './support.js'

const NAMES = 'names=Crane, Fox, Owl, Tiger'
const FIRST = `round=E1 | ${NAMES}`
const HAND = '234m22567p34678s'
const WIN = 'seat=Fox | from=Owl | value=mangan'

/** Each body follows the one before it, and the first has the `setup`. */
const chain = (bodies, setup = FIRST) =>
  bodies.map((body, index) => [body, `id=h${index}`, index ? `follows=@h${index - 1}` : setup].join(' | '))
const game = (bodies, setup) => page(chain(bodies, setup))

/** What the hand after these gets, from its round on. */
function after(bodies, setup) {
  const all = game([...bodies, ''], setup)
  expect(all.flatMap(({ diagnostics }) => diagnostics)).toEqual([])
  const { standalone, names } = all.at(-1)
  return `${names?.[0]}: ${standalone.slice(standalone.indexOf('round=')).replaceAll(' | ', ' ')}`
}

describe('the next hand', () => {
  it.each([
    [[WIN], 'Fox: round=E2 scores=33000, 17000, 25000, 25000'],
    [
      [`${HAND} | ron=5s | riichi | seat=Crane | from=Tiger`],
      'Crane: round=E1 honba=1 scores=30800, 25000, 25000, 19200',
    ],
    [
      [`${HAND} | ron=5s | in-riichi=Fox, Tiger | seat=Fox | from=Tiger`],
      'Fox: round=E2 scores=29900, 25000, 20100, 25000',
    ],
    // Crane's riichi has passed, and Tiger's deals in.
    [
      [`${HAND} | ron=5s | seat=Fox | from=Tiger | east-discards=1'z9m | north-discards=5's`],
      'Fox: round=E2 scores=28000, 25000, 23000, 24000',
    ],
    [['ryuukyoku=Fox | in-riichi=Fox'], 'Fox: round=E2 honba=1 sticks=1 scores=27000, 24000, 24000, 24000'],
    [['ryuukyoku=Fox | in-riichi=Fox', WIN], 'Fox: round=E2 honba=2 scores=40300, 11700, 24000, 24000'],
    [['ryuukyoku=九種九牌'], 'Crane: round=E1 honba=1 scores=25000, 25000, 25000, 25000'],
    [['ryuukyoku=four riichi'], 'Crane: round=E1 honba=1 sticks=4 scores=24000, 24000, 24000, 24000'],
    [['nagashi=Owl | ryuukyoku=Crane'], 'Crane: round=E1 honba=1 scores=21000, 23000, 33000, 23000'],
    [['seat=Fox | from=Owl | pao=Tiger | value=daisangen'], 'Fox: round=E2 scores=57000, 9000, 9000, 25000'],
    [
      [
        'ryuukyoku=Crane',
        'seat=Tiger | from=Owl | in-riichi=Crane | value=mangan',
        'double-ron | seat=Crane | value=riichi, pinfu',
      ],
      'Crane: round=E1 honba=2 scores=29900, 24000, 12800, 33300',
    ],
  ])('follows %j', (bodies, expected) => expect(after(bodies)).toBe(expected))

  it('gives each winner the honba and their own stick under EMA rules', () => {
    const bodies = [
      'ryuukyoku=abortive',
      'seat=Tiger | from=Owl | value=mangan',
      'double-ron | seat=Fox | value=riichi, pinfu',
    ]
    const setup = `rules=ema-2025 | abortive-draws=yes | ${FIRST}`
    expect(after(bodies, setup)).toBe('Fox: round=E2 scores=32300, 19400, 38300, 30000')
  })

  it('follows three players, a later start, and a first tag that says no more than its win', () => {
    const three = 'rules=tenhou-sanma | round=E1 | names=Crane, Fox, Owl'
    expect(after(['seat=Owl | tsumo | value=mangan'], three)).toBe('Fox: round=E2 scores=33000, 41000, 31000')
    const later = `${NAMES} | round=E4-1 | scores=24000, 25000, 24000, 25000 | in-riichi=Crane`
    expect(after([WIN], later)).toBe('Fox: round=S1 scores=35300, 15700, 25000, 24000')
    expect(after(['from=W | value=riichi, pinfu'], '')).toBe('undefined: round=E2 scores=27000, 23000, 25000, 25000')
  })

  it('follows a hand that is written move by move', () => {
    const dealt = `east-hand=19m19p19s1234567z | south-hand=${HAND} | west-hand=111m333p999s1122z | north-hand=555m888p111s3344z`
    const all = page([
      `id=a | ${FIRST} | ${dealt} | dora-indicator=7z | moves=E 5s, S ron`,
      'follows=@a | round=E2 | scores=27000, 25000, 25000, 23000',
      '@a | at=Crane 1 | show=shanten | shanten=0',
    ])
    expect(all.map(codes)).toEqual([[], [], []])
  })

  it.each([
    ['round=E3', 'round=E2'],
    ['honba=0', 'honba=1'],
    ['sticks=0', 'sticks=1'],
    ['scores=24000, 27000, 24000, 24000', 'scores=27000, 24000, 24000, 24000'],
    ['names=Crane, Fox, Owl, Tiger', 'names=Fox, Owl, Tiger, Crane'],
    ['rules=m-league', 'rules=tenhou'],
    ['kiriage=yes', 'kiriage=no'],
    ['uma=10-30', 'uma=20,10,-10,-20'],
  ])('refuses %s, where %s is true', (stated, truth) => {
    const next = (body) => game(['ryuukyoku=Fox | in-riichi=Fox', body])[1]
    expect(marks(next(stated))).toEqual([['false-claim', stated]])
    expect(next(stated).diagnostics[0].message).toContain(truth)
    expect(next(truth).diagnostics).toEqual([])
  })

  it('takes scores as at the deal or after its riichi, and mends them as they were meant', () => {
    const next = (scores) => game([WIN, `ryuukyoku=Fox | in-riichi=Fox | scores=${scores}`])[1]
    expect(['33000, 17000, 25000, 25000', '32000, 17000, 25000, 25000'].map(next).flatMap(codes)).toEqual([])
    expect(applyFix(next('25000, 33000, 17000, 25000'))).toContain('scores=33000, 17000, 25000, 25000')
  })

  it('has a body that stands alone', () => {
    const second = game(['ryuukyoku=Fox | in-riichi=Fox', `${WIN} | in-riichi=Tiger`])[1]
    expect(json(second.standalone)).toEqual(JSON.parse(JSON.stringify(toJson(second))))
  })

  it('stays in its game by @name, unless it states a table of its own', () => {
    const all = page([...chain(['ryuukyoku=Fox', WIN]), '@h1 | from=Tiger | show=standings', '@h1 | honba=3'])
    expect(all.flatMap(codes)).toEqual([])
    expect(toJson(all[2]).standings.scores).toEqual([40300, 24000, 11700, 24000])
    expect(toJson(all[3]).score.total).toBe(12900)
  })
})

describe('a broken game', () => {
  const REST = ['ryuukyoku=none', 'seat=Fox | tsumo | value=mangan', 'show=standings | result=1, 2, 3, 4']
  const UNCHECKED = [['unchecked-hand'], ['unchecked-hand']]

  it.each([
    [`${WIN} | expect=1,000`, 'false-claim'],
    ['seat=Bear | from=Owl | value=mangan', 'unknown-player'],
    ['seat=Fox | from=Owl | value=pinfu, toitoi', 'no-such-win'],
    ['chombo=Fox', 'not-in-rules'],
    ['nagashi=Fox', 'conflict'],
    ['ryuukyoku=Fox | in-riichi=Owl', 'conflict'],
  ])('has one error for %s, and a warning on each later hand', (body, code) => {
    const all = game([body, ...REST])
    expect(all.map(codes)).toEqual([[code], ['unchecked-hand'], ...UNCHECKED])
    expect(visible(renderEvaluations(all).tags[3].element)).toContain('@h0 has an error')
  })

  it.each([
    [`${HAND} | seat=Fox | show=waits`, 'how its hand ended'],
    ['seat=Fox | value=mangan', 'who dealt in'],
    ['from=Owl | value=mangan', 'who won'],
    [`${HAND} | seat=Fox | ron=1z | from=Owl`, 'is no win'],
    [`${WIN} | rules=tenhou, m-league`, 'several rulesets'],
  ])('says what %s lacks at the tag that follows it', (body, message) => {
    const all = game([body, ...REST])
    expect(all.map(codes)).toEqual([[], ['no-ending'], ...UNCHECKED])
    expect(all[1].diagnostics[0].message).toContain(message)
  })

  it.each([
    ['round=E3', 'Give it scores='],
    ['scores=26000, 25000, 25000, 24000', 'Give it a round'],
  ])("doesn't guess how a game stood at %s", (setup, message) => {
    expect(game(['from=W | value=mangan', ''], setup)[1].diagnostics[0].message).toContain(message)
  })

  it('warns in a tag that reuses an unchecked hand', () => {
    const all = page([...chain([`${WIN} | expect=1,000`, WIN]), '@h1 | seat=Tiger | expect=1,000'])
    expect(all.map(codes)).toEqual([['false-claim'], ...UNCHECKED])
  })

  it('has one error for an unknown name, or a cycle', () => {
    const unknown = game(REST, 'follows=@h9')
    expect(unknown.map(codes)).toEqual([['unknown-name'], ...UNCHECKED])
    expect(marks(unknown[0])).toEqual([['unknown-name', '@h9']])
    expect(game(REST, 'follows=@h2').flatMap(codes).sort()).toEqual(['name-cycle', 'unchecked-hand', 'unchecked-hand'])
    expect(page(['id=a | follows=@b', '@a | id=b']).flatMap(codes)).toContain('name-cycle')
  })

  it('lets several tags show the next hand, and warns where two would be it', () => {
    const next = [
      `${HAND} | follows=@h0 | seat=Fox | show=waits`,
      `follows=@h0 | ${WIN}`,
      `id=b | follows=@h0 | ${WIN}`,
    ]
    const all = page([...chain([WIN]), ...next, `id=c | follows=@h0 | ${WIN}`])
    expect(all.map(codes)).toEqual([[], [], [], [], ['forked-game']])
  })

  it.each([
    [WIN, 'double-ron | seat=Tiger | value=mangan', 'Swap'],
    [WIN, 'double-ron | seat=Fox | value=mangan', 'already'],
    ['seat=Tiger | from=Owl | value=mangan', 'double-ron | seat=Fox | value=riichi, pinfu', 'in-riichi='],
    ['seat=Tiger | from=Owl | value=mangan', 'double-ron | seat=Fox | from=Crane | value=mangan', 'from=W'],
    ['seat=Tiger | from=Owl | value=mangan | rules=m-league', 'double-ron | seat=Fox | value=mangan', 'multiple-ron='],
    ['ryuukyoku=none', 'double-ron | seat=Fox | value=mangan', "didn't end in a ron"],
  ])('refuses %s with %s', (first, second, message) => {
    expect(game([first, second])[1].diagnostics.map((found) => found.message)).toEqual([
      expect.stringContaining(message),
    ])
  })

  it('refuses a hand after the end, but not a second winner of the last discard', () => {
    const bust = 'seat=Tiger | from=Owl | value=yakuman'
    expect(game([bust, WIN]).map(codes)).toEqual([[], ['game-over']])
    expect(game([bust, 'double-ron | seat=Fox | value=mangan', 'result=-15, 13, -65, 67']).flatMap(codes)).toEqual([])
  })
})

describe('a long game', () => {
  const again = (count) => chain([...Array(count).fill('chombo=E'), ''], 'rules=m-league | round=E1')

  it('may be written backwards, and is too long only to list', () => {
    const all = page([...again(1000).reverse(), 'follows=@h999 | show=standings'])
    expect(all.flatMap(codes)).toEqual(['too-many-hands'])
    expect(all[0].standalone).toContain('round=E1')
  }, 60_000)

  it('is checked again only from the hand that changed', () => {
    const cache = new EvaluationCache()
    const run = (middle) => {
      const bodies = [...chain(['ryuukyoku=none', middle, 'ryuukyoku=none']), '@h2 | show=standings']
      return evaluateTags(
        bodies.map((body) => ({ body, form: 'block' })),
        {},
        cache,
      )
    }
    const first = run('ryuukyoku=none')
    expect(run('ryuukyoku=none').map((one, index) => one === first[index])).toEqual([true, true, true, true])
    const changed = run('ryuukyoku=Owl')
    expect(changed.map((one, index) => one === first[index])).toEqual([true, false, false, false])
    expect(toJson(changed[3]).standings.scores).toEqual([28000, 24000, 24000, 24000])
  })
})

describe('names', () => {
  const seatOf = (names, seat) => {
    const found = evaluate(`names=${names} | seat=${seat} | value=mangan`)
    return codes(found).join() || /seat=(.)/.exec(found.standalone)[1]
  }

  it.each([
    ['Crane, Fox, Owl, Tiger', 'ＯＷＬ', 'W'],
    ['白 鶴、狐、梟、虎', '白鶴', 'E'],
    ['Crane, "Fox, II.", Owl, Tiger', '“Fox, II.”', 'S'],
    ['Crane, Fox, Owl, "E"', '"E"', 'N'],
    ['Crane, Fox, Owl, "E"', 'E', 'E'],
    ['Crane, 西, Owl, Tiger', '「西」', 'S'],
    ['Crane, 西, Owl, Tiger', '西', 'ambiguous-seat'],
    ['Crane, Fox, Owl, E', 'Crane', 'bad-names'],
    ['Crane, Fox, Owl, crane', 'Fox', 'bad-names'],
    ['Crane, Fox, Owl', 'Fox', 'bad-names'],
    ['Crane, Fox, , Tiger', 'Fox', 'bad-names'],
    ['Crane, Fox, Owl, Tiger expect=1000', 'Fox', 'stray-option'],
    [`Crane, Fox, Owl, ${'x'.repeat(41)}`, 'Fox', 'bad-names'],
  ])('among %s, seat=%s is %s', (names, seat, expected) => expect(seatOf(names, seat)).toBe(expected))

  it('are read whole in a list of seats', () => {
    const drawn = (list) => evaluate(`round=E1 | names=Ewe, Red Fox, News, Tiger | ryuukyoku=${list}`)
    expect(drawn('Ewe, red fox').standalone).toContain('ryuukyoku=E,S')
    expect(drawn('Tiger and Ewe').standalone).toContain('ryuukyoku=N,E')
    expect(codes(evaluate('round=E1 | ryuukyoku=「東、南」'))).toEqual([])
    expect(applyFix(drawn('New'))).toContain('ryuukyoku=News')
  })

  it.each([
    [`${HAND} | seat=Fox | east-discards=1'z`, 'Fox'],
    [`${HAND} | seat=Fox | east-discards=1z | against=Crane | show=safety`, 'Against Crane'],
    [`${HAND} | seat=Fox | discards=1z | show=river`, 'South: Fox'],
    ["19m4z2p8s3'm77p | seat=Owl | show=river", 'West: Owl'],
    [`${HAND} | seat=Fox | tsumo=5s`, 'Owl, Tiger, each'],
    ['seat=Fox | round=S4 | scores=33000, 26000, 21000, 20000 | show=needs', 'from Crane'],
    [`${WIN} | lang=ja`, '放銃：Owl'],
    [`${WIN} | lang=zh-Hans`, '放铳：Owl'],
  ])('show in %s', (body, words) => expect(text(`${body} | ${NAMES}`)).toContain(words))

  it('stay text in a page and an image', () => {
    const found = evaluate(`${HAND} | round=E1 | names=<i>&, Fox, Owl, Tiger | east-discards=1z`)
    for (const output of [toHtml(renderEvaluations([found]).tags[0].element), toSvg(found, { full: true })]) {
      expect(output).toMatch(/>&(?:lt|#x3C|#60);i/)
      expect(output.replace(/"[^"]*"/g, '')).not.toContain('<i>')
    }
  })

  it('come back as they were written, whatever they hold', () => {
    const hard = [
      'E',
      'a|b',
      'x>>y',
      '}}',
      '100%41',
      '"q"',
      'a;b｜c',
      '*_`[x]`_*',
      '「n」',
      'a, b、c',
      'k=v',
      '\\',
      '»',
    ]
    const name = fc.oneof(fc.constantFrom(...hard, ''), fc.string({ unit: 'binary', maxLength: 45 }))
    const property = fc.property(fc.array(name, { minLength: 4, maxLength: 4 }), (names) => {
      const source = `<<#mjt: round=E1 | names=${writeNames(names)} | ryuukyoku=E>>`
      const [{ bodyStart, bodyEnd, end }] = findTags(source)
      const found = evaluate(source.slice(bodyStart, bodyEnd))
      expect([end, found.diagnostics]).toEqual([source.length, []])
      names.forEach(
        (one, seat) => hard.includes(one) && names.indexOf(one) === seat && expect(found.names[seat]).toBe(one),
      )
    })
    fc.assert(property, { numRuns: 150 })
  })
})

describe('standings', () => {
  const SCORES = 'rules=m-league | round=S4 | scores=23000, 16000, 35300, 24700'

  it('need only the scores', () => {
    expect(json(`show=standings | ${SCORES}`).standings).toEqual({
      scores: [23000, 16000, 36300, 24700],
      points: [-17, -44, 56.3, 4.7],
    })
    expect(toSentence(evaluate(`show=standings | ${SCORES} | ${NAMES}`))).toBe(
      'Owl +56.3, Tiger +4.7, Crane −17.0, Fox −44.0',
    )
    expect(codes(evaluate('show=standings'))).toEqual(['view-misfit'])
  })

  it('are claimed by result=', () => {
    expect(codes(evaluate(`${SCORES} | result=▲17.0pt、▲44.0pt、＋56.3pt、+4.7pt`))).toEqual([])
    expect(applyFix(evaluate(`${SCORES} | result=-17, -44, 55.3, 4.7`))).toContain('result=-17.0, -44.0, +56.3, +4.7')
    expect(codes(evaluate(`${SCORES} | result=+56.3`))).toEqual(['unreadable-claim'])
    expect(codes(evaluate(`${HAND} | result=1, 2, 3, 4`))).toEqual(['nothing-to-check'])
  })

  it('go from the first dealer once the game is over, with its chombo and its hands', () => {
    const setup = `rules=m-league | bust=yes | ${FIRST}`
    const bodies = [WIN, 'chombo=Tiger | in-riichi=Crane', 'seat=Crane | from=Owl | value=sanbaiman', '']
    const last = game(bodies, setup).at(-1)
    expect(toJson(last).standings).toEqual({ scores: [49000, 33000, -7000, 25000], points: [69, 13, -67, -35] })
    const lines = toText(last).replace(/ +/g, ' ')
    expect(lines).toContain('Tiger has −20.0 for chombo.')
    expect(lines).toContain(
      ' Hand Crane Fox Tiger Owl\n E1 – +8,000 – −8,000\n ron 25,000 33,000 25,000 17,000\n E2 – – – –',
    )
    expect(lines).not.toContain('not over')
    expect(last.standalone).toContain('follows=@h2')
    expect(toText(game([WIN, 'show=standings'])[1])).toContain('not over')
  })

  it('take the uma from a tag or the settings', () => {
    const scores = 'show=standings | scores=40000, 30000, 20000, 10000'
    expect(json(`${scores} | uma=10-30`).standings.points).toEqual([60, 10, -20, -50])
    expect(json(scores, readSettings({ uma: [15, 5, -5, -15] }).settings).standings.points).toEqual([45, 5, -15, -35])
    expect(codes(evaluate(`${scores} | uma=50, 10, -10, -30`))).toEqual(['bad-value'])
  })
})

describe('value= with yaku', () => {
  it.each([
    ['riichi, ippatsu, chiitoitsu', '4 han 25 fu 6,400'],
    ['メンタンピン一発ツモ赤', 'haneman 3,000/6,000'],
    ['立直・ツモ・ドラ1 30符', '1,000/2,000'],
    ['立直、平和、断幺九、宝牌2', 'mangan'],
    ['riichi, dora 3', '4 han mangan'],
    ['tanyao, dora 3, mangan', '8,000'],
    ['tanyao, dora 3 | rules=m-league', '8,000'],
    ['open honitsu, yakuhai, 30 fu', '3 han 3,900'],
    ['honitsu, chun, closed', '4 han 8,000'],
    ['riichi, chinitsu, dora 7, 数え役満', '14 han 32,000'],
    ['riichi, chinitsu, dora 6, yakuman', '32,000'],
    ['chinitsu | tsumo', '5 han'],
    ['ダブ東 30符 | dealer', '2,900'],
    ['tanyao, 北 2, 30 fu | rules=tenhou-sanma', '3,900'],
    ['riichi, suuankou tanki | rules=mahjong-soul', 'double yakuman'],
  ])('%s is %s', (value, claim) => expect(evaluate(`value=${value} | expect=${claim}`).diagnostics).toEqual([]))

  it.each([
    ['honitsu, chun, dora 3', '"closed" or "open"'],
    ['tanyao, dora 3', 'depend on the fu'],
    ['riichi, pinfu | tsumo', 'lacks the yaku tsumo'],
    ['riichi, tsumo, pinfu | from=W', 'cannot go with tsumo'],
    ['riichi, 30 fu', 'only with pinfu'],
    ['chiitoitsu, 30 fu', 'have 25 fu'],
    ['riichi, dora 2, haneman', 'are 3 han'],
    ['riichi, ippatsu, pinfu | rules=jpml-a', 'no ippatsu'],
    ['西, 30符', 'Check seat='],
    ['pinfu | in-riichi=S', 'is in riichi'],
    ['riichi, pinfo', 'Did you mean "pinfu"?'],
    ['riichi, pinfu, 2000', 'expect='],
  ])('refuses %s', (value, message) => {
    expect(evaluate(`value=${value}`).diagnostics.map((found) => found.message)).toEqual([
      expect.stringContaining(message),
    ])
  })

  it('makes a player liable only for the yakuman that they fed', () => {
    const { score } = json('value=daisangen, tsuuiisou | tsumo | pao=W | rules=m-league')
    expect(score.deltas).toEqual([-16000, 64000, -40000, -8000])
  })
})
