import { toJson } from '@tilemark/mjt'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { bodyOf, queryOf } from '../src/calculator/link.ts'
import { EXAMPLES } from '../src/calculator/result/examples.ts'
import { answerTo } from '../src/calculator/state/answer.ts'
import { readDraft, SUITS, valueOf, withOption, writeDraft } from '../src/calculator/state/draft.ts'
import { heldOf } from '../src/calculator/state/hand.ts'
import { otherOptions } from '../src/calculator/state/other-options.ts'
import { ask, askKan } from '../src/calculator/state/question.ts'
import { decisiveRules, RULES, setRule } from '../src/calculator/state/rules.ts'
import { Session } from '../src/calculator/state/session.ts'
import { setCircumstance } from '../src/calculator/state/situation.ts'
import { tap, TRAYS } from '../src/calculator/state/tap.ts'
import { withView } from '../src/calculator/state/view.ts'

const edit = (change) => (session) => session.edit(change)
const look = (change) => (session) => session.look(change)
const rule = (name, value) =>
  edit((draft) =>
    setRule(
      draft,
      RULES.find((one) => one.name === name),
      value,
    ),
  )

/** The body after an action, without the winds that every action states. */
function edited(body, act) {
  const session = new Session()
  session.open(body)
  act(session)
  return session.body.value.replace(/ \| (?:seat=S|round=E)/g, '')
}

function tapped(body, target, tile, winBy = 'ron') {
  const { draft, refusal } = tap(readDraft(body), tile, { target, winBy, takenOut: [] })
  return refusal ?? writeDraft(draft)
}

describe('links', () => {
  // People have saved links like these. Add to the list, and never change a line of it.
  it.each([
    ['?mjt=234m567p3455s+7%2777z+%7C+ron=2s', '1 han 30 fu, 1,000'],
    ["?mjt=234m567p3455s%207'77z|ron%3D2s|dealer", '1 han 30 fu, 1,500'],
    ['?utm_source=x&mjt=234m567p23s11z999s;ron=4s;riichi;seat=E;round=E', '1 han 50 fu, 2,400'],
    ['?mjt=234m567p23s11z999s|ron=4s|riichi|seat=E|round=E|rules=ema-2025', '1 han 40 fu, 2,000'],
    ['?mjt=123m456p23499s55z', 'waits on 9s 5z, no yaku by ron on 9s'],
  ])('%s gives %s', (query, summary) => {
    expect(answerTo(bodyOf(query)).summary()).toBe(summary)
  })

  it('writes one parameter, with nothing in it that ends a link in a chat', () => {
    expect(queryOf(`1m 5"55p 7'77z | ron=1m`)).toBe('?mjt=1m+5%2255p+7%2777z+%7C+ron=1m')
    expect(queryOf(' ')).toBe('')
  })

  it.each([
    ['123m456p23499s55z', '123m456p23499s55z | show=waits'],
    ['123m456p23499s55z | draw=1z | show=tiles', '123m456p23499s55z | draw=1z | show=discards'],
    ['123m456p23499s55z | ron=5z | show=tiles', '123m456p23499s55z | ron=5z'],
    ['123m;riichi', '123m;riichi'],
  ])('states the view of %s', (body, linked) => expect(withView(body)).toBe(linked))

  it('carries any text', () => {
    const texts = fc.string({ unit: 'grapheme' }).map((text) => `1m${text}`)
    fc.assert(fc.property(texts, (body) => bodyOf(queryOf(body)) === body))
  })
})

