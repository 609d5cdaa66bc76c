import { ANY_OPENER, findTags, isEscaped } from './find-tags.ts'
import type { Diagnostic, Fix } from './types.ts'

const GAP = String.raw`[\s\u200b-\u200d\u2060]{0,8}`
const BRACKET = String.raw`[<{[＜｛［«‹〈《\u2329⟨⟪≪【]`
const DOUBLE = /[«《⟪≪]/
const DIGIT = String.raw`[\d０-９一二三四五六七八九伍]`
/** How a body begins: a name, digits and a suit, a tile's own character, or an option. */
const BODY = String.raw`[@＠][\p{L}\d]|[r赤]?${DIGIT}(?:${DIGIT}|[r赤'"‘’“”′″]){0,40}(?:[mpszxｍｐｓｚ]{1,2}(?![a-z])|[萬万筒餅饼索條条])|[東东南西北白發発发中\u{1f000}-\u{1f02b}]|[a-z-]{2,20}=`

/** The name, or a slip of one key, before what looks like a body. */
const NAME = /* @__PURE__ */ new RegExp(
  String.raw`(?<![a-z])(?:(?<exact>mjt|ｍｊｔ)|mtj|jmt|m?mjj?[a-z]?t?|m[a-z]?t|[a-z]?jt)(?![a-z])${GAP}(?<sign>[:：;；|｜=＝,]{0,2}|[>\]])${GAP}["'“]?(?=${BODY})`,
  'giu',
)
const LEAD = /* @__PURE__ */ new RegExp(
  String.raw`(?:(?<brackets>(?<first>${BRACKET})(?: ?\\?\k<first>){0,2}(?:(?<=\{)[<%])?|\(\(|(?:&lt;){1,2})${GAP}(?:> )?)?(?<hash>\\?[#＃♯@$!:]${GAP})?$`,
  'u',
)
const CLOSER = /[<[]\/mjt[>\]]|(?:[%>](?=\}))?([>}\]＞｝］»›〉》\u232a⟩⟫≫】])\1?|\)\)|(?:&gt;){1,2}/i
const OPTION = /(?:[|｜；]|(?<!&\w{2,6});)\s*[\p{L}\w-]+\s*[=＝:：]/u
const OPENING = '<{[(＜｛［«‹〈《\u2329⟨⟪≪【'
const CLOSING = '>}])＞｝］»›〉》\u232a⟩⟫≫】'
const LONGEST_LEAD = 32
const LONGEST_BODY = 400

/** Whether a body gives an option a value, as every claim does. */
export const hasOption = (body: string): boolean => OPTION.test(body)

/** Whether text begins as a body does. */
export const looksLikeBody = (text: string): boolean => new RegExp(String.raw`^\s*(?:${BODY})`, 'iu').test(text)

/** A text as far as the next tag or near miss. */
export function beforeNextOpener(text: string): string {
  const starts = [text.search(ANY_OPENER), text.search(NAME)].filter((start) => start >= 0)
  return text.slice(0, Math.min(text.length, ...starts))
}

/** What would close an opener, ours or not: `}}` for `{{mjt|`, and `[/mjt]` for `[mjt]`. Nothing if it has no bracket. */
export function closerOfSlip(opener: string): RegExp | undefined {
  if (/[>\]]\s*$/.test(opener)) return /[<[]\//
  const written = opener.replaceAll('&lt;', '<')
  const closing = CLOSING[OPENING.indexOf(written[0]!)]
  const isDouble = written.replace(/[ \\]/g, '')[1] === written[0]
  return closing ? new RegExp(`(?:\\${closing}${closing === '>' ? '|&gt;' : ''}){${isDouble ? 2 : 1}}`) : undefined
}

/**
 * Warnings for what was meant as a tag and isn't one, such as `<<mjt: 5m>>`. Each needs tiles after the name, so that
 * prose about mjt gets none. Spans are offsets into `text`.
 */
export function nearMissesIn(text: string): Diagnostic[] {
  const warnings: Diagnostic[] = []
  for (const { 0: name, index, groups } of text.matchAll(NAME)) {
    const lead = LEAD.exec(text.slice(Math.max(index - LONGEST_LEAD, 0), index))!
    const { brackets = '', hash = '' } = lead.groups!
    const { exact, sign = '' } = groups!
    const start = index - lead[0].length
    const bodyStart = index + name.length
    const opener = text.slice(start, bodyStart)
    const isShown = brackets.includes('\\') || isEscaped(text, start)
    if (isShown || findTags(opener).length > 0) continue

    const line = text.slice(bodyStart, bodyStart + LONGEST_BODY).split(/[\r\n]/, 1)[0]!
    const closer = CLOSER.exec(line)
    if (!isMeant({ brackets, hash, isExact: exact !== undefined, sign }, line, closer?.[0])) continue
    const [open, close] = brackets.startsWith('{') ? ['{{', '}}'] : ['<<', '>>']
    const end = closer && bodyStart + closer.index + closer[0].length
    const isQuoted = /["'“]$/.test(name)
    const mended = closer && `${open}#mjt: ${line.slice(0, closer.index).trim()}${close}`
    const fix: Fix | undefined =
      end && mended && !isQuoted ? { title: 'Make it a tag', span: { start, end }, text: mended } : undefined
    const written = opener.trim().replace(/\s+/g, ' ')
    const message = `"${written}" opens no tag, so nothing here is drawn or checked. Write ${open}#mjt: …${close}, or put it in code to show it as text.`
    const span = { start, end: start + opener.trimEnd().length }
    warnings.push({ severity: 'warning', code: 'almost-a-tag', message, span, ...(fix && { fix }) })
  }
  return warnings
}

interface Opener {
  readonly brackets: string
  readonly hash: string
  readonly isExact: boolean
  /** What follows the name. */
  readonly sign: string
}

/** The further an opener is from ours, the more it takes to show that a tag was meant. */
function isMeant({ brackets, hash, isExact, sign }: Opener, line: string, closer: string | undefined): boolean {
  if (sign === '>' || sign === ']') return isExact && brackets !== '' && (closer?.includes('/') || hasOption(line))
  // An entity or an escaped # may be how the author shows the syntax.
  const isMarked = brackets !== '' && !brackets.startsWith('&') && !hash.startsWith('\\')
  const isDouble = isMarked && (brackets.length > 1 || DOUBLE.test(brackets))
  if (!isExact) return isDouble && (hash !== '' || hasOption(line))
  if (isDouble || (isMarked && (hash !== '' || sign !== ''))) return true
  return brackets + hash + sign !== '' && hasOption(line)
}
