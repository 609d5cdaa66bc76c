import type { ImprovingTile, Score } from '@tilemark/core'
import type { Evaluation, Judgement } from '../evaluate/types.ts'
import { upright, writeFace, writeTiles } from '../layout.ts'

type Json = Record<string, unknown>

function tileString(improving: readonly ImprovingTile[]): string {
  return writeTiles(upright(improving.map(({ tile }) => tile)))
}

function scoreFields(result: Score): Json {
  if (result.outcome !== 'win') return { noWin: result.outcome, furiten: result.furiten }
  const { han, fu, yakuman, yaku, limit, points, fromDealer, fromNonDealer, total, deltas } = result
  return { score: { han, fu, yakuman, yaku, limit, points, fromDealer, fromNonDealer, total, deltas } }
}

function judgementFields({ score, progress, discards, kans, situation }: Judgement): Json {
  const verdicts = kans?.map(({ verdict }) => verdict)
  return {
    ...(progress && {
      shanten: progress.shanten,
      improving: tileString(progress.improving),
      waits: progress.waits.map(({ ron, tsumo, ...wait }) => ({
        ...wait,
        ron: ron && scoreFields(ron),
        tsumo: tsumo && scoreFields(tsumo),
      })),
      furiten: progress.furiten,
    }),
    ...(discards && {
      shanten: discards.shanten,
      improving: tileString(discards.shanten < 0 ? [] : (discards.choices[0]?.improving ?? [])),
      discards: discards.choices.map((choice) => ({ ...choice, improving: tileString(choice.improving) })),
    }),
    ...(score && scoreFields(score)),
    ...(verdicts && (situation.kan ? { kan: verdicts[0] } : { kans: verdicts })),
  }
}

/** What `mjt eval` writes for a tag. The fields are listed in docs/notation.md. */
export function toJson({ result, diagnostics }: Evaluation): Record<string, unknown> {
  const judgements = result?.judged?.judgements ?? []
  return {
    diagnostics: diagnostics.map(({ severity, code, message, span }) => ({ severity, code, message, ...span })),
    tiles: result?.tiles.map(writeFace).join(' '),
    ...(judgements[0] && judgementFields(judgements[0])),
    ...(judgements.length > 1 && {
      rules: Object.fromEntries(judgements.map((judgement) => [judgement.situation.rules, judgementFields(judgement)])),
    }),
  }
}
