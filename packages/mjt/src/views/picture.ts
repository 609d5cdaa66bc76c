import { parseTiles, type WrittenTile } from '@tilemark/core'
import type { DrawnTile } from '../draw/index.ts'
import { asDrawn, layOut, tryParseHand, writeGroups } from '../layout.ts'
import { speakHand, speakTiles } from '../text/spoken.ts'
import type { Language } from '../types.ts'
import type { Tiles } from './report.ts'

/** The main drawing of a tag. */
export interface Drawing extends Tiles {
  readonly label: string
  /** The same tiles in the notation. */
  readonly notation: string
}

/** A picture is never judged. But if it happens to be a hand with melds, it is spoken as one. */
function speakPicture(written: readonly WrittenTile[], notation: string, lang: Language): string {
  const mayHaveMelds = written.some(({ face, pose }) => pose !== 'upright' || face === '0z')
  const hand = mayHaveMelds ? tryParseHand(notation) : undefined
  return hand?.melds.length ? speakHand(layOut(parseTiles(notation).tiles, hand), lang) : speakTiles(written, lang)
}

export function pictureOf(written: readonly WrittenTile[], lang: Language, river: boolean = false): Drawing {
  const drawn = asDrawn(written)
  const words: DrawnTile[][] = []
  drawn.forEach((tile, index) => {
    if (index === 0 || written[index]!.before === 'space') words.push([])
    words.at(-1)!.push(tile)
  })
  const notation = writeGroups(words)
  return {
    groups: [drawn],
    label: river ? speakTiles(drawn, lang) : speakPicture(written, notation, lang),
    notation,
    river,
  }
}
