import { describe, expect, it } from 'vitest'
import { suggestClaims } from '../src/index.ts'
import { codes, evaluate, inline, json, page, text } from './support.js'

const H = '34678m234p55789s'
const faultsOf = (body) => evaluate(body).diagnostics.map(({ severity, code }) => `${severity} ${code}`)
const messageOf = (body) => evaluate(body).diagnostics[0].message
const cutsOf = (body) => json(`${body} | show=discards`).discards.map(({ tile }) => tile)

describe('steps move the whole table', () => {
  const RIICHI = `${H} | draw=1p | seat=W | east-discards=19m4'z`
  const QUIET = `${H} | draw=1p | seat=W | south-discards=19m4z | south-passed=3m | against=S`

  it.each([
    [`${RIICHI} | play=cut 5s, draw 1z | genbutsu=5s`, []],
    [`${RIICHI} | play=cut 5s, draw 1z, cut 1z, draw 2z | genbutsu=5s1z | suji=28s`, []],
    [`${RIICHI} | genbutsu=5s`, ['false-claim']],
    [`${QUIET} | genbutsu=3m`, []],
    [`${QUIET} | play=cut 5s | genbutsu=3m5s`, []],
    [`${QUIET} | play=cut 5s, draw 1z | genbutsu=3m`, ['false-claim']],
    [`${QUIET} | play=cut 5s, draw 1z | genbutsu=5s`, ['false-claim']],
    // A pon from North skips South, and one from South doesn't.
    [`${QUIET} | play=cut 1p, pon 555's | genbutsu=3m1p5s`, []],
    [`${QUIET} | play=cut 1p, pon 5'55s | genbutsu=3m`, ['false-claim']],
    [`${QUIET} | play=cut 1p, pon 5'55s | genbutsu=5s`, []],
  ])('%s', (body, expected) => expect(codes(evaluate(body))).toEqual(expected))

  it('go on from a name', () => {
    const [, later] = page([`${QUIET} | id=a`, '@a | play=cut 5s, draw 1z | genbutsu=3m'])
    expect(codes(later)).toEqual(['false-claim'])
  })

  it('end a temporary furiten, and the passed tile stays seen', () => {
    const body = `${H} | passed=5m | play=draw 1z, cut 1z`
    expect(json(`${body} | ron=2m`).score.points).toBe(1000)
    expect(json(`${body} | show=acceptance`).acceptance.tiles).toBe(7)
    expect(json(`${body} | riichi | ron=2m`).noWin).toBe('furiten')
    expect(json(`${H} | passed=5m | play=draw 1z, riichi 1z | ron=2m`).score.points).toBe(2000)
  })

  it('end ippatsu, and make a win after a kan a rinshan', () => {
    const declared = `${H} | draw=1p | ippatsu | play=riichi 1p`
    expect(json(`${declared} | ron=2m`).score.points).toBe(3900)
    expect(json(`${declared}, draw 2m | tsumo`).score.yaku.ippatsu).toBe(1)
    expect(codes(evaluate(`${declared}, draw 1z, cut 1z | ron=2m`))).toEqual(['conflict'])
    const kan = '34678m222p55789s | play=draw 2p, kan 2p'
    expect(json(`${kan}, draw 2m | tsumo`).score.yaku.rinshan).toBe(1)
    expect(codes(evaluate(`${kan}, draw 1z, cut 1z, draw 2m | tsumo | rinshan`))).toEqual(['conflict'])
    expect(codes(evaluate(`${kan} | ron=2m`))).toEqual(['conflict'])
  })

  it('take a called tile from its river', () => {
    const called = (river) => `2234m234p55789s7z | east-discards=${river} | play=chi 2'34m, cut 7z`
    // The hand waits on 2m and 5s, and shows three of one and two of the other.
    expect(json(`${called('19m2m')} | show=acceptance`).acceptance.tiles).toBe(3)
    expect(json(`${called('2m19m')} | show=acceptance`).acceptance.tiles).toBe(2)
    expect(text(`${called('19m2m')} | show=waits`)).toMatch(/taken by a call/i)
    expect(codes(evaluate(`${called('19m')} | against=E | genbutsu=2m`))).toEqual([])
  })

  it('pay the stick of a riichi', () => {
    const declared = `${H} | draw=1p | play=riichi 1p | round=S4 | scores=25000, 25000, 25000, 25000`
    expect(json(`${declared} | ryuukyoku=S`).placement.scores).toEqual([24000, 27000, 24000, 24000])
    expect(json(`${declared} | ron=2m | from=W`).placement.scores).toEqual([25000, 27000, 23000, 25000])
  })
})

