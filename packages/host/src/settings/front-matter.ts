import { findNearMisses, findTags } from '@tilemark/mjt'
import type { Span } from '@tilemark/shared'

/** `start` and `end` hold the data, and the page's body begins at `bodyStart`. */
export interface FrontMatter extends Span {
  readonly bodyStart: number
  /** Absent for YAML, and for JSON, which is YAML too. */
  readonly language?: 'toml' | 'js'
}

const LINE_END = String.raw`[ \t]*(?:\r\n?|\n|$)`
/** The lines round each kind of front matter. A JSON object's braces are a part of it. */
const KINDS: readonly { opening: string; closing: string; language?: FrontMatter['language'] }[] = [
  { opening: '---(?:ya?ml|json)?', closing: String.raw`---|\.\.\.` },
  { opening: String.raw`\+\+\+`, closing: String.raw`\+\+\+`, language: 'toml' },
  { opening: '---toml', closing: '---', language: 'toml' },
  { opening: '---(?:js|javascript|node)', closing: '---', language: 'js' },
]
const JSON_OBJECT = /^\uFEFF?(?=\{\s*[\r\n]\s*"[^"\r\n]*"\s*:)/

/** A line that begins our settings, however it is spelled. */
export const OUR_KEY = /^(?:["']?(?:mjt|ｍｊｔ)["']?[ \t]*[:：=.]|\[mjt[\].])/im
const KEY = /^(?:"[^"]*"|'[^']*'|[\p{L}\p{N}_$@<][^:#]{0,80}?(?::[\w-]+)*)[ \t]*:(?:\s|$)/u

/** Whether the text between two lines of `---` is data, and not prose between two rules. */
function isYaml(text: string): boolean {
  if (OUR_KEY.test(text) || /^\s*\{\s*"/.test(text)) return true
  const lines = text.split(/[\r\n]+/).filter((line) => !/^\s*(?:#|$)/.test(line))
  const [first] = lines
  if (first !== undefined && !KEY.test(first.trimStart())) return false
  if (!lines.every((line) => KEY.test(line) || /^[\s\]}-]/.test(line))) return false
  if (lines.some((line) => /^\s*["']?[a-z_$][\w.-]*["']?[ \t]*:/.test(line))) return true
  // What is left could be either: headings, or sentences such as "Note: it is a pair."
  const readsAsProse = first !== undefined && (/^[ \t]*[\r\n]/.test(text) || /^[^\s:]+ [^\s:]+ /.test(first))
  return !readsAsProse && findTags(text).length === 0 && findNearMisses(text).length === 0
}

const isToml = (text: string): boolean => /^\s*(?:[#[]|[\w."'-]+\s*[=:]|$)/.test(text)

function findLine(pattern: string, source: string, from: number): Span | undefined {
  const line = new RegExp(`^(?:${pattern})${LINE_END}`, 'gm')
  line.lastIndex = from
  const found = line.exec(source)
  return found ? { start: found.index, end: line.lastIndex } : undefined
}

/** The YAML, TOML or JSON at the top of a page. */
export function findFrontMatter(source: string): FrontMatter | undefined {
  const brace = JSON_OBJECT.exec(source)?.[0].length
  if (brace !== undefined) {
    const last = findLine('\\}', source, brace)
    return last && { start: brace, end: last.start + 1, bodyStart: last.end }
  }
  for (const { opening, closing, language } of KINDS) {
    const start = new RegExp(`^\uFEFF?${opening}${LINE_END}`).exec(source)?.[0].length
    const last = start === undefined ? undefined : findLine(closing, source, start)
    if (start === undefined || !last) continue
    const text = source.slice(start, last.start)
    const isData = language === 'js' || (language === 'toml' ? isToml(text) : isYaml(text))
    return isData ? { start, end: last.start, bodyStart: last.end, ...(language && { language }) } : undefined
  }
  return undefined
}
