import { describe, expect, it } from 'vitest'
import { OPTIONS, renderEvaluations, toHtml, toJson } from '../src/index.ts'
import { VIEWS } from '../src/views/index.ts'
import { codes, evaluate, marks, page, visible } from './support.js'
import { OWN_SCENES, SCENES, TRIALS } from './trials.js'

const H = '34678m234p55789s'
const SCORES = 'round=S4 | scores=33000, 26000, 21000, 20000'

it.each([
  [`${H} | east-discards=1'z | show=waits`, 'against=E'],
  [`${H} | show=waits`, 'tsumo=1z'],
  [`${H} | show=waits`, 'draw=1z'],
  ['show=score-table', 'honba=1'],
  ['show=score-table', 'dora=1z'],
  ['value=3 han 30 fu', 'riichi'],
  ['value=3 han 30 fu', 'dora=5s'],
  [`${H} | ron=2m | show=points`, 'honba=1'],
  [`${H} | ron=2m`, 'tsumo-loss=no'],
  [`${H} | ron=2m`, 'chombo-points=1'],
  [`${H} | ron=2m | rules=ema-2016`, 'red-fives-per-suit=2'],
  [`${H} | show=shanten`, 'mark=3m'],
  [`${H} | show=none | shanten=0`, 'ron=2m'],
  [`show=needs | ${SCORES}`, 'tsumo'],
  [`show=needs | ${SCORES}`, 'ryuukyoku=E'],
])('%s warns of %s', (body, option) => {
  expect(marks(evaluate(`${body} | ${option}`))).toEqual([['unused-option', option]])
})

it.each([
  `${H} | show=waits | turn=7 | honba=1 | dora=1z | east-discards=1z | ${SCORES}`,
  `${H} | show=waits | ron=2m | expect=1,000`,
  `${H}2m | show=waits | ron`,
  `${H} | east-discards=1z | against=E | genbutsu=1z`,
  `${H} | ron=2m | honba=1 | show=points | expect=1,300`,
  `${H} | ron=2m | rules=tenhou, ema-2016 | red-fives-per-suit=2`,
  `show=none | place=2 | ${SCORES} | from=E | needs=any win`,
  'value=mangan | round=E2 | honba=1 | from=W',
  'show=table | riichi | dora=1z',
])('%s uses all that it states', (body) => expect(evaluate(body).diagnostics).toEqual([]))

it('spares what a tag inherits, and what a named one may hand on', () => {
  const bodies = [`${H} | east-discards=1z | against=E | id=a`, '@a | show=shanten', '@a | show=shanten | honba=1']
  expect(page(bodies).map(codes)).toEqual([[], [], ['unused-option']])
})

it('says nothing of an option that an unreadable claim may be about, or that has a message already', () => {
  expect(codes(evaluate(`${H} | ron=2m | show=none | expect=lots`))).toEqual(['unreadable-claim'])
  expect(codes(evaluate('value=mangan | kita=1'))).toEqual(['not-in-rules'])
})

describe('every option in every view', () => {
  const isError = ({ severity }) => severity === 'error'
  const withoutHeader = (node) =>
    node.type === 'element'
      ? {
          ...node,
          children: node.children
            .filter((child) => !child.properties?.className?.includes('mjt-header'))
            .map(withoutHeader),
        }
      : node

  /** Everything that a tag gives, and what a reader sees of it below the header. Nothing after an error. */
  function outcomeOf(evaluation) {
    if (evaluation.diagnostics.some(isError)) return undefined
    const { element } = renderEvaluations([evaluation]).tags[0]
    const fields = { ...toJson(evaluation), diagnostics: codes(evaluation).filter((code) => code !== 'unused-option') }
    return {
      all: toHtml(element).replace(/ data-mjt="[^"]*"/, '') + JSON.stringify(fields),
      answer: visible(withoutHeader(element)).replace(/\s/g, ''),
    }
  }

  const known = new Map()
  function outcomeWithout(body) {
    if (!known.has(body)) known.set(body, outcomeOf(evaluate(body)))
    return known.get(body)
  }

  const scenesOf = (view) => OWN_SCENES[view] ?? SCENES

  function faultIn(view, name) {
    const [option, ...own] = TRIALS[name]
    const fitting = scenesOf(view).filter((scene) => outcomeWithout(`${scene} | show=${view}`))
    let isSilent = false
    let wasCompared = false
    for (const scene of [...own, ...fitting].filter((body) => !body.includes(` ${name}=`))) {
      const body = `${scene} | show=${view}`
      const evaluation = evaluate(`${body} | ${option}`)
      if (evaluation.diagnostics.some(isError)) {
        // An option may make the steps of its own trial impossible.
        if (scene.includes('play=') && outcomeWithout(body)) return undefined
        continue
      }
      const [warning] = marks(evaluation).find(([, text]) => text === option) ?? []
      if (!warning && outcomeWithout(body)?.all !== outcomeOf(evaluation).all) return undefined
      isSilent ||= !warning
      if (warning !== 'unused-option' || (wasCompared && !own.includes(scene)) || !outcomeWithout(body)) continue
      if (outcomeWithout(body).answer !== outcomeOf(evaluation).answer) return `${view} needs it in ${scene}`
      wasCompared = true
    }
    return isSilent ? `${view} ignores it` : undefined
  }

  // `show` is the other axis, and `id` serves other tags. A claim is always checked, or is an error.
  const names = OPTIONS.filter(({ name, group }) => group !== 'claim' && !['show', 'id'].includes(name)).map(
    ({ name }) => name,
  )

  it.each([...VIEWS.keys()])('has a scene for show=%s', (view) => {
    expect(scenesOf(view).some((scene) => outcomeWithout(`${scene} | show=${view}`))).toBe(true)
  })

  it('has a trial', () => expect(Object.keys(TRIALS).sort()).toEqual(names.toSorted()))

  it.each(names)(
    '%s changes something or warns, and changes no answer where it warns',
    (name) => {
      const faults = [...VIEWS.keys()].flatMap((view) => faultIn(view, name) ?? [])
      expect(faults).toEqual([])
    },
    60_000,
  )
})
