import { joinScans, type Scan } from '@tilemark/host'
import type { Span } from '@tilemark/core'
import type { Settings } from '@tilemark/mjt'
import { Excerpt } from '@tilemark/shared'
import { scanMachi } from './machi.ts'
import { hide, matchBraces, type Argument, type Braces } from './wiki-markup.ts'
import { addWikiText, isKnown, warnOfUnknown, type WikiPage } from './wiki-text.ts'

const REPLAY = ['haipai', 'draw', 'hand', 'agari']
const PAIFU_PLAYER = ['starthand', 'tilecall', 'tiledraws', 'tilediscards', 'endhand']

/** The parameters that hold tiles in riichi.wiki's templates. */
const DEFAULT_TEMPLATES: NonNullable<Settings['templates']> = {
  'Replay/Tenhou.net': REPLAY,
  'Replay/Youtube': REPLAY,
  'Discard pile': ['tilerow1', 'tilerow2', 'tilerow3'],
  Paifu: [1, 2, 3, 4].flatMap((seat) =>
    ['starthand', 'tilecalls', 'draws', 'discards', 'endhand'].map((name) => `player${seat}_${name}`),
  ),
  'Paifu player': PAIFU_PLAYER,
  'Player paifu': PAIFU_PLAYER,
}

const NAME = /\{\{([^{}|]{1,255})\|/y
/** Bounds the work on templates that nest, each of which reads all that is in it. */
const DEEPEST = 8

/** For each template, by `pageName`, the parameters that hold tiles. */
export type TileParameters = ReadonlyMap<string, readonly string[]>

/** As MediaWiki compares titles: `template:discard_pile` is `Discard pile`. */
function pageName(written: string): string {
  const name = written
    .replace(/[\s_]+/g, ' ')
    .replace(/^ ?(?:(?:safe)?subst ?: ?)?(?:template ?:|:)?/i, '')
    .trim()
  return name.charAt(0).toUpperCase() + name.slice(1)
}

export function tileParameters(templates: Settings['templates']): TileParameters {
  const entries = [DEFAULT_TEMPLATES, templates ?? {}].flatMap((all) => Object.entries(all))
  return new Map(entries.map(([name, parameters]) => [pageName(name), parameters]))
}

/** The tiles that a page gives to templates, each as a tag. `braces` are in order. */
export function scanTemplates(
  page: WikiPage,
  braces: readonly Braces[],
  known: TileParameters,
): Scan & { starts: Set<number> } {
  const found: Scan[] = []
  const starts = new Set<number>()
  const ends: number[] = []
  for (const { start, end, parameter } of braces) {
    NAME.lastIndex = start
    const name = pageName((!parameter && NAME.exec(page.text)?.[1]) || '')
    const parameters = known.get(name)
    if (!parameters && name.toLowerCase() !== 'machi') continue
    starts.add(start)
    while (ends.length > 0 && ends.at(-1)! <= start) ends.pop()
    const opener = { start, end: NAME.lastIndex }
    if (ends.push(end) > DEEPEST) {
      found.push({ tags: [], diagnostics: warnOfUnknown('', page, opener) })
      continue
    }
    const given = readArguments(page.text, { start: opener.end, end: end - 2 })
    if (!parameters) found.push(scanMachi(page, { start, end }, given))
    else found.push(...parameters.flatMap((key) => given.get(key) ?? []).map((value) => scanTiles(page, name, value)))
  }
  return { ...joinScans(found), starts }
}

function scanTiles(page: WikiPage, template: string, { text, start, end }: Argument): Scan {
  const body = addWikiText(new Excerpt(), page, text, start)
  const span = { start, end }
  if (!isKnown(body.text)) return { tags: [], diagnostics: warnOfUnknown(body.text, page, span) }
  const tag = { body: body.text, form: 'inline', span, locate: (part: Span) => body.locate(part), template } as const
  return { tags: body.text.trim() === '' ? [] : [tag], diagnostics: [] }
}

/** The arguments that have a value. As in MediaWiki, unnamed ones are numbered from 1, and the last of a name counts. */
function readArguments(text: string, { start, end }: Span): Map<string, Argument> {
  const named = new Map<string, Argument>()
  let at = start
  let unnamed = 0
  for (const part of hideNested(text.slice(start, end)).split('|')) {
    const equals = part.indexOf('=')
    const name = equals < 0 ? String(++unnamed) : part.slice(0, equals).trim()
    const value = part.slice(equals + 1).trim()
    const valueStart = at + part.indexOf(value, equals + 1)
    if (value === '') named.delete(name)
    else named.set(name, { text: value, start: valueStart, end: valueStart + value.length })
    at += part.length + 1
  }
  return named
}

/** The pipes of a link or an inner template separate no arguments. */
function hideNested(text: string): string {
  return hide(text, matchBraces(text)).replace(/\[\[[^[\]]*\]\]/g, (link) => link.replaceAll('|', ' '))
}
