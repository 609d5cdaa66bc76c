// Finds, when the site is built, which section defines which name and which names mean the same.
import { YAKU_NAMES } from '@tilemark/mjt'
import { yakuRows } from '../tables/yaku.ts'
import { generatedTablesIn } from './generated-tables.ts'
import { RANKS, type NameGroup } from './index-file.ts'
import { textOf, type PageSection } from './sections.ts'

/** `<p><strong>Run</strong>, 順子 (also sequence, chow). …` gives `Run`, `順子` and `sequence, chow`. */
const GLOSSARY_ENTRY = /^\s*<p><strong>(.+?)<\/strong>, (.+?)(?: \(also (.+?)\))?\./
const FIRST_CELL = /<tr>\s*<td>(.*?)<\/td>/g
const CODE = /<code[^>]*>(.*?)<\/code>/g

function headingNames({ link, headings, html }: PageSection, section: number): NameGroup[] {
  // `Kan (quad, 槓)` gives three names, and `Suji: no two-sided wait` one.
  const [first = '', ...others] = headings
    .at(-1)!
    .replace(/:.*|\)$/, '')
    .split(/ \(|(?<=\(.*), /)
  if (headings.length === 1) {
    return [
      { names: [first, link], section, rank: RANKS.page },
      { names: others, section, rank: RANKS.pageOtherName, synonyms: [first] },
    ]
  }
  const entry = link.includes('glossary#') && GLOSSARY_ENTRY.exec(html)
  if (!entry) return [{ names: [first, ...others], section, rank: RANKS.heading }]
  const names = entry.slice(1).flatMap((list: string | undefined) => list?.split(', ') ?? [])
  const synonyms = [first, names[0]!]
  return [
    { names: [first], section, rank: RANKS.glossary, synonyms },
    { names, section, rank: RANKS.otherName, synonyms },
  ]
}

/** A table's row explains the code in its first cell, such as `567z`, or the option of `dora=5m`. */
function tableNames({ html }: PageSection, section: number): NameGroup[] {
  const codes = [...html.matchAll(FIRST_CELL)].flatMap(([, cell]) => [...cell!.matchAll(CODE)])
  return [
    { names: codes.map(([, code]) => textOf(code!).replace(/=.*/, '')), section, rank: RANKS.heading },
    ...generatedTablesIn(html).map(({ names }) => ({ names, section, rank: RANKS.pageOtherName })),
  ]
}

function yakuNames(sections: readonly PageSection[]): NameGroup[] {
  return yakuRows().flatMap(({ id, link }) => {
    const { romanized, english, japanese, aliases } = YAKU_NAMES[id]
    const names = [id, romanized, english, japanese, ...aliases]
    const section = sections.findIndex((page) => `/${page.link}` === link)
    return section < 0 ? [] : { names, section, rank: RANKS.pageOtherName, synonyms: [romanized, english] }
  })
}

export function namesOf(sections: readonly PageSection[]): NameGroup[] {
  const own = sections.flatMap((section, id) => [...headingNames(section, id), ...tableNames(section, id)])
  return [...own, ...yakuNames(sections)].filter(({ names }) => names.length > 0)
}
