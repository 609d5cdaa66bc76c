import { compareTiles, writeTiles } from '@tilemark/core'
import { WORKING, type Answered, type Evaluation } from '../evaluate/types.ts'
import type { ResultJson, TagJson } from '../json.ts'
import { writeFace } from '../layout.ts'
import { winOf, type Position } from '../position/position.ts'
import { drawnTiles } from '../position/table.ts'
import { scoreFields } from '../report/score-json.ts'

/** The outcome of the win or the kan, whatever the view. */
function outcomeFields(position: Position): ResultJson {
  const { kans, situation, placement, maybeFuriten } = position
  const score = winOf(position)
  const verdicts = kans?.map(({ verdict }) => verdict)
  return {
    ...(score && scoreFields(score)),
    ...(maybeFuriten && { maybeFuriten }),
    ...(placement && { placement: { scores: placement.scores, place: placement.place } }),
    ...(verdicts && (situation.kan ? { kan: verdicts[0] } : { kans: verdicts })),
  }
}

/** The hand and the river after all steps. */
function handFields({ hand, situation: { draw, discards } }: Position): Pick<TagJson, 'hand' | 'river'> {
  if (!hand) return {}
  const drawn = draw && hand.size % 3 === 1 ? [draw] : []
  const river = drawnTiles(discards).map(writeFace).join(' ')
  return { hand: writeTiles([...hand.concealed, ...drawn].sort(compareTiles)), river }
}

/** A tag's result as plain data, which is what `mjt eval` writes. */
export function toJson({ diagnostics, [WORKING]: { result } }: Evaluation): TagJson {
  const answers: readonly Answered[] = result?.answers ?? []
  const fields = ({ position, answer }: Answered): ResultJson => ({
    ...result?.view.json?.(answer),
    ...outcomeFields(position),
  })
  return {
    diagnostics: diagnostics.map(({ severity, code, message, span }) => ({ severity, code, message, ...span })),
    tiles: answers[0]?.position.tiles.map(writeFace).join(' ') || undefined,
    ...(answers[0] && { ...handFields(answers[0].position), ...fields(answers[0]) }),
    ...(answers.length > 1 && {
      rules: Object.fromEntries(answers.map((answered) => [answered.position.situation.rules, fields(answered)])),
    }),
  }
}