describe('only what may be cut is a discard', () => {
  const SWAP = "456m234p67s99s777z | play=chi 7'56m"

  it('after a call', () => {
    expect(cutsOf(SWAP)).not.toContain('4m')
    expect(cutsOf("4m234p67s99s777z 7'56m | after-call")).not.toContain('4m')
    expect(cutsOf(`${SWAP} | kuikae=yes`)[0]).toBe('4m')
    expect(cutsOf("456m234p67s99s777z | play=chi 5'46m")).not.toContain('5m')
    expect(cutsOf("456m234p67s99s777z | play=pon 7'77z")).not.toContain('7z')
    expect(cutsOf("789m134p67s99s777z | play=chi 7'89m")).toContain('1p')
    expect(codes(evaluate(`${SWAP} | widest=4m | show=discards`))).toEqual(['false-claim'])
  })

  it.each([`${SWAP}, cut 4m`, `${SWAP} | answer=4m`, `${SWAP} | show=discards | only=4m`, "4456m | play=chi 7'56m"])(
    '%s names kuikae',
    (body) => expect(messageOf(body)).toMatch(/kuikae=yes/),
  )

  it('in odds too, where riichi goes with this discard', () => {
    const rowsOf = (body) => json(`${body} | turn=12 | detours=0 | show=odds`).odds.map(({ tile }) => tile)
    expect(rowsOf(`${SWAP} | kuikae=yes`)).toEqual(['4m'])
    expect(rowsOf(SWAP)).not.toContain('4m')
    expect(rowsOf(SWAP)).toContain('9s')
    expect(rowsOf('123m456p78913s55z | riichi | draw=4s').sort()).toEqual(['1s', '4s'])
    expect(rowsOf("123m456p78913s55z | riichi | discards=9'm | draw=4s")).toEqual(['4s'])
    expect(rowsOf('123m456p78913s55z | play=draw 9m, riichi 9m, draw 0p')).toEqual(['0p'])
  })

  it('in riichi', () => {
    expect(cutsOf('123m456p78913s55z | riichi | draw=4s')).toEqual(['4s'])
    expect(cutsOf('123m456p78913s55z | play=riichi, draw 0s')).toEqual(['0s'])
    expect(codes(evaluate('123m456p78913s55z | riichi | draw=4s | show=discards | only=1s'))).toEqual([
      'impossible-step',
    ])
    // With no draw named, riichi goes with this discard.
    expect(cutsOf('123m456p789134s55z | riichi')).toEqual(['1s', '4s'])
  })
})