describe('a tap', () => {
  it.each([
    ['', 'hand', '5m', '5m'],
    ['19m1z', 'hand', '0m', '109m1z'],
    ['1z', 'chi', '3p', "1z 3'45p"],
    ['1z', 'red-chi', '3p', "1z 3'40p"],
    ['1z', 'chi', '0p', "1z 0'67p"],
    ['', 'pon', '7z', "7'77z"],
    ["7'77z", 'pon', '0s', "7'77z 0'55s"],
    ['1z', 'open-kan', '4s', "1z 4'444s"],
    ['1z', 'added-kan', '0m', '1z 0"55m'],
    ['1z', 'closed-kan', '0p', '1z 0z05p0z'],
    ['1z', 'closed-kan', '5p', '1z 0z05p0z'],
    ['1z', 'open-kan', '5s', "1z 0'555s"],
    ['1z', 'pon', '5s', "1z 5'55s"],
    ['1z | rules=ema-2016', 'closed-kan', '5p', '1z 0z55p0z | rules=ema-2016'],
    ['1z', 'last', '5p', '1z | ron=5p'],
    ['00m', 'hand', '1z', '00m1z'],
    ['12m 0110z', 'hand', '3m', '123m 0110z'],
    ['1z | dora-indicator=4p', 'dora-indicator', '9p', '1z | dora-indicator=49p'],
    ["1z | discards=9m1'p", 'discards', '2p', "1z | discards=9m1'2p"],
  ])('on %j adds to %s %s', (body, target, tile, result) => {
    expect(tapped(body, target, tile)).toBe(result)
  })

  it('wins on a 14th tile that completes the hand, and draws any other', () => {
    const waiting = "234m567p3455s 7'77z | show=waits | honba=1"
    expect(edited(waiting, (session) => (session.setWinBy('tsumo'), session.tap('2s')))).toBe(
      "234m567p3455s 7'77z | tsumo=2s | honba=1",
    )
    expect(edited(waiting, (session) => session.tap('9s'))).toBe("234m567p3455s 7'77z | draw=9s | honba=1")
  })

  it.each([
    ['5550m', 'hand', '5m', 'only four'],
    ['11m | dora-indicator=1m | ura-indicator=1m', 'hand', '1m', 'only four'],
    ["111m | discards=1'm", 'hand', '1m', 'only four'],
    ['11z', 'pon', '1z', 'only four'],
    ['0m', 'hand', '0m', 'one red 0m'],
    ['1z | dora-indicator=0p', 'red-chi', '3p', 'one red 0p'],
    ['555s', 'hand', '5s', 'three plain 5s'],
    ['| rules=ema-2016', 'hand', '0m', 'no red 0m'],
    ['| dora-indicator=123m | dora=12p', 'dora-indicator', '1z', 'five indicators'],
    ['123m456p23499s | ron=1z', 'pon', '2z', 'no room'],
    ['123m456p23499s55z | ron=5z', 'hand', '1z', 'full'],
    ['123m456p23499s5z', 'pon', '1z', 'no room'],
    ['', 'chi', '8m', 'No run'],
    ['', 'chi', '1z', 'No run'],
    ['', 'red-chi', '1m', 'No run with a five'],
    ['| rules=tenhou-sanma', 'hand', '2m', 'Three players'],
    ['| players=3', 'chi', '2p', 'no chi'],
    ['123', 'hand', '1m', 'Mend the notation'],
  ])('on %j is refused for %s %s', (body, target, tile, reason) => {
    expect(tapped(body, target, tile)).toContain(reason)
  })

  it('never leads to a body that reads back differently, or to a mistake in the tiles', () => {
    const melds = ['chi', 'red-chi', 'pon', 'open-kan', 'added-kan', 'closed-kan']
    const target = fc.oneof(fc.constant('hand'), fc.constantFrom(...melds, ...Object.keys(TRAYS)))
    const taps = fc.array(fc.tuple(target, fc.constantFrom(...SUITS.flat())), { maxLength: 30, size: 'max' })
    const property = fc.property(taps, (steps) => {
      let draft = readDraft('')
      for (const [to, tile] of steps) {
        draft = tap(draft, tile, { target: to, winBy: 'ron', takenOut: [] }).draft ?? draft
        expect(readDraft(writeDraft(draft))).toEqual(draft)
      }
      const codes = answerTo(writeDraft(draft)).problems.map(({ code }) => code)
      expect(codes.filter((code) => /meld|count|no-tiles|fifth/.test(code))).toEqual([])
    })
    fc.assert(property)
  })
})

