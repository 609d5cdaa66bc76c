// Nothing may change the score without the user seeing it.
import { checkDocument } from '@tilemark/check'
import { toText } from '@tilemark/mjt'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { KAN_FROM, tilesOf, withOption, without } from '../src/calculator/state/draft.ts'
import { isWin, lacksWinner, looseTiles } from '../src/calculator/state/hand.ts'
import { ask, askKan } from '../src/calculator/state/question.ts'
import { Session } from '../src/calculator/state/session.ts'
import { CIRCUMSTANCES, setCircumstance } from '../src/calculator/state/situation.ts'
import { problemTagOf, tagOf } from '../src/calculator/state/tags.ts'
import { revive } from '../src/calculator/state/timeline.ts'
import { viewOf } from '../src/calculator/state/view.ts'

function open(body, aside) {
  const session = new Session()
  session.open(body, aside)
  return Object.assign(session, {
    taps: (tiles) => tiles.split(' ').forEach((tile) => session.tap(tile)),
    remove: (tile) => session.takeOut('concealed', session.held.value.concealed.indexOf(tile)),
    show: (view) => session.look((form) => ask(form, view, session.winBy.value)),
    says: () => session.answer.value.summary(),
  })
}

const problemsOf = (tag) => checkDocument(tag, { config: false }).problems
const CHOOSE = 'The hand is complete. Choose its winning tile.'
// Riichi, pinfu, tanyao and a red five on 5s. On any tile but the end of a run, there is no pinfu.
const WIN = '234m234067p3488s | ron=5s | riichi'
const PROBLEM = '34678m2245p35778s | only=3s8s | answer=8s | caption=Which one? | mark=3s | seat=S | round=E'

describe('the next tap', () => {
  it('goes to the hand after a tile is taken out of it, whichever tray was chosen', () => {
    const session = open(WIN)
    session.aim('ura-indicator')
    session.taps('1z 2z')
    session.remove('3m')
    session.taps('3m')
    expect(session.says()).toBe('4 han 30 fu, 7,700')
    expect(session.body.value).toContain('ura-indicator=12z')
  })

  it('goes to the tray or the slot that a tile was taken out of', () => {
    const session = open('234m | ron=1z | dora-indicator=1z')
    session.takeOutOfTray('dora-indicator', 0)
    session.taps('2z')
    session.takeOutLast()
    session.taps('3z')
    expect(session.body.value).toMatch(/^234m \| ron=3z .*dora-indicator=2z/)
  })

  it('goes where the undone one went', () => {
    const session = open('')
    session.aim('pon')
    session.taps('6z')
    session.undo()
    session.taps('7z')
    session.aim('dora')
    session.undo()
    expect(session.target.value).toBe('pon')
  })
})

describe('the winning tile', () => {
  it('is the one tapped last, after a tile that was tapped twice is taken out', () => {
    const session = open('| riichi')
    session.taps('2m 3m 3m 4m 2p 3p 4p 0p 6p 7p 3s 4s 8s 8s')
    session.remove('3m')
    expect(session.says()).toBe('waits on 25s')
    session.taps('5s')
    expect(session.says()).toBe('4 han 30 fu, 7,700')
  })

  it.each(['9m', '3m'])('is asked for when the last tap may only replace %s', (wrong) => {
    const session = open('| riichi')
    session.taps(`2m 3m ${wrong} 2p 3p 4p 0p 6p 7p 3s 4s 8s 8s 5s`)
    session.remove(wrong)
    session.taps('4m')
    expect(session.says()).toBe(CHOOSE)
    session.taps('5s')
    expect(session.says()).toBe('4 han 30 fu, 7,700')
  })

  it('is asked for when a meld came last', () => {
    const session = open('234m567p23455s')
    session.aim('pon')
    session.taps('7z')
    expect(session.says()).toBe(CHOOSE)
    session.taps('9m 2s')
    expect(session.says()).toBe('1 han 30 fu, 1,000')
  })
})

describe('another question', () => {
  it.each([
    '234m234067p3488s | tsumo=5s | haitei',
    '234m234067p3488s | ron=5s | from=W | houtei | expect=7,700',
    '234m234067p3488s | tsumo=5s | chiihou',
    '234m234067p3488s | ron=1z',
  ])('leaves %s as it was, through a link too', (body) => {
    const session = open(`${body} | seat=S | round=E`)
    const score = session.says()
    expect(session.questions.value).toEqual(['score', 'discards', 'problem', 'odds', 'blocks'])
    for (const view of ['odds', 'problem', 'discards']) {
      session.show(view)
      expect(session.answer.value.problems).toEqual([])
    }
    for (const tab of [open(session.linked.value, session.aside.value), session]) {
      tab.show('score')
      expect(tab.says()).toBe(score)
      expect(tab.body.value.split(' | ').sort()).toEqual([...body.split(' | '), 'seat=S', 'round=E'].sort())
    }
  })

  it('keeps the discarder of the win apart from the discarder of a kan', () => {
    const session = open('111m456p23499s55z | from=W')
    session.look((form) => withOption(askKan(form, '1m'), KAN_FROM, 'N'))
    expect(session.body.value).toMatch(/^[^W]*from=N[^W]*$/)
    session.taps('5z')
    expect(session.body.value).toMatch(/^[^N]*from=W[^N]*$/)
  })

  it('is offered wherever a figure of mjt fits', () => {
    expect(open('123m456p23499s55z').questions.value).toEqual([
      'waits',
      'acceptance',
      'upgrades',
      'draws',
      'odds',
      'blocks',
    ])
    expect(open("123m456p23499s155z | east-discards=19'm").questions.value).toEqual(
      expect.arrayContaining(['discards', 'safety', 'table']),
    )
  })
})

