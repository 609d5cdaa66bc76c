// One estimate for a sentence: of the discard that the steps end with, of one choice, or of 13 tiles.
import { kindOf, ruleset, type Tile } from '@tilemark/core'
import { CHOICES, placedChoices, playChoices, type Chosen } from '../position/choices.ts'
import { heldIn, positionIn } from '../position/hand.ts'
import { ALONE, DETOURS } from '../position/odds-options.ts'
import type { HandPosition } from '../position/position.ts'
import { dangerOf, lacksRiichiTile, lacksThreat } from '../position/safety.ts'
import { CUT, PLAY } from '../position/steps.ts'
import { toned } from '../report/model.ts'
import type { Diagnostic } from '../types.ts'
import { askChoiceOdds, checkChoiceOdds, oddsStart, rowIn, type AskedOdds } from './parts/choice-odds.ts'
import { dangerNote, dangerText } from './parts/estimates.ts'
import { figureText, needsCaveat, oddsInShort, oddsNote, planName, type Figure } from './parts/odds-words.ts'
import { oddsFields, OddsQuestion } from './parts/odds.ts'
import { defineView, type View } from './view.ts'

interface Cut {
  readonly before: HandPosition
  readonly tile: Tile
}

/** The discard that the steps end with, and the position that made it. */
function lastCut(position: HandPosition): Cut | undefined {
  const { played, discarding } = position
  if (!played || discarding) return undefined
  const states = [played.start, ...played.steps.map(({ after }) => after)]
  // A riichi may follow the discard that declares it.
  const before = states.findLast((state) => state.river.length < states.at(-1)!.river.length)
  if (!before || !heldIn(before).discarding) return undefined
  return { before: positionIn(before, position), tile: states.at(-1)!.river.at(-1)! }
}

/** The tag's choice, if it has just one and no discard of its own. */
function playedChoice(position: HandPosition): { chosen: Chosen[]; errors: Diagnostic[] } {
  const list = placedChoices(position.options.given(CHOICES))
  return playChoices(position, list?.length === 1 && !lastCut(position) ? list : [])
}

function misfit(name: string, position: HandPosition): string | undefined {
  const { options, discarding } = position
  const choices = options.get(CHOICES)?.length
  if (lastCut(position) || (choices ? choices === 1 : !discarding)) return undefined
  return choices
    ? `show=${name} is about one choice. Write choices= with just that one, or write show=choices | odds for them all.`
    : `show=${name} is about one discard. Name it with cut=, or write show=odds for them all.`
}

function askOdds(position: HandPosition): AskedOdds {
  const { options, situation } = position
  const [cut, { chosen }] = [lastCut(position), playedChoice(position)]
  if (chosen[0]) return askChoiceOdds(chosen[0], chosen, position)
  if (!cut) return { question: new OddsQuestion(position, []), wanted: {} }
  const wanted = { tile: cut.tile, span: (options.given(CUT) ?? options.given(PLAY))!.span }
  return { question: new OddsQuestion(oddsStart(cut.before, situation, position), [wanted]), wanted }
}

function defineOddsValue(name: string, figure: Figure): View {
  return defineView({
    name,
    form: 'value',
    uses: (position) =>
      position.options.has(CHOICES) && !lastCut(position as HandPosition) ? ['choice', 'cuts', 'odds'] : ['odds'],
    needs: 'hand',
    options: figure === 'dealIn' ? [DETOURS] : [DETOURS, ALONE],
    misfit: (position) =>
      figure === 'dealIn' && position.options.get(ALONE)
        ? 'A player who draws alone never deals in. Write alone=no, or leave alone out.'
        : misfit(name, position),
    check: (position) => {
      const { chosen, errors } = playedChoice(position)
      if (errors.length > 0) return errors
      return chosen.length > 0 ? checkChoiceOdds(chosen, position) : askOdds(position).question.check()
    },
    ask: askOdds,
    slow: ({ question }) => [question],
    tell: (asked, { say }) => {
      const [{ question, wanted }, row] = [asked, rowIn(asked)]
      // A plan that the author didn't name is said, or the figure would pass for another's.
      const words = [!wanted.plan && planName(row, say), needsCaveat(question) && oddsInShort(question, say)]
      const aside = words.filter(Boolean).join(say.comma)
      return {
        brief: [figureText(row, figure, question), ...(aside ? [toned('muted', say.bracket(aside))] : [])],
        blocks: [],
        tooltip: oddsNote([question], say),
      }
    },
    json: (asked) => oddsFields([rowIn(asked)]),
  })
}

export const tenpaiChanceView = defineOddsValue('tenpai-chance', 'tenpai')
export const winChanceView = defineOddsValue('win-chance', 'win')
export const dealInChanceView = defineOddsValue('deal-in-chance', 'dealIn')
export const expectedPointsView = defineOddsValue('expected-points', 'points')

export const dangerView = defineView({
  name: 'danger',
  form: 'value',
  uses: ['danger'],
  needs: 'hand',
  misfit: (position) =>
    lastCut(position)
      ? (lacksRiichiTile(position) ?? lacksThreat(position))
      : 'show=danger is about one discard. Name it with cut=, or write show=safety for them all.',
  ask: (position) => {
    const { before, tile } = lastCut(position)!
    return { tile, danger: dangerOf(before, tile)! }
  },
  tell: ({ danger }, { position: { situation }, say }) => {
    const aside = ruleset(situation).players === 3 ? [toned('muted', say.bracket(say.odds.fromOtherRules))] : []
    return { brief: [dangerText(danger), ...aside], blocks: [], tooltip: dangerNote(situation, say) }
  },
  json: ({ tile, danger }) => ({ danger: { [kindOf(tile)]: danger.chance } }),
})
