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
  readonly concealed: readonly Face[]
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
  const concealed = tiles.concealed.toSorted(compareTiles)
  const subject = [writeTiles(concealed), ...tiles.melds].join(' ').trim()
  return { ...draft, subject, tiles: { concealed, melds: tiles.melds } }
}

export function valueOf({ options }: Draft, name: string): unknown {
  return options.find((option) => option.name === name)?.value
}

/** The tiles of an option such as `dora=`. */
export function tilesOf(draft: Draft, name: string): readonly WrittenTile[] {
  return parseTiles(String(valueOf(draft, name) ?? '')).tiles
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
