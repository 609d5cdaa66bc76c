// From an example to what it states under each ruleset, once any `moves=` are played.
import { claimOf } from '../claims/index.ts'
import type { Example } from '../position/example.ts'
import { AT, MOVES } from '../position/moves.ts'
import { misplacedBesideMoves, momentIn } from '../position/moves-moment.ts'
import { playMoves } from '../position/moves-replay.ts'
import type { Position } from '../position/position.ts'
import { SEAT } from '../position/situation-options.ts'
import { situationsOf } from '../position/situation.ts'
import type { Topic } from '../position/topics.ts'
import type { Diagnostic, Settings } from '../types.ts'
import { viewOf } from '../views/index.ts'
import { topicsOf } from '../views/view.ts'
import { merge } from './merge.ts'

export interface Stated {
  /** With `moves=`, the table of its moment. */
  readonly example: Example
  /** One for each ruleset. */
  readonly positions: readonly Position[]
}

function statedBy(example: Example, settings: Settings): Position[] {
  const { options, picture, game } = example
  return situationsOf(options, settings).map((situation) => ({ situation, options, tiles: picture.tiles, game }))
}

const OF_THE_RESULT: readonly Topic[] = ['win', 'payments', 'placement', 'standings']

/** Whether the view and the claims ask only how the hand ended, which the moves have settled with no need of the rivers. */
function isAboutResult({ options, claims }: Example): boolean {
  const ended = { situation: { rules: 'tenhou' }, options, tiles: [] } as const
  const topics = [
    ...topicsOf(viewOf(options), ended),
    ...claims.flatMap((claim) => claimOf(claim).uses(claim.value, ended)),
  ]
  return !options.has(AT) && topics.every((topic) => OF_THE_RESULT.includes(topic))
}

export function stateExample(example: Example, settings: Settings): Stated | Diagnostic[] {
  const misplaced = misplacedBesideMoves(example)
  if (misplaced.length > 0) return misplaced
  if (!example.options.has(MOVES)) return { example, positions: statedBy(example, settings) }

  const deals = situationsOf(example.options, settings)
  const isSeatStated = example.options.has(SEAT)
  const found = deals.map((deal, index) => {
    const replay = playMoves(example, deal)
    if (Array.isArray(replay)) return replay
    const moment = momentIn(example, replay, isAboutResult(example))
    if (Array.isArray(moment)) return moment
    const { situation, ...position } = statedBy(moment.example, settings)[index]!
    const { unwritten, at } = moment
    return {
      example: moment.example,
      position: { ...position, situation: { ...situation, ...unwritten }, replay: { ...replay, at, isSeatStated } },
    }
  })
  const stated = found.filter((one) => 'position' in one)
  if (stated.length === found.length)
    return { example: stated[0]!.example, positions: stated.map(({ position }) => position) }
  return merge(
    deals,
    found.map((one) => (Array.isArray(one) ? one : [])),
  )
}