describe('the controls', () => {
  it.each([
    ["234m567p3455s 7'77z | ron=2s", (session) => session.takeOut('concealed', 0), "34m567p3455s 7'77z | ron=2s"],
    ["234m567p3455s 7'77z | ron=2s", (session) => session.takeOutLast(), "234m567p3455s 7'77z"],
    ["1p111444z02203'33z", (session) => session.takeOut('melds', 1), '1p111444z 0220z'],
    ["234m567p34552s 7'77z | tsumo", (session) => session.takeOut('melds', 0), '234m567p3455s | tsumo=2s'],
    ['111m456p23499s55z | kan=1m | from=W', (session) => session.takeOut('concealed', 0), '11m456p23499s55z'],
    ['111m456p23499s55z | show=waits | from=W', look((draft) => askKan(draft, '1m')), '111m456p23499s55z | kan=1m'],
    ['111m456p23499s55z | kan=1m | from=W', look((draft) => ask(draft, 'waits', 'ron')), '111m456p23499s55z'],
    [
      '111m456p23499s55z | ron=1z | houtei',
      look((draft) => ask(draft, 'discards', 'ron')),
      '111m456p23499s55z | draw=1z | show=discards',
    ],
    ["234m567p34552s 7'77z | ron", (session) => session.chooseWinner('4m'), "23m567p23455s 7'77z | ron=4m"],
    ['1z | dora=1m | honba=2', (session) => session.takeOutOfTray('dora', 0), '1z | honba=2'],
    [
      "234m567p3455s 7'77z | ron=2s | from=W | houtei",
      (session) => session.setWinBy('tsumo'),
      "234m567p3455s 7'77z | tsumo=2s",
    ],
    ['1z | dealer | from=W', edit((draft) => withOption(draft, 'seat', 'W')), '1z | seat=W'],
    ['value=3 han 30 fu', (session) => session.setWinBy('tsumo'), '| value=3 han 30 fu | tsumo'],
    ['1z | honba=-1', edit((draft) => withOption(draft, 'honba', 2)), '1z | honba=2'],
    ['1z | round=S1-2', edit((draft) => withOption(draft, 'honba', 3)), '1z | round=S1 | honba=3'],
    ['1z | honba-points=x', rule('honba-points', '100'), '1z'],
    ['1z', edit((draft) => setCircumstance(draft, 'ippatsu', true)), '1z | ippatsu | riichi'],
    ['1z | riichi | ippatsu', edit((draft) => setCircumstance(draft, 'riichi', false)), '1z'],
    ['1z | Riichi', edit((draft) => setCircumstance(draft, 'double-riichi', true)), '1z | double-riichi'],
    ['1z', rule('double-wind-fu', '2'), '1z | double-wind-fu=2'],
    ['1z | doubleWindFu: 4 | rules=m-league', rule('double-wind-fu', '2'), '1z | rules=m-league'],
  ])('change %j', (body, change, result) => {
    expect(edited(body, change)).toBe(result)
  })

  it('read every spelling of an option', () => {
    const draft = readDraft('1z; Seat: 西; round=nan; riichi=no; ＨＯＮＢＡ＝２')
    expect(['seat', 'round', 'riichi', 'honba'].map((name) => valueOf(draft, name))).toEqual(['W', 'S', false, 2])
  })

  it('keep what they do not know, as it was written', () => {
    const unknown = ['wall=3', 'caption="a | b"', 'expect=mangan', 'from-the-future=1', 'seat=Q']
    const body = ['1z', ...unknown].join(' | ')
    expect(writeDraft(withOption(readDraft(body), 'honba', 1))).toBe(`${body} | honba=1`)
    expect(otherOptions(readDraft(tapped(body, 'hand', '1z')), []).map(({ text }) => text)).toEqual(unknown)
  })

  it('count a drawn tile once, whether or not the tile string has it', () => {
    expect(heldOf(readDraft('111m456p23499s55z | draw=1m')).concealed).toHaveLength(13)
    expect(heldOf(readDraft('1111m456p23499s55z | draw=1m')).concealed).toHaveLength(13)
  })

  it.each([
    ['234789m567p2399s | ron=4s | riichi', []],
    ['234m567p23s11z999s | ron=4s | riichi | dealer | round=E | expect=50 fu', ['double-wind-fu']],
    ['345m34588p34678s | ron=5s | honba=1', ['kiriage', 'honba-points']],
    ["234m067p3455s 8'88s | ron=2s", ['red-fives', 'open-tanyao']],
    ['111222333m78p99s | kan=1m | riichi', ['kokushi-robs-kan', 'kan-in-riichi']],
  ])('find the rules that decide %s', (body, names) => {
    const search = decisiveRules(readDraft(body))
    let step
    do step = search.next()
    while (!step.done)
    expect(step.value.map(({ name }) => name)).toEqual(names)
  })
})

