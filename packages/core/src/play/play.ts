import { HandError, isError } from '../diagnostics.ts'
import { countedOf, describeHand } from '../hand/parse-hand.ts'
import { faceName } from '../notation/faces.ts'
import { badValue, isObject } from '../rules/check.ts'
import { type Position, requirePosition } from '../situation/position.ts'
import { inRiichi } from '../situation/setting.ts'
import { NONE } from '../tiles/kinds.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { Hand } from '../types/hand.ts'
import type { Play, PlayState, Step, StepDiagnostic } from '../types/play.ts'
import type { Situation } from '../types/situation.ts'
import { chi, kan, pon } from './calls.ts'
import { type Player, laidIn, mustDiscard, stateOf } from './player.ts'
import { refuse } from './refusal.ts'
import { cut, draw, isReady, riichi } from './turns.ts'

const STEPS = { draw, cut, riichi, chi, pon, kan }

/** These fields speak of the hand after its steps. */
// prettier-ignore
const OF_THE_END: readonly string[] = [
  'ron', 'tsumo', 'from', 'pao', 'kan', 'wall', 'kans',
  'ippatsu', 'rinshan', 'chankan', 'haitei', 'houtei', 'tenhou', 'chiihou', 'renhou',
]

function fieldsOf(situation: Situation, test: (field: string) => boolean): Situation {
  return Object.fromEntries(Object.entries(situation).filter(([field]) => test(field)))
}

function playerOf({ hand, setting }: Position, given: Situation): Player {
  const { concealed, melds, hidden } = describeHand(hand)
  const { draw: _draw, discards, afterCall, ...situation } = given
  const draw = setting.draw === NONE ? undefined : faceName(setting.draw)
  const written = laidIn(hand.text)
  // A hand with a tile to discard has its draw among its tiles.
  const drawAt = draw && hand.size % 3 === 2 ? concealed.lastIndexOf(draw) : undefined
  const player: Player = {
    concealed: drawAt === undefined || drawAt < 0 ? concealed : concealed.toSpliced(drawAt, 1),
    draw: drawAt === -1 ? undefined : draw,
    hidden,
    melds: melds.map(({ type, tiles, span }) => {
      const own = written.filter((tile) => tile.span.start >= span.start && tile.span.end <= span.end)
      return { type, tiles, written: own.filter(({ face }) => face !== '8z') }
    }),
    river: laidIn(discards),
    riichi: 'no',
    after: afterCall ? 'call' : undefined,
    situation,
    tile: undefined,
  }
  if (!inRiichi(setting)) return player
  // Only a hand that was tenpai before its draw can be in riichi already. Any other declares it with its next discard.
  const waiting = { ...player, draw: undefined }
  return { ...player, riichi: !mustDiscard(waiting) && isReady(waiting) ? 'locked' : 'declared' }
}

function apply(player: Player, step: Step): Player {
  const names = Object.keys(STEPS)
  if (!isObject(step) || !names.includes(step.type)) refuse(`A step is one of ${names.join(', ')}.`, 'bad-value')
  const next = STEPS[step.type](player, step.tiles)
  // What is left to check holds for any hand: four copies, and what three players lack.
  const { hand, situation } = stateOf(next)
  requirePosition(hand, situation)
  return next
}

function endOf(state: PlayState, ending: Situation): PlayState {
  const { draw, ...rest } = state.situation
  const winsOnDraw = draw && (ending.tsumo === true || ending.tsumo === draw)
  return { ...state, situation: winsOnDraw ? { ...rest, ...ending, tsumo: draw } : { ...state.situation, ...ending } }
}

function errorsOf(thrown: unknown): Diagnostic[] {
  if (thrown instanceof HandError) return thrown.diagnostics.filter(isError)
  throw thrown
}

function atStep({ severity, code, message }: Diagnostic, step: number): StepDiagnostic {
  return { severity, code, message, step }
}

/** Plays steps from a hand, after the situation's `draw`. An impossible step ends the play with an error. Never throws. */
export function play(hand: string | Hand, steps: readonly Step[], situation: Situation = {}): Play {
  if (!Array.isArray(steps)) return { states: [], diagnostics: [badValue('steps', steps, 'a list of steps')] }
  if (!isObject(situation)) return { states: [], diagnostics: [badValue('situation', situation, 'an object')] }
  const isOfTheEnd = (field: string): boolean => OF_THE_END.includes(field)
  const before = fieldsOf(situation, (field) => !isOfTheEnd(field))
  const bareWin = steps.length === 0 && (situation.ron === true || situation.tsumo === true)
  const full = bareWin || steps[0]?.type === 'cut'

  let player: Player
  try {
    player = playerOf(requirePosition(hand, before, full ? 2 : 1), before)
  } catch (thrown) {
    return { states: [], diagnostics: errorsOf(thrown) }
  }
  const start = stateOf(player)
  const states: PlayState[] = []
  for (const step of steps) {
    try {
      player = apply(player, step)
    } catch (thrown) {
      return { start, states, diagnostics: [atStep(errorsOf(thrown)[0]!, states.length)] }
    }
    states.push(stateOf(player))
  }
  const end = endOf(states.at(-1) ?? start, fieldsOf(situation, isOfTheEnd))
  // A bare win is on the last tile written, so that hand stays unsorted.
  const written = bareWin && { hand: typeof hand === 'string' ? hand : countedOf(hand)!.text }
  return { start, states, end: { ...end, ...written }, diagnostics: [] }
}
