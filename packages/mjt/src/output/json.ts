import type { Answered, Evaluation } from '../evaluate/types.ts'
import { writeFace } from '../layout.ts'
import { handFields, outcomeFields, type Json } from '../position/json.ts'

/** What `mjt eval` writes for a tag. The fields are listed in docs/notation.md. */
export function toJson({ result, diagnostics }: Evaluation): Record<string, unknown> {
  const answers: readonly Answered[] = result?.answers ?? []
  const fields = ({ position, answer }: Answered): Json => ({
    ...result!.view.json?.(answer),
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
