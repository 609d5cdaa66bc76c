// Tags that are pasted into the calculator, and copied out of it.
import { findTags, outlineTag } from '@tilemark/mjt'
import { bodyOf, hasError } from './aside.ts'
import { evaluate, omit, optionsWith, writeDraft, type Draft } from './draft.ts'
import { heldOf, type WinBy } from './hand.ts'
import { ask } from './question.ts'
import { stateWinds } from './situation.ts'
import { completed, viewOf } from './view.ts'

/** The lines after "```mjt", up to the closing fence if that was copied too. */
const FENCE = /(?:`{3,}|~{3,})[ \t{.]*mjt\b[^\n]*\n([^]*?)(?:`{3,}|~{3,}|$)/i

/** The body of the first tag or fence in a text, or of lines as a fence holds them. Nothing for one plain line. */
export function pastedBody(text: string): string | undefined {
  const tag = findTags(text).find(({ closed }) => closed)
  const lines = tag ? text.slice(tag.bodyStart, tag.bodyEnd) : (FENCE.exec(text)?.[1] ?? text)
  if (!lines.includes('\n')) return lines === text ? undefined : lines.trim()
  // A fence in a quotation has ">" before each line.
  const { subject, options } = outlineTag({ body: lines.replace(/^[ \t>]+/gm, ''), form: 'fence' })
  return writeDraft({ subject: subject.text, options: options.map(({ text }) => ({ text })) })
}

/** A tag for the body that `mjt check` accepts. It leaves out the options that do nothing. Nothing if there is an error. */
export function tagOf(draft: Draft): string | undefined {
  const whole = completed(draft)
  const evaluation = evaluate(whole)
  if (hasError(evaluation)) return undefined
  const unused = optionsWith('unused-option', evaluation)
  const used = omit(whole, ({ text }) => unused.includes(text))
  const body = writeDraft(evaluation.diagnostics.some(({ code }) => code === 'assumed-wind') ? stateWinds(used) : used)
  // A caption may hold what would end a tag or begin Markdown, and a fence keeps it as text.
  return /[<>`{}]/.test(body) ? `~~~mjt\n${body}\n~~~` : `<<#mjt: ${body}>>`
}

/** A tag that sets the hand as a problem, if it has a tile to discard. */
export function problemTagOf(form: Draft, winBy: WinBy): string | undefined {
  const body = heldOf(form) && bodyOf(ask(form, 'problem', winBy), winBy)
  return body && viewOf(body) === 'problem' ? tagOf(body) : undefined
}