describe('the order of discards', () => {
  const RIVERS = "east-discards=1z9'p2z | south-discards=4z1s9m | west-discards=3z1p7p | discards=6z7z"
  const TABLE = `2349m3457p556789s | seat=N | ${RIVERS}`
  const UNCLEAR = "2349m3457p556789s | seat=N | east-discards=1z9'p2z | south-discards=4z1s9m5z5z3z"

  it.each([
    [`${TABLE} | genbutsu=9m17p1s7z`, []],
    [`${TABLE} | genbutsu=4z`, ['false-claim']],
    [`${TABLE} | genbutsu=6z`, ['false-claim']],
    [`${TABLE} | east-passed=2m | genbutsu=29m`, []],
    [`${TABLE} | against=S | genbutsu=7p`, []],
    [`${TABLE} | against=S | genbutsu=1p`, ['false-claim']],
    [`${TABLE} | against=S | south-passed=none | genbutsu=7p`, ['false-claim']],
    [`${UNCLEAR} | genbutsu=9m`, ['unknown-order']],
    [`${UNCLEAR} | suji=6m`, ['false-claim']],
    [`${UNCLEAR} | suji=4s`, ['false-claim']],
    [`${UNCLEAR} | genbutsu=9p | suji=6p`, ['false-claim']],
    [`${UNCLEAR} | genbutsu=9p`, []],
    [`${UNCLEAR} | east-passed=9m | genbutsu=9m`, []],
    [`${UNCLEAR} | east-passed=none | genbutsu=9m`, ['false-claim']],
    [`${TABLE} | turn=12 | genbutsu=9m`, ['unknown-order']],
  ])('%s', (body, expected) => expect(codes(evaluate(body))).toEqual(expected))

  it('follows a call that skips a seat', () => {
    // East 1z, South 5z, North calls it and cuts 6z, East declares, and West's first discard comes after that.
    const rivers = "east-discards=1z9'p | south-discards=5z1s | south-called=1 | west-discards=9m | discards=6z"
    expect(codes(evaluate(`2349m3457p556s 55'5z | seat=N | ${rivers} | genbutsu=9m1s`))).toEqual([])
    expect(codes(evaluate(`2349m3457p556s 55'5z | seat=N | ${rivers} | genbutsu=6z`))).toEqual(['false-claim'])
  })

  it('allows for a riichi tile that was called, and is gone from its river', () => {
    const rivers =
      "east-discards=1z2'z | south-melds=2'34s | south-discards=4z1s9m | west-discards=3z1p7p | discards=6z7z"
    expect(codes(evaluate(`2349m3457p556789s | seat=N | ${rivers} | genbutsu=9m2s`))).toEqual([])
    expect(codes(evaluate(`2349m3457p556789s | seat=N | ${rivers} | genbutsu=1p`))).toEqual(['unknown-order'])
  })

  it('is said to be unknown in the view, and the error asks for passed=', () => {
    expect(text(`${UNCLEAR} | show=safety`)).toMatch(/don’t settle the order/)
    expect(text(`${TABLE} | show=safety`)).not.toMatch(/don’t settle the order/)
    expect(json(`${UNCLEAR} | show=safety`).maybePassed.E).toContain('9m')
    expect(messageOf(`${UNCLEAR} | genbutsu=9m`)).toMatch(/east-passed=none/)
  })

  describe('makes furiten', () => {
    const OTHERS = 'east-discards=1z9p2z | west-discards=3z5m | north-discards=4z1s'

    it.each([
      [`discards=6z7z | ${OTHERS.replace('2z', '')} | ron=2m | from=E`, 'furiten'],
      [`discards=6z7z | ${OTHERS.replace('2z', '2m')} | ron=2m`, 'furiten'],
      [`discards=6z7z1p | ${OTHERS} | ron=2m | from=W`, undefined],
      [`riichi | discards=6z7'z1p | ${OTHERS} | ron=2m | from=W`, 'furiten'],
      [`riichi | discards=6z7z1'p | ${OTHERS} | ron=2m | from=W`, undefined],
      ['discards=6z7z | east-discards=1z9p | west-discards=3z5m | north-discards=4z | ron=5m | from=W', undefined],
      ['discards=6z7z | east-discards=1z9p | west-discards=3z5m | north-discards=4z | ron=5m', undefined],
      ["discards=6z | east-discards=1z | west-melds=2'13m | west-discards=3z | ron=5m", 'furiten'],
    ])('%s', (options, noWin) => expect(json(`${H} | ${options}`).noWin).toBe(noWin))

    it('or says that it may', () => {
      const body = `${H} | riichi | discards=6z7z1p | ${OTHERS} | ron=2m | from=W`
      expect(text(body)).toMatch(/furiten if it let this go/)
      expect(inline(body)).toMatch(/may be furiten/)
      expect(json(body).maybeFuriten).toEqual(['5m'])
      expect(suggestClaims(evaluate(body))).toEqual([])
      for (const claim of ['expect=2,000', 'expect=furiten', 'expect=not furiten']) {
        expect(codes(evaluate(`${body} | ${claim}`))).toEqual(['unknown-order'])
      }
      expect(codes(evaluate(`${body} | waits=25m`))).toEqual([])
      expect(codes(evaluate(`${body} | expect=8,000`))).toEqual(['false-claim'])
      expect(codes(evaluate(`${body} | passed=none | expect=2,000`))).toEqual([])
    })
  })
})

