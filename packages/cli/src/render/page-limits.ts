import type { CheckedTag } from '@tilemark/check'
import { outlineTag } from '@tilemark/mjt'
import { LineIndex, toProblem } from '@tilemark/host'
import type { Findings } from '../findings.ts'
import type { Document } from '../input/document.ts'
import { count } from '../terminal/printable.ts'
import { tally } from '../terminal/report.ts'

// A full view is 12 to 60 kB of HTML, so no browser would open more.
export const MOST_TAGS = 50_000
const MOST_VIEWS = 12_000

export function failsPage({ settings, configProblems, problems }: Document): boolean {
  return settings.onError !== 'warn' && tally([...configProblems, ...problems]).errors > 0
}

/** Whether a page may be drawn. Its own problems are told already, and too many views are told here. */
export async function isFit(document: Document, findings: Findings): Promise<boolean> {
  if (failsPage(document)) return false
  const extra = document.tags.length > MOST_VIEWS && document.tags.filter(isFullView)[MOST_VIEWS]
  if (!extra) return true
  const message = `This page is over the limit of ${count(MOST_VIEWS, 'full view')}. Split it into smaller ones.`
  const finding = { severity: 'error', code: 'too-many-tags', message, span: extra.span } as const
  await findings.take([toProblem(finding, new LineIndex(document.text), document.name)])
  return false
}

function isFullView({ form, evaluation }: CheckedTag): boolean {
  return form !== 'inline' && outlineTag({ form, body: evaluation.standalone }).options.length > 0
}