describe("an author's remarks", () => {
  it.each([
    ['a tap', (session) => (session.remove('3m'), session.taps('2m'))],
    ['typing', (session) => session.type(session.notation.value.replace('34678m', '24678m'))],
  ])('are dropped and named when %s changes the tiles, and Undo brings them back', (_, change) => {
    const session = open(PROBLEM)
    change(session)
    expect(session.body.value).not.toMatch(/only|answer|caption|mark/)
    expect(session.now.value.dropped.toSorted()).toEqual(['answer', 'caption', 'mark', 'only'])
    expect(viewOf(session.draft.value)).toBe('discards')
    session.undo()
    session.undo()
    expect(session.body.value).toBe(PROBLEM)
  })

  it('stay while their own author types', () => {
    const session = open('')
    session.type(PROBLEM)
    session.stopTyping()
    session.type(PROBLEM.replace('34678m', '24678m'))
    expect(session.body.value).toContain('only=3s8s | answer=8s')
  })

  it("don't give a problem's answer away, nor lose it to typing", () => {
    const session = open(PROBLEM)
    expect(session.says() + session.notation.value).not.toMatch(/answer|only|cut/i)
    session.type(`${session.notation.value} | numerals`)
    expect(session.body.value).toContain('answer=8s')
    session.edit((form) => withOption(form, 'dora', '8s'))
    expect([session.now.value.dropped, session.says()]).toEqual([['only', 'answer'], 'What would you discard?'])
  })
})

it.each([
  '```mjt\n123m456p23499s55z\nron: 5z\n```',
  'Look:\r\n\r\n> ~~~ mjt title="A"\r\n> 123m456p23499s55z\r\n> ron=5z\r\n> ~~~\r\n',
  '```mjt\n123m456p23499s55z | ron=5z\n',
  '123m456p23499s55z\nron=5z\n',
  '<<#mjt: 123m456p23499s55z\n| ron=5z>>',
])('reads a pasted %j', (text) => {
  const session = open('')
  session.type(text)
  expect(session.says()).toBe('1 han 40 fu, 1,300')
})

it.each(['caption=a >> b', 'caption=`a` <!-- b', 'caption="a | b"', 'only=5z | detours=0', 'caption=~~~ a>'])(
  'copies a tag with %s that passes the check',
  (option) => {
    const { tags, problems } = checkDocument(tagOf(open(`123m456p23499s55z | ron=5z | ${option}`).draft.value), {
      config: false,
    })
    expect([tags.length, problems]).toEqual([1, []])
  },
)

it('undoes the steps that a tab stored with only a body and a way of winning', () => {
  const session = new Session()
  session.timeline.value = revive({
    earlier: [{ body: WIN, winBy: 'ron' }],
    now: { body: '', winBy: 'ron' },
    undone: [],
  })
  session.undo()
  expect(session.answer.value.summary()).toBe('4 han 30 fu, 7,700')
})

