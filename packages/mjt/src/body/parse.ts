import { FACE_WIDTH, TILE_HEIGHT } from '../art/body.ts'
import { error, isError, quote } from '../diagnostics.ts'
import type { Diagnostic, Tag } from '../types.ts'
import type { Grammar, Items, Option, OptionRow, Options, OptionValue, StatedClaim } from './option.ts'
import { outlineTag, pieceOf, type Outline, type OutlinedOption, type Piece } from './outline.ts'
import { strayOption } from './stray-option.ts'
import { unknownOption } from './unknown-option.ts'
import { NAME, READERS } from './values.ts'
import { fold, readLength } from './words.ts'

export const MAX_BODY_LENGTH = 4000
const MOST_DIAGNOSTICS = 10

export interface ParsedBody {
  readonly subject: Piece
  /** The name after `@`. */
  readonly reference?: string
  readonly options: Options
  readonly claims: readonly StatedClaim[]
  readonly diagnostics: readonly Diagnostic[]
}

/** Marks a `size` that is a tile's width, as the wiki's `40px` is. */
export const WIDTH_PREFIX = 'width:'

function readWikiSize({ text, span }: Piece, problems: Diagnostic[]): string | undefined {
  const written = fold(text)
  // The wiki fits a tile into a box, so the tighter side counts.
  const [, width = 0, height = 0] = /^(\d+)x(\d+) ?px$/.exec(written)?.map(Number) ?? []
  if (width > 0 && height > 0) {
    const isNarrow = width * TILE_HEIGHT <= height * FACE_WIDTH
    return readWikiSize({ text: isNarrow ? `${width}px` : `x${height}px`, span }, problems)
  }
  const length = readLength(written.replace(/^x/, ''))
  if (length?.endsWith('px')) return written.startsWith('x') ? length : WIDTH_PREFIX + length
  const message = `${quote(text)} is no size. Write 40px for a tile's width, x40px for its height, or size=2em.`
  problems.push(error('bad-size', message, span))
  return undefined
}

const isFreeText = ({ kind, group }: OptionRow): boolean => kind === 'text' && group === 'display'

/** `expect=`, but not `caption=`, which clears a caption. */
function isLeftEmpty({ name, value }: OutlinedOption, { find }: Grammar): boolean {
  const option = value?.text === '' ? find(name.text) : undefined
  return option !== undefined && !isFreeText(option)
}

/** Says so when an option that needs a value has none. */
function valueOf(written: OutlinedOption, option: OptionRow, problems: Diagnostic[]): Piece | undefined {
  if (written.value && (written.value.text !== '' || isFreeText(option))) return written.value
  problems.push(error('missing-value', `${option.name}= needs a value. For example: ${option.example}`, written.span))
  return undefined
}

class BodyReader {
  readonly options = new Map<string, Option>()
  readonly claims: StatedClaim[] = []
  readonly problems: Diagnostic[] = []
  private readonly grammar: Grammar

  constructor(grammar: Grammar) {
    this.grammar = grammar
  }

  read(written: OutlinedOption, previous: OutlinedOption | undefined): void {
    const option = this.grammar.find(written.name.text)
    const earlier = this.problems.length
    if (option) this.readKnown(written, option)
    else if (!written.value && /^x?[\d.]+(?:x\d+)? ?(?:[a-z]{2,4}|%)?$/.test(fold(written.text))) {
      this.set('size', readWikiSize(written, this.problems), 'display', written)
    } else this.problems.push(unknownOption(written, previous, this.grammar))
    // A missing separator explains whatever went wrong here, and free text would hide it.
    const wasRead = !this.problems.slice(earlier).some(isError)
    const stray = wasRead && !(option && isFreeText(option)) ? undefined : strayOption(written, wasRead, this.grammar)
    if (stray) this.problems.splice(earlier, Infinity, stray)
  }

