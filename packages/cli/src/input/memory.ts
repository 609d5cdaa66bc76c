import type { Format } from '@tilemark/check'
import { withCommas } from '@tilemark/shared'

/** With Node's own share, a run stays within 1 GB. */
const MOST_MB = 800

/** Peak memory in kB for each thing in a text, as `bench/limits.js` measures it. A parser's tokens outweigh the text. */
interface Costs {
  readonly character: number
  /** Any white space after a word. */
  readonly space: number
  /** One that isn't blank. */
  readonly line: number
  readonly mark: number
  readonly marks: string
}

const MARKDOWN_MARKS = '*_~`[<>|&\\@:#+-'
const REMARK: Costs = { character: 0.05, space: 1.7, line: 15, mark: 6, marks: MARKDOWN_MARKS }
const MARKDOWN_IT: Costs = { character: 0.014, space: 0, line: 2.7, mark: 1.2, marks: MARKDOWN_MARKS }
const MARKUP: Costs = { character: 0.01, space: 0, line: 0, mark: 0.3, marks: '&<{' }
const LINE_END = 0.2

/** A tag's first characters may each be a mistake, with its message. Further ones are tiles. */
const TAG = { each: 4, character: 0.4, firstCharacters: 45, laterCharacter: 0.1, view: 20 }
const OPENER = String.raw`(?:(?:<<|\{\{|«)?[#＃\x60~]|language-)mjt(?![\w-])|<mjt-hand|\{\{machi`
const CLOSER = String.raw`>>|\}\}|»|\x60{3}|~~~|&gt;&gt;|</code|</mjt-hand`

export function hasTooManyTags(text: string, most: number): boolean {
  const opener = new RegExp(OPENER, 'gi')
  let found = 0
  while (found <= most && opener.test(text)) found++
  return found > most
}

/** Why a text can't be read within the limit on memory, if it can't. This is told before any of it is parsed. */
export function memoryExcess(text: string, reader: Format | 'remark'): string | undefined {
  let tags = 0
  const tag = new RegExp(String.raw`(?:${OPENER})((?:(?!${CLOSER}|mjt|\n\n)[^]){0,300})(?:${CLOSER})?`, 'gi')
  const rest = text.replace(tag, (_, body: string) => ((tags += tagCost(body)), 'x'))
  const parts = { tags, ...textCosts(rest, reader) }
  const megabytes = Math.ceil(Object.values(parts).reduce((sum, part) => sum + part) / 1000)
  if (megabytes <= MOST_MB) return undefined
  const [[largest]] = Object.entries(parts).sort(([, a], [, b]) => b - a) as [[string, number]]
  return `would take about ${withCommas(megabytes)} MB, most for its ${largest}, which is over the limit of ${MOST_MB} MB`
}

function tagCost(body: string): number {
  const first = Math.min(body.length, TAG.firstCharacters)
  const view = /show|compare|kan/i.test(body) ? TAG.view : 0
  return TAG.each + first * TAG.character + (body.length - first) * TAG.laterCharacter + view
}

function textCosts(text: string, reader: Format | 'remark'): Record<'length' | 'lines' | 'markup', number> {
  if (reader === 'mdx') {
    // remark reads MDX, but a block at a time.
    let longest = ''
    for (const [block] of text.matchAll(/[^]+?(?:\n[ \t\r]*\n(?=\S)|\n(?=[-*+] )|$)/g))
      if (block.length > longest.length) longest = block
    const [whole, block] = [textCosts(text, 'markdown'), textCosts(longest, 'remark')]
    return {
      length: whole.length + block.length,
      lines: whole.lines + block.lines,
      markup: whole.markup + block.markup,
    }
  }
  const costs = reader === 'remark' ? REMARK : reader === 'markdown' ? MARKDOWN_IT : MARKUP
  const isMark = Array.from({ length: 128 }, (_, code) => costs.marks.includes(String.fromCharCode(code)))
  const [CR, LF, SPACE] = [13, 10, 32]
  let [lines, marks, spaces, previous] = [0, 0, 0, LF]
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code === LF || code === CR) lines += code === LF && previous === CR ? 0 : LINE_END
    else if (previous === LF || previous === CR) lines += costs.line
    if (code < 128 && isMark[code]) marks++
    if (code <= SPACE && previous > SPACE) spaces++
    previous = code
  }
  return { length: text.length * costs.character + spaces * costs.space, lines, markup: marks * costs.mark }
}
