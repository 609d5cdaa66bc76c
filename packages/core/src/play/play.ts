import { HandError, error, isError } from '../diagnostics.ts'
import { badValue, isList, isObject } from '../rules/check.ts'
import { requirePosition } from '../situation/position.ts'
import type { Diagnostic } from '../types/diagnostic.ts'
import type { Hand } from '../types/hand.ts'
import type { Play, PlayState, Step, StepDiagnostic } from '../types/play.ts'
import type { Situation } from '../types/situation.ts'
import { chi, kan, pon } from './calls.ts'
import { type Player, ownSeat, stateOf } from './player.ts'
import { refuse } from './refusal.ts'
import { playerOf } from './start.ts'
import { awaitsReplacement, cut, draw, riichi } from './turns.ts'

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

const isOfTheEnd = (field: string): boolean => OF_THE_END.includes(field)

/** The situation without what it says of the hand after its steps. */
export function beforeTheEnd(situation: Situation): Situation {
  return fieldsOf(situation, (field) => !isOfTheEnd(field))
}

function apply(player: Player, step: Step): Player {
  const names = Object.keys(STEPS)
  if (!isObject(step) || !names.includes(step.type)) refuse(`A step is one of ${names.join(', ')}.`, 'bad-value')
  const next = STEPS[step.type](step.type === 'riichi' ? player : { ...player, beforeCut: undefined }, step.tiles)
  // The table counts only the copies that the steps bring, and this check counts all that the situation shows.
  const { hand, situation } = stateOf(next)
  requirePosition(hand, situation)
  return next
}

/** Whether the player's last or next draw replaces a kan. */
function drawsReplacement(player: Player): boolean {
  return awaitsReplacement(player) || (player.table.replacement && player.table.last?.type === 'draw')
}

/** What the situation says of the end, and the steps rule out. */
function faultsOfEnd(player: Player, ending: Situation): Diagnostic[] {
  const conflict = (field: string, message: string): Diagnostic[] => [error('conflict', field, message)]
  const { riichi: declared, ippatsu } = ownSeat(player)
  if (ending.ippatsu && declared && !ippatsu) {
    return conflict(
      'ippatsu',
      'ippatsu ends with the next discard or kan, and these steps have one after the riichi. Remove it.',
    )
  }
  if (ending.ron && awaitsReplacement(player)) return conflict('ron', 'After a kan, draw its replacement tile first.')
  // A North set aside is no step, so with three players a replacement may go unsaid.
  if (ending.rinshan && player.table.letGo.length > 0 && !drawsReplacement(player) && !player.stated.situation.kita) {
    return conflict('rinshan', 'rinshan is a win on the draw after a kan, and these steps end otherwise. Remove it.')
  }
  return []
}

function endOf(player: Player, state: PlayState, stated: Situation): PlayState {
  const ending = stated.tsumo && drawsReplacement(player) ? { ...stated, rinshan: true } : stated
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
  if (!isList(steps)) return { states: [], diagnostics: [badValue('steps', steps, 'a list of steps')] }
  if (!isObject(situation)) return { states: [], diagnostics: [badValue('situation', situation, 'an object')] }
  const before = beforeTheEnd(situation)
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
  const ending = fieldsOf(situation, isOfTheEnd)
  const faults = faultsOfEnd(player, ending)
  if (faults.length > 0) return { start, states, diagnostics: faults }
  const end = endOf(player, states.at(-1) ?? start, ending)
  // A bare win is on the last tile written, so that hand stays unsorted.
  const written = bareWin && { hand: typeof hand === 'string' ? hand : hand.text }
  return { start, states, end: { ...end, ...written }, diagnostics: [] }
}