describe('the player sees no other hand', () => {
  const HANDS = 'east-hand=222m111999p1119s | west-hand=5m333444666777z | north-hand=1111999m22255z8p'

  it('so it makes no wall, and takes no copy', () => {
    expect(codes(evaluate(`${H} | east-discards=1'z | north-hand=8888p | no-chance=9p`))).toEqual(['false-claim'])
    expect(json(`${H} | north-hand=2222m | show=acceptance`).acceptance).toEqual({ kinds: 2, tiles: 8 })
    expect(json(`${H} | riichi | ura-indicator=2m | show=acceptance`).acceptance.tiles).toBe(8)
    expect(codes(evaluate(`${H} | north-hand=3333m`))).toEqual(['fifth-copy'])
  })

  it('and the copies in the wall are a second figure', () => {
    expect(json(`${H} | ${HANDS} | show=acceptance`).acceptance).toEqual({ kinds: 2, tiles: 8, inWall: 4 })
    expect(json(`${H} | ${HANDS} | show=waits`).waits).toMatchObject([
      { left: 4, inWall: 1 },
      { left: 4, inWall: 3 },
    ])
    expect(text(`${H} | ${HANDS} | show=waits`)).toContain('8 tiles, 4 in the wall')
    expect(text(`${H} | ${HANDS} | draw=1z | show=discards`)).toContain('4 in the wall')
  })

  it('and a passed tile that lies in a river is one copy', () => {
    expect(json(`${H} | passed=5m | east-discards=5m | show=acceptance`).acceptance.tiles).toBe(7)
  })
})