describe('the answer', () => {
  it.each([
    ['', 'Tap the tiles of your hand, or type them.'],
    ['123m | riichi', 'Add 10 more tiles to see the waits.'],
    ["123m456p234s 7'77z", 'Add 1 more tile to see the waits.'],
    ['234m567p3455s | ron=2s', 'Add 3 more tiles to see the score.'],
    ['123m456p23499s555z', 'The hand is complete. Choose its winning tile.'],
  ])('guides %j with no error', (body, guidance) => {
    expect(answerTo(body)).toMatchObject({ guidance, problems: [] })
  })

  it.each([
    ['123', 'missing-suit'],
    ['11111m', 'fifth-copy'],
    ['123m | rules=tenho', 'unknown-ruleset'],
    ['123456789m123456p', 'wrong-tile-count'],
    ['123m456p23499s555z | ron=1z', 'wrong-tile-count'],
    ['123m23499s55z 0z55p0z', 'no-red-five'],
    ['123m456p23499s55z | ron=5z | expect=mangan', 'false-claim'],
  ])('reports %j', (body, code) => {
    expect(answerTo(body).problems.map((problem) => problem.code)).toContain(code)
  })

  it.each([
    ['value=3 han 30 fu | dealer', '5,800'],
    ['show=score-table', /./],
    ['34m | show=shape', '8 tiles'],
    ['223m67p34567899s | draw=4z | cut=4z', '1-shanten'],
  ])('takes %j as a whole question', (body, summary) => {
    const answer = answerTo(body)
    expect([answer.guidance, answer.problems, answer.summary()]).toEqual([
      undefined,
      [],
      expect.stringMatching(summary),
    ])
  })

  it('has the waits of a short hand', () => {
    expect(toJson(answerTo('3334m').result).improving).toBe('245m')
  })

  it('has the discards and the kans of 14 tiles', () => {
    const { result, kans } = answerTo('1111m456p234789s5z')
    expect(toJson(result).shanten).toBe(0)
    expect(kans).toMatchObject([{ tile: '1m', legal: true }])
  })

  it.each(Object.entries(EXAMPLES))('to the example "%s" is clean', (_, body) => {
    expect(answerTo(body).problems).toEqual([])
    expect(answerTo(body).result).toBeDefined()
  })

  it('never throws', () => {
    const pieces = fc.constantFrom(...`1 0 5 m z x ' " - | ; = @a ron draw=1m show=kan 123m456p789s11z`.split(' '))
    fc.assert(fc.property(fc.array(pieces), (parts) => typeof answerTo(parts.join('')).summary() === 'string'))
  })
})

describe('a session', () => {
  it('undoes each tap, a run of typing and a clearing', () => {
    const session = new Session()
    session.tap('1m')
    session.type('12')
    session.type('12m')
    session.clear()
    const bodies = [1, 2, 3, 4].map(() => (session.undo(), session.body.value))
    expect(bodies).toEqual(['12m', '1m | seat=S | round=E', '', ''])
  })

  it('undoes the way of winning, and redoes it', () => {
    const session = new Session()
    session.tap('1m')
    session.setWinBy('tsumo')
    session.clear()
    const moves = ['undo', 'undo', 'redo', 'redo']
    expect(moves.map((move) => (session[move](), session.winBy.value))).toEqual(['tsumo', 'ron', 'tsumo', 'ron'])
  })

  it('keeps the rules through one clearing', () => {
    const session = new Session()
    session.open('123m | riichi | rules=ema-2016 | kiriage')
    expect([1, 2].map(() => (session.clear(), session.body.value))).toEqual(['| rules=ema-2016 | kiriage', ''])
  })

  it('takes the body out of a pasted tag, and follows its way of winning', () => {
    const session = new Session()
    session.type('{{#mjt: 123m456p23499s55z | tsumo=5z }}')
    expect([session.body.value, session.winBy.value]).toEqual(['123m456p23499s55z | tsumo=5z', 'tsumo'])
  })
})
