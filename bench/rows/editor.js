import { analyze, hintsIn } from '@tilemark/language-server/features'
import { EvaluationCache } from '@tilemark/mjt'
import { duration } from '../format.js'
import { bodyOf, pageOf, seededWins } from '../inputs.js'
import { median, millisecondsOf, race } from '../rounds.js'

const HANDS = 500
const SCREENFUL = 2000

/** What the language server does after a keystroke: the page's diagnostics, and the hints for one screen. */
export default function editorRows({ rounds }) {
  const bodies = seededWins(HANDS).map(bodyOf)
  const cache = new EvaluationCache()
  let keystrokes = 0
  const type = () => {
    const text = pageOf(bodies.with(HANDS / 2, `${bodies[HANDS / 2]} | caption=${'a'.repeat(++keystrokes)}`))
    return millisecondsOf(() => {
      const analysis = analyze(text, { format: 'markdown', cache })
      const hints = hintsIn(analysis, { start: 0, end: SCREENFUL })
      if (analysis.tags.length !== HANDS || hints.length === 0) throw new Error('The page was not analysed.')
    })
  }
  const milliseconds = median(race(rounds, { type }).type)
  return [{ name: `A keystroke in a page of ${HANDS} hands`, ours: duration(1000 * milliseconds), aim: '50 ms' }]
}
