import { HandError, parseHand, parseTiles, type Hand, type Tile, type WrittenTile } from '@tilemark/core'
import { evaluateTags, outlineTag, readOption, type Evaluation } from '@tilemark/mjt'
import { deferringCache } from '../../slow-views.ts'

export interface DraftOption {
  /** As it was written, so that nothing is lost. */
  readonly text: string
  /** Absent for a claim, or an option that can't be read. */
  readonly name?: string
  readonly value?: unknown
}

export interface DraftTiles {
  readonly concealed: readonly Tile[]
  /** Each in the notation. */
  readonly melds: readonly string[]
}

/** The calculator's state is a tag's body. A draft is that body taken apart, for the controls to show and change. */
export interface Draft {
  /** The tile string. */
  readonly subject: string
  /** Absent when no hand could begin with that string. */
  readonly tiles?: DraftTiles
  readonly options: readonly DraftOption[]
}

export const SUITS: readonly (readonly Tile[])[] = ['1234506789m', '1234506789p', '1234506789s', '1234567z'].map(
  (suit) => Array.from(suit.slice(0, -1), (digit) => digit + suit.at(-1)),
)
const ORDER = SUITS.flat()
const MARKS = { upright: '', sideways: "'", stacked: '"' }

export const kindOf = (tile: Tile): Tile => tile.replace("'", '').replace(/0(?=[mps])/, '5')
export const sortTiles = (tiles: readonly Tile[]): Tile[] =>
  tiles.toSorted((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b))
/** `1m2m` as `12m`. */
export const joinTiles = (tiles: readonly string[]): string => tiles.join('').replace(/([mpsz])(?=[\d'"]+\1)/g, '')
const spell = ({ face, pose }: WrittenTile): string => face[0] + MARKS[pose] + face[1]

export function tryHand(text: string): Hand | undefined {
  try {
    return parseHand(text)
  } catch (thrown) {
    if (thrown instanceof HandError) return undefined
    throw thrown
  }
}

function split(text: string): DraftTiles | undefined {
  const melds = tryHand(text)?.melds
  if (!melds) return undefined
  const written = parseTiles(text).tiles.filter(({ face }) => face !== '8z')
  const meldOf = ({ span }: WrittenTile): number =>
    melds.findIndex((meld) => meld.span.start <= span.start && span.end <= meld.span.end)
  const part = (index: number): string[] => written.filter((tile) => meldOf(tile) === index).map(spell)
  return { concealed: part(-1), melds: melds.map((_, index) => joinTiles(part(index))) }
}

/** The core refuses 0, 3, 6, 9 or 12 tiles, so such a hand is read with a spare tile in front. */
function readTiles(subject: string): DraftTiles | undefined {
  const whole = split(subject)
  if (whole) return whole
  const used = parseTiles(subject).tiles.map(({ face }) => kindOf(face))
  const padded = split(`${ORDER.find((tile) => !used.includes(kindOf(tile)))} ${subject}`)
  return padded && { ...padded, concealed: padded.concealed.slice(1) }
}

export function readDraft(body: string): Draft {
  const { subject, options } = outlineTag({ body, form: 'block' })
  return {
    subject: subject.text,
    tiles: readTiles(subject.text),
    options: options.map(({ text }) => ({ text, ...readOption(text) })),
  }
}

export function writeDraft({ subject, options }: Draft): string {
  return [subject, ...options.map(({ text }) => text)].join(' | ').trimStart()
}

export function evaluate(draft: Draft): Evaluation {
  return evaluateTags([{ body: writeDraft(draft), form: 'block' }], {}, deferringCache())[0]!
}

export function withTiles(draft: Draft, tiles: DraftTiles): Draft {
  const concealed = sortTiles(tiles.concealed)
  const subject = [joinTiles(concealed), ...tiles.melds].join(' ').trim()
  return { ...draft, subject, tiles: { concealed, melds: tiles.melds } }
}

export function valueOf({ options }: Draft, name: string): unknown {
  return options.find((option) => option.name === name)?.value
}

/** The tiles of an option such as `dora=`, each with its mark if it lies sideways. */
export function tilesOf(draft: Draft, name: string): string[] {
  return parseTiles(String(valueOf(draft, name) ?? '')).tiles.map(spell)
}

/** Sets an option where it stands, or adds it. `false`, `0` and `''` take it out. */
export function withOption(draft: Draft, name: string, value: string | number | boolean): Draft {
  const text = value === true ? name : `${name}=${value}`
  const place = draft.options.findIndex((option) => option.name === name)
  const others = draft.options.filter((option) => option.name !== name)
  const option = { text, ...readOption(text) }
  return { ...draft, options: value ? others.toSpliced(place < 0 ? others.length : place, 0, option) : others }
}

export function without(draft: Draft, names: readonly string[]): Draft {
  return { ...draft, options: draft.options.filter(({ name }) => !names.includes(name!)) }
}
