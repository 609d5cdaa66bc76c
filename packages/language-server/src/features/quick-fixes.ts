import type { CheckedTag, DocumentProblem } from '@tilemark/check'
import type { Span } from '@tilemark/core'
import { claimEdits } from './add-claim.ts'
import { touches, type Analysis } from './analysis.ts'
import { sortEdit } from './sort-tiles.ts'

export interface Edit {
  readonly span: Span
  readonly text: string
}

export interface QuickFix {
  readonly title: string
  /** They don't overlap. */
  readonly edits: readonly Edit[]
  /** The problems that it mends. None for adding a claim or sorting. */
  readonly problems: readonly DocumentProblem[]
}

function mend(title: string, problems: readonly DocumentProblem[]): QuickFix {
  return { title, edits: problems.map(({ fix }) => ({ span: fix!.span, text: fix!.text })), problems }
}

function titleOf({ code, fix }: DocumentProblem): string {
  return code === 'false-claim' ? `Correct the claim to "${fix!.text}"` : fix!.title
}

function improve(analysis: Analysis, tag: CheckedTag): QuickFix[] {
  // A template's arguments are not a tag's body.
  if (tag.template) return []
  const sorted = sortEdit(analysis, tag)
  return [
    ...claimEdits(analysis.text, tag).map(({ claim, edit }) => ({ title: `Add the claim "${claim}"`, edits: [edit] })),
    ...(sorted ? [{ title: 'Sort the concealed tiles', edits: [sorted] }] : []),
  ].map((fix) => ({ ...fix, problems: [] }))
}

/** The fixes for a selection or a cursor. Anywhere in a tag will do, and those for the very spot come first. */
export function quickFixesIn(analysis: Analysis, selection: Span): QuickFix[] {
  const tags = analysis.tags.filter(({ span }) => touches(span, selection))
  const start = Math.min(selection.start, tags[0]?.span.start ?? Infinity)
  const end = Math.max(selection.end, tags.at(-1)?.span.end ?? 0)
  const fixable = analysis.problems.filter(({ fix, span }) => fix && touches(span, { start, end }))
  const distance = ({ span }: DocumentProblem): number => (touches(span, selection) ? 0 : 1)
  // A dash may really be a gap, so that warning is never mended in bulk.
  const dialects = fixable.filter(({ code, severity }) => code === 'other-dialect' && severity === 'error')
  return [
    ...fixable.toSorted((a, b) => distance(a) - distance(b)).map((problem) => mend(titleOf(problem), [problem])),
    ...(dialects.length > 1 ? [mend("Rewrite all of other tools' spellings", dialects)] : []),
    // With several tags selected, these titles would not say which they mean.
    ...(tags.length === 1 ? improve(analysis, tags[0]!) : []),
  ]
}
