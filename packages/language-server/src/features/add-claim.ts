import type { CheckedTag } from '@tilemark/check'
import { findOption, outlineTag, suggestClaims, type Outline } from '@tilemark/mjt'
import { pointAt } from './analysis.ts'
import type { Edit } from './quick-fixes.ts'

/** A line end, and the quote marks and indentation of the line that holds `offset`. */
function newLine(text: string, offset: number): string {
  const start = Math.max(text.lastIndexOf('\n', offset - 1), text.lastIndexOf('\r', offset - 1)) + 1
  const lineEnd = /\r\n$|[\r\n]$/.exec(text.slice(Math.max(start - 2, 0), start))?.[0] ?? '\n'
  return lineEnd + /^[ \t>]*/.exec(text.slice(start, offset))![0]
}

/** A pipe ends a table's cell and a template's argument, so it is written only where it is known to be safe. */
function separator({ body, form }: CheckedTag, { subject, options: [first] }: Outline): string {
  const safe = first ? /(?<!\\)\|/.test(body.slice(subject.span.end, first.span.start)) : form === 'block'
  return safe ? ' | ' : '; '
}

/** For each true claim that the tag doesn't make yet, the edit that appends it in the tag's own style. */
export function claimEdits(text: string, tag: CheckedTag): { claim: string; edit: Edit }[] {
  const outline = outlineTag(tag)
  const { subject, options } = outline
  const made = options.map(({ name }) => findOption(name.text)?.name)
  const { end } = tag.locate((options.at(-1) ?? subject).span)
  const before = tag.form === 'fence' ? newLine(text, end) : separator(tag, outline)
  const usesColons = options.some(
    ({ name, value }) => value && /:/.test(tag.body.slice(name.span.end, value.span.start)),
  )
  return suggestClaims(tag.evaluation)
    .filter((claim) => !made.includes(claim.split('=')[0]))
    .map((claim) => ({
      claim,
      edit: { span: pointAt(end), text: before + (usesColons ? claim.replace('=', ': ') : claim) },
    }))
}
