import { describe, expect, it } from 'vitest'
import { evaluateTags, toJson, toText } from '../src/index.ts'
import { WORKING } from '../src/evaluate/types.ts'
import { evaluate, marks, page } from './support.js'

const DEAL = [
  ...['east-hand=123m456p789s1122z', 'south-hand=234m567p3455s777z', 'west-hand=19m19p19s3344556z'],
  ...['north-hand=667788m223388p1s', 'dora-indicator=9m', 'round=E1', 'scores=25000, 25000, 25000, 25000'],
].join(' | ')
const MOVES = 'E 5m, S 9p, W 4s 6z, N 9s riichi, E 4m, S 8s, W 2m, N 7s, E 2s, S ron'
const HAND = `${DEAL} | moves=${MOVES}`

const about = (body, hand = HAND) => page([`${hand} | id=h`, `@h | ${body}`])[1]
const fence = (body) => evaluateTags([{ body, form: 'fence' }])[0]

describe('a whole hand', () => {
  it('has its win and the scores after it checked', () => {
    // 1,300 from East, and North's stick.
    expect(marks(evaluate(`${HAND} | expect=1 han 40 fu | yaku=chun | after=23700, 27300, 25000, 24000`))).toEqual([])
    expect(marks(evaluate(`${HAND} | expect=2,600`))).toEqual([['false-claim', '2,600']])
    expect(marks(about('seat=W | after=23700, 27300, 25000, 24000'))).toEqual([])
  })

  it('has the claims of a second winner in a tag for that seat', () => {
    const hand = `${DEAL.replace('88p1s', '88p2s')} | moves=E 2s, S ron, N ron | after=20500, 26300, 25000, 28200`
    expect(page([`${hand} | id=h | expect=1,300`, '@h | seat=N | show=none | expect=3,200']).flatMap(marks)).toEqual([])
  })

  it("gives a double ron's honba and sticks to the first winner alone, from either seat", () => {
    const deal = DEAL.replace('88p1s', '88p2s').replace('scores=25000', 'honba=1 | sticks=1 | scores=24000')
    const [first, second] = ['S', 'N'].map((seat) =>
      toJson(about(`seat=${seat} | show=score`, `${deal} | moves=E 2s, S ron, N ron`)),
    )
    expect([first.score.total, second.score.total]).toEqual([2600, 3200])
    for (const one of [first, second])
      expect(one).toMatchObject({ diagnostics: [], placement: { scores: [19200, 27600, 25000, 28200] } })
  })

  it('ends with no stick for a riichi that dealt in, from any seat', () => {
    const hand = `${DEAL} | moves=E 2s riichi, S ron`
    expect(marks(about('at=end | seat=W | after=23700, 26300, 25000, 25000', hand))).toEqual([])
  })

  it('marks the move that is impossible, and says under which rules', () => {
    expect(marks(evaluate(`${DEAL} | moves=E 5m, S 9p 1z, W 4s`))).toEqual([['not-in-hand', 'S 9p 1z']])
    const [{ message }] = evaluate(
      `${DEAL} | rules=tenhou, m-league | moves=E 5m, S 9p, W 4s nine terminals`,
    ).diagnostics
    expect(message).toMatch(/^Under m-league/)
  })

  it('runs on over the lines of a fence, up to the next option', () => {
    const lines = `${DEAL.replaceAll(' | ', '\n')}\nmoves=\nE 5m, S 9p\n\nW: 4s 6z, N 9s riichi,\r\nE 2s\nS ron\nnumerals\nexpect=1,300`
    expect(marks(fence(lines))).toEqual([])
    expect(marks(evaluate(`${fence(lines).standalone} | expect=1,300`))).toEqual([])
    expect(marks(fence(lines.replace('E 2s', 'E 2s 3s')))).toEqual([['not-in-hand', 'E 2s 3s']])
    expect(marks(fence(lines.replace('S ron', 'ryuukyoku')))).toEqual([['impossible-ending', 'ryuukyoku']])
  })

  it.each([
    '東 5m、南 9p、西 ツモ4s 打6z、北 9s リーチ、東家 2s ツモ切り、南 ロン',
    '东 5m，南 9p，西 摸4s 打6z，北 9s 立直，东 2s，南 荣和',
  ])('is read in %s', (moves) =>
    expect(marks(evaluate(`${DEAL} | moves=${moves} | after=23700, 27300, 25000, 24000`))).toEqual([]),
  )

  it.each(['ron=3s', 'riichi', 'discards=1m', "east-melds=1'11z", 'dora=1m', 'value=mangan', 'cut=2m'])(
    'leaves no room for %s',
    (option) => expect(marks(evaluate(`${HAND} | ${option}`))).toEqual([['conflict', option]]),
  )

  it('runs on over semicolons too, and warns of ura indicators that no win turns over', () => {
    expect(marks(evaluate(`${DEAL} | moves=E 2s; S ron; expect=1,300`))).toEqual([])
    expect(evaluate(`${HAND} | ura-indicator=1m`).diagnostics).toMatchObject([{ severity: 'warning' }])
  })

  it('has no tiles of its own, and at= needs it', () => {
    expect(marks(evaluate(`123m | ${HAND}`))).toEqual([['conflict', '123m']])
    expect(marks(evaluate('123m | at=S7'))).toEqual([['conflict', 'at=S7']])
  })

  it('is played once for all the tags that name it', () => {
    const [first, ...others] = page([`${HAND} | id=h`, '@h | at=S2', '@h | at=end | seat=W']).map(
      (evaluation) => evaluation[WORKING].result.answers[0].position.replay.events,
    )
    for (const events of others) expect(events).toBe(first)
  })
})

