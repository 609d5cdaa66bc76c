import { readFileSync } from 'node:fs'
import { applyMove, compareTiles } from '@tilemark/core'
import { readRecord } from '@tilemark/records'
import { toHtml as referenceHtml } from 'hast-util-to-html'
import { describe, expect, it } from 'vitest'
import { playGame } from '../../records/test/support/play.js'
import { composeTable } from '../src/draw/table.ts'
import { WORKING } from '../src/evaluate/types.ts'
import { render as renderBody, renderTags, toHtml, toSvg } from '../src/index.ts'
import { frameAt, isHidden, stepsOf, tableOf, turnsOf } from '../src/replay/frames.ts'
import { speakStep, speakTable } from '../src/replay/speak.ts'
import { codes, elementsOf, evaluate, html, inline, json, render, text } from './support.js'

// West's riichi and pinfu with one dora is 3 han 30 fu: 3,900 from South, and its own stick back.
const HAND = readFileSync(new URL('../../../ref/replay.txt', import.meta.url), 'utf8').trim()
const DEAL =
  'east-hand=123m456p789s1122z | south-hand=234m567p3455s777z | west-hand=19m19p19s3344556z | north-hand=667788m223388p1s | dora-indicator=9m | round=E1 | scores=25000, 25000, 25000, 25000'
const KANS = `${DEAL} | moves=E 3z, W pon 3z 1m, N 9p, E 9p, S 7z kan 7z, indicator 2s, S 8s, W 3z kan 3z, W 6s, indicator 4m`

/** A replay as its page carries it, and what a reader gets at each step. */
function open(body, settings) {
  const { element, diagnostics } = render(body, 'block', settings)
  expect(diagnostics).toEqual([])
  const playback = JSON.parse(elementsOf(element).find(({ tagName }) => tagName === 'mjt-replay').properties.dataReplay)
  const steps = stepsOf(playback)
  function at(step, more) {
    const viewpoint = { ...playback.opening, step, ...more }
    const frame = frameAt(playback, steps, step)
    const table = tableOf(playback, steps, frame, viewpoint)
    const said = speakStep(playback, steps[step], isHidden(frame, viewpoint, steps[step].seat))
    return { frame, table, said, label: speakTable(playback, table) }
  }
  return { playback, steps, at, last: steps.length - 1 }
}

describe('with no script', () => {
  it('gives the result, each change of score and the moves', () => {
    expect(text(HAND)).toContain('West wins by ron from South: 3 han 30 fu, 3,900\nRiichi, pinfu, dora 1')
    expect(text(HAND)).toContain('South −3,900 · West +3,900')
    expect(text(HAND)).toContain("West\n247m34p12368s123z\n6p7s9m2z6s8p134m\n7m1z9m6p6s8p1m3'z4m")
    expect(html(HAND)).toMatch(/<details[^>]*><summary[^>]*>Moves/)
  })

  it.each([
    ['en', 'West wins by ron from South: 3 han 30 fu, 3,900'],
    ['ja', '西家が南家からロン：30符3翻、3,900'],
    ['zh-Hant', '西家榮和，南家放銃：3番30符，3,900'],
  ])('is the result alone in a sentence, in %s', (lang, sentence) => {
    expect(inline(HAND, { lang })).toBe(sentence)
  })

  it('is an image of the table and the result, without the long list', () => {
    const svg = toSvg(evaluate(HAND), { full: true })
    expect(svg).toContain('West 28,900')
    expect(svg).not.toContain('Moves')
  })

  it('has the ending in JSON', () => {
    expect(json(HAND).replay).toMatchObject({
      ending: 'win',
      wins: [{ seat: 'W', from: 'S', tile: '2p', score: { han: 3, fu: 30, points: 3900 } }],
      deltas: [0, -3900, 3900, 0],
    })
    expect(json(KANS).replay).toEqual({ wins: [] })
  })

  it('needs moves', () => {
    expect(codes(evaluate('123m456p23499s55z | show=replay'))).toEqual(['view-misfit'])
  })
})