describe('statements that cannot both hold', () => {
  const WIN = `${H} | ron=2m | riichi`
  const LAST = 'round=S4 | scores=26500, 24000, 25000, 23500'

  it('a dora that is named and indicated is one dora', () => {
    expect(json(`${WIN} | dora=5s | dora-indicator=4s`)).toMatchObject({ score: { points: 7700 }, diagnostics: [] })
    expect(json(`${WIN} | ura=5s | ura-indicator=4s`).score.points).toBe(7700)
    expect(json(`${WIN} | dora=55s | dora-indicator=44s`).score.points).toBe(12000)
  })

  it('the sticks that the scores lack are on the table', () => {
    expect(json(`${WIN} | from=W | ${LAST}`).placement).toEqual({ scores: [26500, 27000, 23000, 23500], place: 1 })
    expect(text(`${WIN} | from=W | ${LAST}`)).toMatch(/1 riichi stick/)
  })

  it.each([
    ['13678m234p55789s1z | cut=3m | ryuukyoku=S | scores=25000, 25000, 25000, 25000', 'error conflict'],
    [`${H} | riichi | ryuukyoku=E | ${LAST}`, 'error conflict'],
    [`east-discards=1'z | ryuukyoku=none | ${LAST}`, 'error conflict'],
    [`west-hand=147m258p369s1234z | ryuukyoku=W | ${LAST}`, 'error conflict'],
    [`${H} | ryuukyoku=E | ${LAST}`, 'warning conflict'],
    [`${H} | ron=2m | discards=9'p`, 'error contradiction'],
    [`${H} | discards=9'p | show=waits`, 'error contradiction'],
    [`${H} | discards=9'p | show=shanten`, 'warning contradiction'],
    [`${H} | tsumo=2m | dealer | tenhou | turn=7`, 'error contradiction'],
    [`${H} | tsumo=2m | chiihou | west-discards=1z`, 'error contradiction'],
    [`${H} | tsumo=2m | chiihou | west-melds=1'11z | east-discards=1z`, 'error contradiction'],
    [`${H} | ron=2m | double-riichi | discards=1z9'p`, 'error contradiction'],
    [`${WIN} | ippatsu | discards=9'p1z`, 'error contradiction'],
    [`${H} | tsumo=2m | haitei | turn=3`, 'error contradiction'],
    [
      `${WIN} | ippatsu | from=N | discards=9'p | west-discards=1z | west-called=1 | north-melds=1'11z`,
      'error contradiction',
    ],
    [`${H} | draw=1p | play=riichi 1p | scores=40000, 500, 30000, 29500`, 'error impossible-step'],
    [`${H} | turn=2 | discards=1234z | show=tiles`, 'warning contradiction'],
    [`${WIN} | dora-indicator=1z | ura-indicator=4s2z`, 'error too-many-indicators'],
    [`${WIN} | dora-indicator=123456z`, 'error too-many-indicators'],
    [`${WIN} | dora=5s | dora-indicator=1z`, 'warning dora-without-indicator'],
    ['34678m234p00789s | ron=2m', 'error too-many-red-fives'],
    ['34678m234p00789s | draw=1z | turn=9 | show=odds', 'error too-many-red-fives'],
    ['34678m234p00789s | show=waits', 'error too-many-red-fives'],
    ['34678m234p00789s | show=shanten', 'warning too-many-red-fives'],
    [`${H} | ron=2m | from=W | round=S4 | scores=36000, 30000, 30000, 30000`, 'error score-total'],
    ['show=needs | round=S4 | scores=36000, 30000, 30000, 30000', 'error score-total'],
    ['show=none | round=S4 | scores=36000, 30000, 30000, 30000 | expect=2nd', 'error score-total'],
    ['show=table | scores=36000, 30000, 30000, 30000', 'warning score-total'],
    [`${WIN} | from=W | ${LAST} | sticks=0`, 'error score-total'],
    [`${H} | riichi | ryuukyoku=S | scores=25000, 25000, 25000, 25000`, 'error unpaid-riichi'],
    [`${H} | ron=2m | from=W | east-discards=1'z | scores=25000, 25000, 25000, 25000`, 'error unpaid-riichi'],
  ])('%s is an %s', (body, fault) => expect(faultsOf(body)).toEqual([fault]))

  it.each([
    `${H} | tsumo=2m | chiihou | turn=1 | east-discards=1z`,
    `${WIN} | ura-indicator=4s2z`,
    `${WIN} | ippatsu | from=W | discards=9'p | east-discards=1z9m | east-called=1 | north-melds=111'z | north-discards=2z`,
    `${WIN} | dora=5s | dora-indicator=1z | kans=1`,
    `${WIN} | from=W | scores=25000, 25000, 25000, 25000`,
    `${WIN} | discards=9'p | compare=riichi`,
    `${H} | ron=2m | from=E | east-discards=2'm | scores=25000, 25000, 25000, 25000`,
    `${H} | ron=2m | from=W | scores=30000, 30000, 30000, 30000`,
    `${H} | ron=2m | from=W | scores=27000, 27000, 27000, 27000 | start-points=27000`,
    "show=table | east-discards=1'z | scores=25000, 25000, 25000, 25000",
  ])('%s can', (body) =>
    expect(evaluate(body).diagnostics.filter(({ code }) => !/unused|ignored/.test(code))).toEqual([]),
  )

  it('a name can take its riichi back', () => {
    const [, quiet] = page([`${WIN} | discards=9'p | id=a`, '@a | riichi=no | expect=1,000'])
    expect(codes(quiet)).toEqual([])
  })
})