describe('through random taps, removals, questions and undos', () => {
  const STARTS = [
    WIN,
    PROBLEM,
    "234m567p3455s 7'77z | tsumo=2s | haitei | expect=2 han",
    '111m23m456p789s55z | riichi | from=W',
    '1111m23m456p789s55z',
    '234m567p23455s',
  ]
  const TILES = '1m 3m 4m 5p 7p 2s 5s 8s 5z 7z'.split(' ')
  const TRAYS = ['dora-indicator', 'ura-indicator', 'discards']
  const pick = (items, number) => items[number % items.length]
  const trays = (session) => TRAYS.map((tray) => tilesOf(session.form.value, tray).length)
  const winner = ({ held }) => (isWin(held.value) ? held.value.last.tile : undefined)
  const settings = ({ form }) =>
    without(form.value, ['show', 'kan', KAN_FROM, 'seat', 'round', 'ron', 'tsumo', 'draw'])
      .options.map(({ text }) => text)
      .sort()
  const hasError = ({ answer }) => answer.value.problems.some(({ severity }) => severity === 'error')

  function tap(session, tile) {
    const [target, before, won, held] = [session.target.value, trays(session), winner(session), session.held.value]
    const step = session.now.value
    session.tap(tile)
    if (session.now.value === step) return expect(session.notice.value).not.toBe('')
    // The tile goes where the page says, and nowhere else.
    expect(trays(session)).toEqual(before.map((count, index) => count + (TRAYS[index] === target ? 1 : 0)))
    if (TRAYS.includes(target)) expect(session.held.value).toEqual(held)
    else if (target !== 'pon' && !lacksWinner(held))
      expect(looseTiles(session.held.value).sort()).toEqual([...looseTiles(held), tile].sort())
    // No tile but the tapped one comes to win.
    expect(won ? [won] : [undefined, tile]).toContain(winner(session))
    if (!TRAYS.includes(target))
      expect(session.body.value + session.aside.value).not.toMatch(/only|answer|expect|caption/)
  }

  function remove(session, number) {
    const [won, { concealed }, remarks] = [winner(session), session.held.value, settings(session)]
    if (concealed.length === 0) return
    const tile = pick(concealed, number)
    session.remove(tile)
    expect([winner(session), session.target.value]).toEqual([won, 'hand'])
    const gone = remarks.filter((text) => !settings(session).includes(text))
    expect(session.now.value.dropped).toEqual(expect.arrayContaining(gone.map((text) => text.split('=')[0])))
    return tile
  }

  function look(session, change) {
    const [before, won, wasSound] = [settings(session), winner(session), !hasError(session)]
    session.look(change)
    expect(settings(session)).toEqual(before)
    if (won) expect(winner(session)).toBe(won)
    // Circumstances that exclude each other can be set in any view, and only the score has to say so.
    if (wasSound && viewOf(session.draft.value) !== 'score')
      expect(session.answer.value.problems.filter(({ severity }) => severity === 'error')).toEqual([])
  }

  const MOVES = {
    tap: (session, number) => tap(session, pick(TILES, number)),
    remove,
    putBack(session, number) {
      const tile = remove(session, number)
      if (tile) tap(session, tile)
    },
    removeLast: (session) => session.held.value.last && session.takeOutLast(),
    aim: (session, number) => session.aim(pick(['hand', 'hand', 'pon', ...TRAYS], number)),
    winBy: (session, number) => session.setWinBy(pick(['ron', 'tsumo'], number)),
    from: (session, number) => session.edit((form) => withOption(form, 'from', pick(['E', 'W'], number))),
    circumstance: (session, number) =>
      session.edit((form) => setCircumstance(form, pick(CIRCUMSTANCES, number).name, true)),
    ask(session, number) {
      const [view, earlier] = [pick(session.questions.value, number), viewOf(session.draft.value)]
      if (!view) return
      const score = earlier === 'score' && session.says()
      look(session, (form) => ask(form, view, session.winBy.value))
      expect(viewOf(session.draft.value)).toBe(view)
      if (!score || number % 2) return
      session.show('score')
      expect(session.says()).toBe(score)
    },
    kan: (session) => session.answer.value.kans.forEach(({ tile }) => look(session, (form) => askKan(form, tile))),
    undo(session) {
      const [now, { earlier }] = [session.now.value, session.timeline.value]
      session.undo()
      if (earlier.length === 0) return
      session.redo()
      expect(session.now.value).toEqual(now)
      session.undo()
    },
  }

  function checkWhatIsShown(session) {
    const { result, problems } = session.answer.value
    if (viewOf(session.draft.value) === 'problem')
      expect(session.says() + session.notation.value).not.toMatch(/answer|cut/i)
    if (!result || session.searching.value) return
    // A copied tag has no problem that the calculator didn't show.
    const shown = problems.map(({ message }) => message)
    const tag = tagOf(session.draft.value)
    expect(shown).toEqual(expect.arrayContaining(problemsOf(tag).map(({ message }) => message)))
    if (shown.length === 0)
      expect(toText(checkDocument(tag, { config: false }).tags[0].evaluation)).toBe(toText(result))
    const problem = problemTagOf(session.form.value, session.winBy.value)
    expect(problemsOf(problem ?? '').filter(({ severity }) => severity === 'error')).toEqual([])
  }

  it('nothing changes unseen', () => {
    const move = fc.tuple(fc.constantFrom(...Object.keys(MOVES), 'ask', 'ask', 'putBack'), fc.nat(99))
    const seen = new Set()
    const property = fc.property(
      fc.constantFrom(...STARTS),
      fc.array(move, { maxLength: 14, size: 'max' }),
      (start, moves) => {
        const session = open(start)
        for (const [name, number] of moves) {
          MOVES[name](session, number)
          checkWhatIsShown(session)
          seen.add(viewOf(session.draft.value))
        }
      },
    )
    fc.assert(property, { numRuns: 60 })
    expect([...seen]).toEqual(expect.arrayContaining(['score', 'waits', 'discards', 'problem', 'odds', 'kan']))
  })
})
