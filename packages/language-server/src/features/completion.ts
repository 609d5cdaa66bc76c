import { bodyOffset, type CheckedTag } from '@tilemark/check'
import type { Span } from '@tilemark/core'
import { findOption, outlineTag } from '@tilemark/mjt'
import { closerOf } from '@tilemark/shared'
import { analyze, pointAt, tagAt, touches, type Analysis } from './analysis.ts'
import {
  nameCompletions,
  optionCompletions,
  playerCompletions,
  valueCompletions,
  type Completion,
} from './completion-items.ts'

export type { Completion }

export interface Completions {
  /** The word that an item replaces. It lies on the cursor's line. */
  readonly span: Span
  /** All that may stand there, most useful first. The editor filters them by what is typed. */
  readonly items: readonly Completion[]
}

/** Stands in for the next letter, so that even an empty option or a fence's blank line is a part of its tag. */
const CURSOR = 'x'
const WORD_SO_FAR = /^[@＠]?[\p{L}\p{M}\p{N}_. -]*$/u
const REST_OF_WORD = /[\w-]*/y
const UNCLOSED = ['unclosed-tag', 'tag-cut-by-table']

/** What to put at the cursor so that the scanner finds a whole tag there, if it can be in one at all. */
function probeAt({ text, tags, problems }: Analysis, offset: number): string | undefined {
  if (tags.some(({ span }) => touches(span, pointAt(offset)))) return CURSOR
  const opener = problems.findLast(({ code, span }) => UNCLOSED.includes(code) && span.end <= offset)?.span
  if (!opener || /\n[ \t\r]*\n/.test(text.slice(opener.end, offset))) return undefined
  return CURSOR + closerOf(text.slice(opener.start, opener.end))
}

/** The word before `cursor`, an offset into the body, and what may stand in its place. */
function choicesAt(analysis: Analysis, tag: CheckedTag, cursor: number): { typed: string; items: Completion[] } {
  const { subject, options } = outlineTag(tag)
  const typedFrom = ({ start }: Span): string => tag.body.slice(start, cursor)
  const current = options.find(({ span }) => span.start <= cursor && cursor < span.end)
  if (!current) {
    const typed = typedFrom(subject.span)
    // A body with no tiles begins with an option.
    if (/^[a-z]{2}/i.test(typed)) return { typed, items: optionCompletions([], false) }
    return { typed, items: /^(?:[@＠]|$)/.test(typed) ? nameCompletions(analysis, tag) : [] }
  }
  if (!current.value || cursor < current.value.span.start) {
    const others = options.filter((other) => other !== current).map(({ name }) => findOption(name.text))
    return { typed: typedFrom(current.span), items: optionCompletions(others, current.value !== undefined) }
  }
  const listed = typedFrom(current.value.span).split(/[,，、+]/)
  const typed = listed.pop()!.trimStart()
  const option = findOption(current.name.text)
  if (option?.name === 'follows') return { typed, items: nameCompletions(analysis, tag) }
  const items = option ? [...playerCompletions(option, tag), ...valueCompletions(option, typed)] : []
  return { typed, items: items.filter(({ label }) => !listed.some((item) => item.trim() === label)) }
}

/** What may be typed at an offset: in a tag, in one that isn't closed yet, or in a fence. */
export function completionsAt(analysis: Analysis, offset: number): Completions | undefined {
  const { text, options } = analysis
  const probe = probeAt(analysis, offset)
  if (probe === undefined) return undefined
  const probed = analyze(text.slice(0, offset) + probe + text.slice(offset), options)
  const tag = tagAt(probed, offset)
  const cursor = tag && !tag.template ? bodyOffset(tag, offset) : undefined
  // On the closing line of a fence, the probe has made that line a part of the body.
  if (!tag || cursor === undefined || /[`~]/.test(text[offset] ?? '')) return undefined

  const { typed, items } = choicesAt(probed, tag, cursor)
  if (items.length === 0 || !WORD_SO_FAR.test(typed)) return undefined
  REST_OF_WORD.lastIndex = offset
  const end = offset + REST_OF_WORD.exec(text)![0].length
  return { span: { start: tag.locate(pointAt(cursor - typed.length)).start, end }, items }
}