  private readKnown(written: OutlinedOption, option: OptionRow): void {
    const { name, kind, group, means } = option
    const bare = !written.value && (kind === 'flag' || kind === 'winning-tile')
    const piece = bare ? undefined : valueOf(written, option, this.problems)
    const read = option.read ?? READERS[kind as keyof typeof READERS]
    const value = bare || (piece && read(piece, option, this.problems))
    if (value === undefined) return
    const parts = option.split?.(value as OptionValue)
    if (kind === 'claim') this.claims.push({ ...piece!, name, value })
    else if (parts) {
      for (const [key, part] of Object.entries(parts))
        this.set(key, part, group, { ...written, text: `${key}=${part}` })
    } else if (!means) this.set(name, value as OptionValue | Items, group, written)
    else if (value) this.set(means.name, means.value, group, written)
    else this.problems.push(error('bad-value', means.otherwise, written.span))
  }

  private set(
    name: string,
    read: OptionValue | Items | undefined,
    group: Option['group'],
    { text, span }: Piece,
  ): void {
    if (read === undefined) return
    const [value, spans] = typeof read === 'object' && 'items' in read ? [read.items, read.spans] : [read]
    const earlier = this.options.get(name)
    if (earlier && String(earlier.value) !== String(value)) {
      const advice =
        this.grammar.find(name)?.kind === 'tiles' ? 'List all the tiles in one option.' : 'Keep one of them.'
      const message = `${quote(text)} contradicts ${quote(earlier.text)}. ${advice}`
      this.problems.push(error('repeated-option', message, span))
    } else this.options.set(name, { value, group, text, span, spans })
  }
}

function readReference({ text, span }: Piece, problems: Diagnostic[]): string | undefined {
  if (!/^[@＠]/.test(text)) return undefined
  const name = text.slice(1)
  if (!NAME.test(name)) {
    const message = `${quote(text)} is no name. Write @ and the id of an example, then "|" before any option.`
    problems.push(error('bad-name', message, span))
  }
  return fold(name)
}

/** A body with no tiles may also begin with a flag, which only the table of options tells from a tile string. */
function outlineOf(tag: Tag, { find }: Grammar): Outline {
  const { subject, options } = outlineTag(tag)
  const kind = /^[a-z]{2}/i.test(subject.text) && find(subject.text)?.kind
  if (kind !== 'flag' && kind !== 'winning-tile') return { subject, options }
  return { subject: pieceOf('', subject.span.start), options: [{ ...subject, name: subject }, ...options] }
}

/** Reads a body's options and claims. Its tile string is read once `@name` has been resolved. */
export function parseBody(tag: Tag, grammar: Grammar): ParsedBody {
  if (tag.body.length > MAX_BODY_LENGTH) {
    const message = `This tag has ${tag.body.length} characters, and the limit is ${MAX_BODY_LENGTH}. Split it, or check that it is closed where you meant.`
    const span = { start: 0, end: 1 }
    const diagnostics = [error('tag-too-long', message, span)]
    return { subject: { text: '', span }, options: new Map(), claims: [], diagnostics }
  }
  const { subject, options } = outlineOf(tag, grammar)
  const reader = new BodyReader(grammar)
  const reference = readReference(subject, reader.problems)
  options.forEach((option, index) => {
    if (tag.skipEmpty && isLeftEmpty(option, grammar)) return
    if (reader.problems.filter(isError).length < MOST_DIAGNOSTICS) reader.read(option, options[index - 1])
  })
  // An option that can't be read may be the one that would have done without tiles.
  if (subject.text === '' && !reader.problems.some(isError) && grammar.needsTiles(reader.options)) {
    const message = 'This tag has no tiles. Begin it with a tile string, such as 123m55z, or with @name.'
    reader.problems.push(error('no-tiles', message, { start: 0, end: tag.body.length }))
  }
  // Warnings must never crowd an error out.
  const errors = reader.problems.filter(isError).slice(0, MOST_DIAGNOSTICS)
  const diagnostics = reader.problems.filter((found, index) => index < MOST_DIAGNOSTICS || errors.includes(found))
  return { subject, reference, options: reader.options, claims: reader.claims, diagnostics }
}
