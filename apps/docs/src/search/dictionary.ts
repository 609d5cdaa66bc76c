// Looks a name up in any of its spellings.
import type { Face } from '@tilemark/core'
import { Lexicon } from '../../../../packages/mjt/src/languages/spellings/lexicon.ts'
import { RANKS, type NameGroup } from './index-file.ts'
import { nameKey, piecesOf, splitHands } from './terms.ts'

export interface Name {
  /** What the site's text calls the same thing. */
  readonly synonyms: Set<string>
  /** The rank of each section that bears the name. */
  readonly definitions: Map<number, number>
}

/** `567z` is a name of its tiles. With a mark, several suits or more tiles, it is an example of something else. */
const FEW_TILES = /^\d{1,4}[mpsz]$/

/** A number tile is explained with its whole suit. */
const tileKey = (face: Face): string => `tile:${face.replace(/[1-9](?=[mps])/, '')}`

function keysOf(name: string): string[] {
  const { hands, prose } = splitHands(name)
  if (FEW_TILES.test(name)) return hands.flat().map(tileKey)
  return hands.length > 0 ? [] : [nameKey(piecesOf(prose))].filter(Boolean)
}

export class Dictionary {
  private readonly names = new Map<string, Name>()

  constructor(groups: readonly NameGroup[]) {
    for (const { names, section, rank, synonyms = [] } of groups) {
      for (const name of names) this.add(name, synonyms, [[section, rank]])
    }
    this.addSpellings()
  }

  find(pieces: readonly string[]): Name | undefined {
    return this.names.get(nameKey(pieces))
  }

  findTile(face: Face): Name | undefined {
    return this.names.get(tileKey(face))
  }

  private add(word: string, synonyms: readonly string[], definitions: readonly (readonly [number, number])[]): void {
    for (const key of keysOf(word)) {
      const name = this.names.get(key) ?? { synonyms: new Set(), definitions: new Map<number, number>() }
      this.names.set(key, name)
      for (const synonym of synonyms) name.synonyms.add(synonym)
      for (const [section, rank] of definitions)
        name.definitions.set(section, Math.max(rank, name.definitions.get(section) ?? 0))
    }
  }

  /** Whatever a tag accepts for a word becomes another name of that word's page or glossary entry. */
  private addSpellings(): void {
    const lexicon = new Lexicon((all) => [
      all.table,
      all.options,
      all.choices,
      all.shanten,
      all.values,
      all.results,
      all.yaku,
    ])
    for (const [word, meaning] of lexicon.entries()) {
      // Some words stand for a sign or for nothing, and a tile is explained as a tile.
      if (!/\w\w/.test(meaning) || FEW_TILES.test(word)) continue
      const homes = [...(this.find(piecesOf(meaning))?.definitions ?? [])].filter(([, rank]) => rank > RANKS.otherName)
      this.add(
        word,
        [meaning],
        homes.map(([section]) => [section, RANKS.otherName]),
      )
    }
  }
}
