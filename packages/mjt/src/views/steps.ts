import { furiten, kindOf, type Step, type Tile } from '@tilemark/core'
import type { DrawnTile } from '../draw/index.ts'
import { capitalize } from '../languages/capitalize.ts'
import type { Phrases } from '../languages/phrases.ts'
import { groupsOf } from '../layout.ts'
import { acceptanceOf, shantenOf, whyNotWaiting, type Accepting } from '../position/acceptance.ts'
import { positionIn } from '../position/hand.ts'
import type { HandPosition } from '../position/position.ts'
import { betweenTurns } from '../position/situation.ts'
import { joined, tiles, toned, type Cell, type Line, type Tiles } from '../report/model.ts'
import {
  acceptanceClaims,
  acceptanceFields,
  acceptanceText,
  copiesBlock,
  shantenField,
  shantenValue,
} from './parts/acceptance.ts'
import { defineView } from './view.ts'

interface Standing {
  readonly shanten: number
  /** Absent while there is a tile to discard. */
  readonly accepting?: Accepting
  readonly isFuriten?: boolean
}

interface Row extends Standing {
  readonly type: Step['type']
  readonly tile: Tile | undefined
  /** Absent for a riichi that moves no tile. */
  readonly hand?: Tiles
}

function standingOf(position: HandPosition): Standing {
  const { hand, situation } = position
  if (whyNotWaiting(position)) return { shanten: shantenOf(position) }
  const accepting = acceptanceOf(position)
  return { shanten: accepting.shanten!, accepting, isFuriten: furiten(hand, betweenTurns(situation)) !== undefined }
}

function withMark({ layout, newTile }: HandPosition, isChanged: (tile: DrawnTile, group: number) => boolean): Tiles {
  const groups = groupsOf(layout, newTile)
  const changed = groups.flatMap((group, index) => group.filter((tile) => isChanged(tile, index))).at(-1)
  return {
    groups: groups.map((group) => group.map((tile) => (tile === changed ? { ...tile, marks: ['mark'] } : tile))),
  }
}

/** A discard is shown leaving the hand before it. Any other tile is shown where it has arrived. */
function handOf(type: Step['type'], tile: Tile, before: HandPosition, after: HandPosition): Tiles {
  if (type === 'cut' || type === 'riichi') {
    const held = before.newTile ? 2 : 1
    return withMark(before, ({ face }, group) => face === tile && group < held)
  }
  if (type === 'draw') return withMark(after, (_, group) => group === 1)
  const isLaid = ({ face, pose }: DrawnTile): boolean =>
    kindOf(face) === kindOf(tile) && (pose !== 'upright' || type === 'kan')
  return withMark(after, (laid, group) => group > 0 && isLaid(laid))
}

function rowsOf(position: HandPosition): Row[] {
  const { start, steps } = position.played!
  const positions = [start, ...steps.map(({ after }) => after)].map((state) => positionIn(state, position))
  return steps.map(({ type, after: { tile } }, index) => ({
    type,
    tile,
    ...(tile && { hand: handOf(type, tile, positions[index]!, positions[index + 1]!) }),
    ...standingOf(positions[index + 1]!),
  }))
}

function stepLine({ type, tile }: Row, say: Phrases): Line {
  return tile ? [say.steps[type], ' ', tiles([tile])] : [say.steps[type]]
}

function standingLine({ shanten: distance, accepting, isFuriten }: Standing, say: Phrases): Line {
  return [
    say.shanten(distance) + (accepting && distance < Infinity ? say.comma + acceptanceText(accepting, say) : ''),
    ...(isFuriten ? [say.comma, toned('bad', say.noWins.furiten)] : []),
  ]
}

function rowCell(row: Row, say: Phrases): Cell {
  const words = [toned('strong', capitalize(say.steps[row.type])), say.colon, ...standingLine(row, say)]
  return row.hand ? [words, [row.hand]] : [words]
}

export const stepsView = defineView({
  name: 'steps',
  form: 'figure',
  uses: ['copies', 'furiten', 'goal'],
  needs: 'hand',
  misfit: ({ played }) => (played ? undefined : 'show=steps needs steps. List them, as in play=cut 7m, draw 7s.'),
  depict: (position) => positionIn(position.played!.start, position),
  ask: rowsOf,
  tell: (rows, { say }) => {
    const last = rows.at(-1)!
    const improving = last.accepting?.improving ?? []
    const verb = last.shanten === 0 ? say.waitsOn : say.improvesWith
    return {
      brief: [
        ...joined(
          rows.map((row) => stepLine(row, say)),
          say.comma,
        ),
        say.colon,
        ...standingLine(last, say),
      ],
      summary: standingLine(last, say),
      blocks: [
        { kind: 'table', head: [''], rows: rows.map((row) => [rowCell(row, say)]), evenColumns: true },
        ...(improving.length > 0 ? [{ kind: 'note', line: [capitalize(verb)] } as const, copiesBlock(improving)] : []),
      ],
    }
  },
  json: (rows) => {
    const { shanten: distance, accepting } = rows.at(-1)!
    return accepting ? acceptanceFields(accepting) : shantenField(distance)
  },
  suggest: (rows) => {
    const { shanten: distance, accepting } = rows.at(-1)!
    return [
      `shanten=${shantenValue(distance)}`,
      ...(accepting && distance < Infinity ? acceptanceClaims(accepting) : []),
    ]
  },
})
