import {
  compareTiles,
  HandError,
  kindOf,
  parseHand,
  parseTiles,
  TILES,
  writeTiles,
  type Face,
  type Hand,
  type Meld,
  type Tile,
  type WrittenTile,
} from '@tilemark/core'
import { evaluateTags, findOption, outlineTag, readOption, type Evaluation, type Outline } from '@tilemark/mjt'
import { deferringCache } from '../../slow-views.ts'

export interface DraftOption {
  /** As it was written, so that nothing is lost. */
  readonly text: string
  /** Absent if no option has such a name. */
  readonly name?: string
  /** Absent for a claim, and for a value that can't be read. */
  readonly value?: unknown
}

export interface DraftTiles {
  readonly concealed: readonly Face[]
  /** Each in the notation. */
  readonly melds: readonly string[]
}

/** A tag's body taken apart, for the controls to show and change. */
export interface Draft {
  /** The tile string. */
  readonly subject: string
  /** Absent when no hand could begin with that string. */
  readonly tiles?: DraftTiles
  readonly options: readonly DraftOption[]
}

/** The pad's rows. Each has its red five after the plain one. */
export const SUITS = ['1234506789m', '1234506789p', '1234506789s', '1234567z'].map((suit) =>
  parseTiles(suit).tiles.map(({ face }) => face as Tile),
)

export function tryHand(text: string): Hand | undefined {
  try {
    return parseHand(text)
  } catch (thrown) {
    if (thrown instanceof HandError) return undefined
    throw thrown
  }
}

function split(text: string): DraftTiles | undefined {
  const hand = tryHand(text)
  const write = ({ laid }: Meld): string => writeTiles(laid.map(({ face, pose }) => ({ face, pose })))
  return hand && { concealed: hand.laid.map(({ face }) => face), melds: hand.melds.map(write) }
}

/** The core refuses 0, 3, 6, 9 or 12 tiles, so such a hand is read with a spare tile in front. */
function readTiles(subject: string): DraftTiles | undefined {
  const whole = split(subject)
  if (whole) return whole
  const used = parseTiles(subject).tiles.map(({ face }) => kindOf(face))
  const padded = split(`${TILES.find((tile) => !used.includes(kindOf(tile)))} ${subject}`)
  return padded && { ...padded, concealed: padded.concealed.slice(1) }
}

const outline = (body: string): Outline => outlineTag({ body, form: 'block' })

function readOptions({ options }: Outline): DraftOption[] {
  return options.map(({ text, name }) => ({ text, name: findOption(name.text)?.name, ...readOption(text) }))
}

/** `round=E1-2` stands for `round=E1 | honba=2`, and each of the two has a control. */
function spelledOut(option: DraftOption): DraftOption[] {
  if (option.name !== 'round' || option.value === undefined || /^round=\w+$/.test(option.text)) return [option]
  const parts = readOptions(outline(evaluate({ subject: '1m', options: [option] }).standalone))
  return parts.length > 1 ? parts : [option]
}

/** `from=` names the discarder of a winning tile or, beside `kan=`, of the kan's tile. A draft keeps the two apart. */
export const KAN_FROM = 'kan-from'

export function readDraft(body: string): Draft {
  const outlined = outline(body)
  const options = readOptions(outlined).flatMap(spelledOut)
  const hasKan = options.some(({ name }) => name === 'kan')
  return {
    subject: outlined.subject.text,
    tiles: readTiles(outlined.subject.text),
    options: options.map((option) => (hasKan && option.name === 'from' ? { ...option, name: KAN_FROM } : option)),
  }
}

export function writeDraft({ subject, options }: Draft): string {
  return [subject, ...options.map(({ text }) => text)].join(' | ').trimStart()
}

export function evaluate(draft: Draft): Evaluation {
  return evaluateTags([{ body: writeDraft(draft), form: 'block' }], {}, deferringCache())[0]!
}

/** The options, as written, that have a diagnostic with this code. */
export function optionsWith(code: string, { tag, diagnostics }: Evaluation): string[] {
  const starts = diagnostics.filter((found) => found.code === code).map(({ span }) => span.start)
  return outlineTag(tag)
    .options.filter(({ span }) => starts.some((start) => span.start <= start && start < span.end))
    .map(({ text }) => text)
}

export function withTiles(draft: Draft, tiles: DraftTiles): Draft {
  const concealed = tiles.concealed.toSorted(compareTiles)
  const subject = [writeTiles(concealed), ...tiles.melds].join(' ').trim()
  return { ...draft, subject, tiles: { concealed, melds: tiles.melds } }
}

/** Whether the draft has the option, even with a value that can't be read. */
export function states({ options }: Draft, name: string): boolean {
  return options.some((option) => option.name === name)
}

/** An option's value as it was written, for a field to show where it can't be read. */
export function writtenValue({ options }: Draft, name: string): string | undefined {
  const text = options.find((option) => option.name === name)?.text
  return text && (outline(`|${text}`).options[0]?.value?.text ?? '')
}

export function valueOf({ options }: Draft, name: string): unknown {
  return options.find((option) => option.name === name)?.value
}

/** The value of an option that holds text, such as `round=`, or an empty string. */
export function textOf(draft: Draft, name: string): string {
  const value = valueOf(draft, name)
  return typeof value === 'string' ? value : ''
}

/** The tiles of an option such as `dora=`. */
export function tilesOf(draft: Draft, name: string): readonly WrittenTile[] {
  return parseTiles(textOf(draft, name)).tiles
}

export function optionOf(name: string, value: string | number | boolean): DraftOption {
  const text = value === true ? name : `${name === KAN_FROM ? 'from' : name}=${value}`
  return { text, ...readOption(text), name }
}

/** Sets an option where it stands, or adds it. `false`, `0` and `''` take it out. */
export function withOption(draft: Draft, name: string, value: string | number | boolean): Draft {
  const place = draft.options.findIndex((option) => option.name === name)
  const rest = without(draft, [name])
  return value
    ? { ...rest, options: rest.options.toSpliced(place < 0 ? Infinity : place, 0, optionOf(name, value)) }
    : rest
}

export function omit(draft: Draft, isOmitted: (option: DraftOption) => boolean): Draft {
  return { ...draft, options: draft.options.filter((option) => !isOmitted(option)) }
}

export function without(draft: Draft, names: readonly string[]): Draft {
  return omit(draft, ({ name }) => names.includes(name!))
}
