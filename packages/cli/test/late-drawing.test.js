import { describe, expect, test } from 'vitest'
import { ENGINES } from '../src/render/engines.ts'
import { GOOD, mjt, WIN } from './support.js'

describe.each(Object.keys(ENGINES))('with %s', (engine) => {
  test('a page that is drawn in batches is the one that the plugin makes at once', async () => {
    const tiles = Array.from({ length: 120 }, (_, at) => `<<#mjt: ${(at % 9) + 1}${'mps'[Math.floor(at / 40)]}>>`)
    const input = [
      `# A <<#mjt: ${WIN} | id=a>> & <<#mjt: @a | show=points>> <<#mjt: <b> >>`,
      tiles.join(' '),
      `- ${GOOD}\n- ![<<#mjt:1z>>](a.png) [<<#mjt:2z>>](b.html)[^1]`,
      '<div>{{#mjt:3z}}</div>',
      '```mjt\n123m456p23499s556z\nshow=discards\n```',
      '[^1]: <<#mjt:4z>>',
    ].join('\n\n')
    const { render } = await ENGINES[engine]()
    const atOnce = render(input, { config: false, preview: true })
    const { out } = await mjt(['render', '-', '--fragment', '--engine', engine, '--on-error', 'warn'], { input })
    expect(out).toBe(`${atOnce.trim()}\n`)
  })
})