describe('the steps', () => {
  it('say each move, from the deal to the result', () => {
    const { at, last } = open(HAND)
    expect([0, 1, 2, 11, last - 1, last].map((step) => at(step).said)).toEqual([
      'The deal',
      'East draws green dragon',
      'East discards East wind',
      'South calls pon on white dragon from East',
      'South discards 2 of circles, as drawn',
      'West wins by ron from South: 3 han 30 fu, 3,900',
    ])
  })

  it('take a riichi stick once its discard has passed, and pay the win at the end', () => {
    const { at, steps, last } = open(HAND)
    const riichi = steps.findIndex(({ act }) => act === 'C')
    expect(
      [riichi, riichi + 1, last].map((step) => [at(step).frame.scores.join(' '), ...at(step).frame.counters]),
    ).toEqual([
      ['25,000 25,000 25,000 25,000', ''],
      ['25,000 25,000 24,000 25,000', '1 riichi stick'],
      ['25,000 21,100 28,900 25,000', ''],
    ])
    // The 38 discards follow a draw each, but for the one after the pon.
    expect([at(0).frame.wall, at(last).frame.wall]).toEqual([70, 70 - 37])
  })

  it('turn each indicator where the moves do, and say so', () => {
    const { at, last } = open(KANS)
    expect([9, 10].map((step) => at(step).frame.dora.join(' '))).toEqual(['9m', '9m 2s'])
    expect(at(10).said).toBe('South makes a closed kan: red dragon. Dora indicator: 2 of bamboo')
    expect([at(last).frame.dora.join(' '), at(last).said]).toEqual(['9m 2s 4m', 'The moves stop here'])
  })

  it("count a seat's turns as at= does", () => {
    const { steps } = open(KANS)
    for (const [seat, wind] of [...'ESWN'].entries()) {
      const opened = turnsOf(steps, seat).map((_, turn) => open(`${KANS} | show=replay | at=${wind}${turn + 1}`))
      expect(opened.map(({ playback }) => playback.opening.step)).toEqual(turnsOf(steps, seat))
      expect(codes(evaluate(`${KANS} | at=${wind}${opened.length + 1}`))).toEqual(['no-such-moment'])
    }
  })

  const THREE_PLAYERS =
    'rules=tenhou-sanma | east-hand=19m123456p789s44z | south-hand=789p123456s1155z | dora-indicator=9m | moves=E 1z kita, E 2z kita, E 3z 1z, S pon 1z 1s, W ? 9p, E 6z'
  const games = () => [1, 2].flatMap((seed) => readRecord(JSON.stringify(playGame(seed))).rounds)

  it("show what the core's table holds after each move", () => {
    const seen = new Set()
    for (const body of [KANS, THREE_PLAYERS, ...games().map((round) => round.replay())]) {
      const { playback, steps } = open(body)
      const { dealt, events } = evaluate(body)[WORKING].result.answers[0].position.replay
      let table = dealt
      for (const [index, event] of events.filter(({ seat }) => seat !== undefined).entries()) {
        table = applyMove(table, event)
        seen.add(event.type)
        const { seats, wall } = frameAt(playback, steps, index + 1)
        const shown = seats.map(({ hand, melds, river }) => [
          hand.toSorted(compareTiles),
          melds.flat().reduce((count, { pose }) => count + (pose === 'stacked' ? 2 : 1), 0),
          river.map(({ face, pose, marks }) => [
            face,
            pose === 'sideways',
            marks.includes('tsumogiri'),
            marks.includes('called'),
          ]),
        ])
        const held = table.players.map(({ hand, melds, kita, river, called }) => [
          hand.toSorted(compareTiles),
          melds.reduce((count, { type, added }) => count + (added || type.endsWith('kan') ? 4 : 3), kita),
          river.map(({ tile, riichi, tsumogiri }, place) => [tile, riichi, tsumogiri, called.includes(place)]),
        ])
        expect(JSON.stringify([wall, shown])).toBe(JSON.stringify([table.wall, held]))
      }
    }
    expect([...seen].sort()).toEqual(['added-kan', 'chi', 'closed-kan', 'discard', 'draw', 'kita', 'open-kan', 'pon'])
  })

  it('name no hidden tile, until a winner shows the hand', () => {
    const { at, last } = open(HAND)
    const hidden = { hides: true }
    expect([at(3).said, at(3, hidden).said]).toEqual(['South draws 9 of circles', 'South draws a tile'])
    const hands = (...args) => at(...args).label.match(/hand: /g).length
    expect([hands(last - 1), hands(last - 1, hidden), hands(last, hidden)]).toEqual([4, 1, 2])
    expect(at(0, hidden).label).not.toContain('red dragon')
  })

  it("open on the stated seat, and not on the winner's", () => {
    expect(['', ' | seat=N'].map((more) => open(HAND + more).playback.opening.seat)).toEqual([0, 3])
  })

  it('follow hands that were never given', () => {
    const body = 'south-hand=234m567p3455s777z | dora-indicator=9m | moves=E ? 1z, S 9p, W ? 1m, E pon 1m 2s, S ron'
    const { at, playback, last } = open(body)
    expect([playback.opening.seat, at(1).said]).toEqual([1, 'East draws a tile'])
    expect(at(last).frame.seats.map(({ hand }) => hand.length)).toEqual([10, 14, 13, 13])
  })

  it.each([HAND, KANS, `${KANS} | numerals`, `${KANS} | show=replay | at=E1`])(
    'keep one size, with all their faces on the page (%#)',
    (body) => {
      const { at, steps } = open(body)
      const ids = elementsOf(renderTags([{ body, form: 'block' }]).sprite).map(({ properties }) => `#${properties.id}`)
      const scenes = steps.flatMap((_, step) =>
        [0, 1, 2, 3].map((seat) =>
          composeTable([], at(step, { seat, hides: seat > 1 }).table, body.endsWith('numerals')),
        ),
      )
      expect(new Set(scenes.map(({ width, height }) => `${width} ${height}`)).size).toBe(1)
      const used = new Set(
        scenes.flatMap(({ uses }) => uses.flatMap(elementsOf).flatMap(({ properties }) => properties.href ?? [])),
      )
      expect([...used].filter((href) => !ids.includes(href))).toEqual([])
    },
  )
})

describe('the script', () => {
  const pageOf = (body, form, settings) => renderTags([{ body, form }], settings)

  it('comes with a replay that stands alone, and is written as HTML reads it', () => {
    const { script } = pageOf(HAND, 'block')
    expect(toHtml(script)).toBe(referenceHtml(script))
    expect(renderBody(HAND).endsWith(toHtml(script))).toBe(true)
    expect(toHtml(script)).toContain('customElements.define')
  })

  it.each([
    ['another view', `${HAND} | at=S3`, 'block', {}],
    ['a sentence', HAND, 'inline', {}],
    ['the setting', HAND, 'block', { script: false }],
    ['image files', HAND, 'block', { images: { directory: 'tiles', url: '/' } }],
  ])('is left out for %s, and so is its data', (_, ...args) => {
    const { script, tags } = pageOf(...args)
    expect([script, tags[0].diagnostics]).toEqual([undefined, []])
    expect(toHtml(tags[0].element)).not.toContain('<mjt-replay')
  })
})