describe('at=', () => {
  const TYPED = [
    '234m567p3455s777z | draw=8s | round=E1 | seat=S | turn=2 | sticks=1 | scores=25000, 25000, 25000, 24000',
    'dora-indicator=9m | discards=9p | tsumogiri=1 | east-discards=54m | east-tsumogiri=1,2 | west-discards=6z',
    "north-discards=9's | north-tsumogiri=1 | north-passed=4m",
  ].join(' | ')

  it.each(['show=table', 'show=safety', 'show=problem', 'play=cut 8s, draw 1p | show=steps'])(
    'with %s is the table as an author would type it',
    (options) => {
      const [moment, typed] = [about(`at=S2 | ${options}`), evaluate(`${TYPED} | ${options}`)]
      expect(moment.diagnostics).toEqual([])
      expect(
        toText(moment)
          .replace(/(?:, )?\d+ in the wall/g, '')
          .split(/\s+/)
          .join(' '),
      ).toBe(toText(typed).split(/\s+/).join(' '))
    },
  )

  it.each(['S 2', 'south, 2nd turn', 'South turn 2', '南家2巡目', 'Ｓ２', 'B 2'])('%s is S2', (at) => {
    expect(toJson(about(`at=${at}`, `${HAND} | names=A, B, C, D`))).toMatchObject({ diagnostics: [], river: '9p' })
  })

  it.each(['E1', 'W2', 'N2', 'end'])("%s is a table, of that seat's or the winner's hand", (at) => {
    const { diagnostics, hand } = toJson(about(`at=${at}`))
    expect([diagnostics, hand.slice(0, 3)]).toEqual([[], { E: '123', W: '129', N: '667', e: '234' }[at[0]]])
  })

  it('counts what the seat can see, and the wall from all hands, which it keeps face down', () => {
    const waits = about('at=S2 | seat=N | show=waits')
    expect(toText(waits)).toContain('3 tiles, 2 in the wall')
    expect(toText(waits)).not.toContain('1122z')
    expect(toText(about('at=end | seat=N'))).toContain('1122z')
  })

  it('lets a tag suppose a tile that lies in a hand that the seat cannot see', () => {
    const hand = HAND.replace('1122z', '1111z')
    expect(marks(about('at=S2 | play=cut 8s, draw 1z | show=steps', hand))).toEqual([])
  })

  it('knows what another seat has let go', () => {
    const hand = `${DEAL} | moves=E 5m, S 9p, W 2s, N 9s`
    expect(toJson(about('at=N1 | seat=S | ron=5s | from=N', hand)).noWin).toBe('furiten')
    expect(marks(about('at=W1 | seat=S | ron=5s | from=W | expect=1,300', hand))).toEqual([])
  })

  it('is handed on, and a new one drops the steps and the seat of the old', () => {
    const tags = page([`${HAND} | id=h`, '@h | at=S2 | seat=S | cut=2m | id=m', '@m | show=table', '@m | at=W1'])
    expect(tags.slice(2).map((tag) => toJson(tag).river)).toEqual(['9p 2m', ''])
  })

  it('in a game, puts down no stick at the deal for a riichi that the tag supposes', () => {
    expect(toText(about('at=N1 | riichi | show=table', `${HAND} | names=A, B, C, D`))).not.toContain('24,000')
  })

  it('says which moments the hand has', () => {
    expect(about('at=S9').diagnostics).toMatchObject([{ message: 'South has no turn 9. Its last is turn 2.' }])
    expect(marks(about('at=7'))).toEqual([['bad-value', '7']])
    const hidden = HAND.replace(/west-hand=\w+ \| /, '')
    expect(marks(about('at=W1', hidden))).toEqual([['hidden-hand', 'at=W1']])
    expect(marks(about('at=W1 | seat=S', hidden))).toEqual([])
  })
})
