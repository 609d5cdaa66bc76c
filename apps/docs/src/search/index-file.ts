// What the build hands to the browser as `search.json`. The text is smaller than an index of its words would be.

export const INDEX_FILE = 'search.json'

/** A heading and the text under it. */
export interface Section {
  /** From the site's root, such as `guide/kan#closed-kan`. */
  readonly link: string
  /** The page's title first, and the section's own last. */
  readonly headings: readonly string[]
  readonly text: string
}

/** Where several sections bear a name, the one of the highest rank defines it. */
export const RANKS = { heading: 1, otherName: 2, pageOtherName: 3, glossary: 4, page: 5 } as const

export interface NameGroup {
  readonly names: readonly string[]
  /** The place in `sections` of the one that bears these names. */
  readonly section: number
  readonly rank: number
  /** What the site's text usually calls the thing. */
  readonly synonyms?: readonly string[]
}

export interface IndexFile {
  readonly sections: readonly Section[]
  readonly names: readonly NameGroup[]
}
