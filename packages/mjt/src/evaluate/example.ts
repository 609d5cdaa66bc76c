import type { Diagnostic as CoreDiagnostic, RuleOptions, RulesetName, Span } from '@tilemark/core'
import { VIEWS, type View } from '../body/options.ts'
import { WIDTH_PREFIX, type Option, type ParsedBody } from '../body/parse.ts'
import { camelCase, kebabCase, readLength } from '../body/words.ts'
import type { Claim } from '../claims/types.ts'
import { placeIn, plain } from '../diagnostics.ts'
import { ruleOverrides } from '../settings.ts'
import type { Diagnostic, Settings } from '../types.ts'
import type { Display, Position } from './types.ts'

/** A body with its `@name` resolved. Whatever it inherits has the span of that name. */
export interface Example {
  readonly tiles: string
  readonly tilesSpan: Span
  readonly inherited: boolean
  readonly options: ReadonlyMap<string, Option>
  readonly claims: readonly Claim[]
}

const KAN_OPTIONS = ['kan', 'draw', 'after-call']

/** Giving the option on the left ends the inherited ones on the right, which could not stand beside it. */
const OVERRIDES: Readonly<Record<string, readonly string[]>> = {
  ron: ['tsumo', ...KAN_OPTIONS],
  tsumo: ['ron', 'from', ...KAN_OPTIONS],
  kan: ['ron', 'tsumo'],
  draw: ['ron', 'tsumo', 'from'],
  dora: ['dora-indicator'],
  'dora-indicator': ['dora'],
  ura: ['ura-indicator'],
  'ura-indicator': ['ura'],
  riichi: ['double-riichi'],
}

function inherit(body: ParsedBody, parent: Example): Map<string, Option> {
  const options = new Map<string, Option>()
  for (const [name, option] of parent.options) options.set(name, { ...option, span: body.subject.span })
  const winningTile = (options.get('ron') ?? options.get('tsumo'))?.value
  const ended = ['id', 'show', ...[...body.options.keys()].flatMap((name) => OVERRIDES[name] ?? [])]
  // The discarder of a winning tile is not the discarder of a kan's tile.
  if (winningTile && body.options.has('kan')) ended.push('from')
  // A caption belongs under a figure, not in the sentence that quotes it.
  if (VIEWS[body.options.get('show')?.value as View] === 'value') ended.push('caption')
  for (const name of ended) options.delete(name)
  for (const [name, option] of body.options) {
    // `@pon | tsumo` wins on the same tile as `@pon` did.
    const sameTile = (name === 'ron' || name === 'tsumo') && option.value === true && typeof winningTile === 'string'
    options.set(name, sameTile ? { ...option, value: winningTile, text: `${name}=${winningTile}` } : option)
  }
  return options
}

export function exampleOf(body: ParsedBody, parent?: Example): Example {
  const { subject, claims } = body
  return parent
    ? { tiles: parent.tiles, tilesSpan: subject.span, inherited: true, options: inherit(body, parent), claims }
    : { tiles: subject.text, tilesSpan: subject.span, inherited: false, options: body.options, claims }
}

export function standaloneBody({ tiles, options }: Example): string {
  const kept = [...options].filter(([name]) => name !== 'id')
  return [tiles, ...kept.map(([, { text }]) => text)].map(plain).join(' | ')
}

export function viewOf({ options }: Example): View {
  const shown = options.get('show')?.value as View | undefined
  if (shown) return shown
  if (options.has('ron') || options.has('tsumo')) return 'score'
  return options.has('kan') ? 'kan' : 'tiles'
}

export function isPicture(example: Example): boolean {
  const onlyDisplay = [...example.options.values()].every(({ group }) => group === 'display')
  return onlyDisplay && example.claims.length === 0 && ['tiles', 'river'].includes(viewOf(example))
}

/** The situation under each of the example's rulesets. A tag that names its rules gets none of the site's overrides. */
export function situationsOf({ options }: Example, settings: Settings): Position['situation'][] {
  const named = options.get('rules')?.value as readonly RulesetName[] | undefined
  const stated: Record<string, unknown> = {}
  for (const [name, { value, group }] of options) if (group !== 'display') stated[camelCase(name)] = value
  const site: RuleOptions = named ? {} : ruleOverrides(settings)
  return (named ?? [settings.rules ?? 'tenhou']).map((rules) => ({ ...site, ...stated, rules }))
}

export function displayOf(options: Example['options'], settings: Settings): Display {
  const size =
    (options.get('size')?.value as string | undefined) ?? (settings.size && readLength(String(settings.size)))
  return {
    lang: (options.get('lang')?.value ?? settings.lang) === 'ja' ? 'ja' : 'en',
    numerals: (options.get('numerals')?.value ?? settings.numerals) === true,
    images: settings.images,
    caption: (options.get('caption')?.value as string | undefined) || undefined,
    ...(size?.startsWith(WIDTH_PREFIX) ? { width: size.slice(WIDTH_PREFIX.length) } : { height: size || undefined }),
  }
}

/** Moves one of the core's diagnostics to the option or the tiles that it is about. */
export function locate(found: CoreDiagnostic, example: Example): Diagnostic {
  const { severity, code, message, field } = found
  if (field === undefined && !example.inherited) return placeIn(found, example.tilesSpan)
  const option = field === undefined ? undefined : example.options.get(kebabCase(field))
  return { severity, code, message, span: option?.span ?? example.tilesSpan }
}
