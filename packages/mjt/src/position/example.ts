import type { Diagnostic as CoreDiagnostic, Span } from '@tilemark/core'
import type { Grammar, Option, Options, StatedClaim } from '../body/option.ts'
import type { ParsedBody } from '../body/parse.ts'
import { kebabCase } from '../body/words.ts'
import { placeIn, plain } from '../diagnostics.ts'
import type { Diagnostic } from '../types.ts'
import { goingOn, stepsOf } from './steps.ts'

/** A body with its `@name` resolved. Whatever it inherits has the span of that name. */
export interface Example {
  readonly tiles: string
  readonly tilesSpan: Span
  readonly inherited: boolean
  readonly options: Options
  readonly claims: readonly StatedClaim[]
}

function inherit(body: ParsedBody, parent: Example, { find }: Grammar): Options {
  const options = new Map<string, Option>()
  for (const [name, option] of parent.options) {
    if (!find(name)!.staysBehind)
      options.set(name, { ...option, span: body.subject.span, spans: undefined, inherited: true })
  }
  const winningTile = (options.get('ron') ?? options.get('tsumo'))?.value
  const ended = [...body.options.keys()].flatMap((name) => find(name)!.ends ?? [])
  // The discarder of a winning tile is not the discarder of a kan's tile.
  if (winningTile && body.options.has('kan')) ended.push('from')
  const play = body.options.get('play')
  const continued = play && goingOn(options, play)
  // A win or a kan after steps doesn't undo the draw that the steps began with.
  const kept = stepsOf(options).length + stepsOf(body.options).length > 0 ? 'draw' : undefined
  for (const name of ended) if (name !== kept) options.delete(name)
  for (const [name, option] of body.options) {
    // `@pon | tsumo` wins on the same tile as `@pon` did.
    const sameTile = (name === 'ron' || name === 'tsumo') && option.value === true && typeof winningTile === 'string'
    options.set(name, sameTile ? { ...option, value: winningTile, text: `${name}=${winningTile}` } : option)
  }
  return continued ? options.set('play', continued) : options
}

export function exampleOf(body: ParsedBody, parent: Example | undefined, grammar: Grammar): Example {
  const { subject, claims } = body
  return parent
    ? { tiles: parent.tiles, tilesSpan: subject.span, inherited: true, options: inherit(body, parent, grammar), claims }
    : { tiles: subject.text, tilesSpan: subject.span, inherited: false, options: body.options, claims }
}

export function standaloneBody({ tiles, options }: Example): string {
  const kept = [...options].filter(([name]) => name !== 'id')
  return [...(tiles ? [tiles] : []), ...kept.map(([, { text }]) => text)].map(plain).join(' | ')
}

/** Moves one of the core's diagnostics to the option or the tiles that it is about. */
export function locate(found: CoreDiagnostic, example: Example): Diagnostic {
  const { severity, code, message, field } = found
  if (field === undefined && !example.inherited) return placeIn(found, example.tilesSpan)
  const option =
    field === undefined ? undefined : example.options.get(field === 'roundNumber' ? 'round' : kebabCase(field))
  return { severity, code, message, span: option?.span ?? example.tilesSpan }
}
