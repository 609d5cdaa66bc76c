// From one tag of a game to the next.
import { HandError } from '@tilemark/core'
import { Options, type Names } from '../body/option.ts'
import { outlineTag } from '../body/outline.ts'
import { parseBody, type ParsedBody } from '../body/parse.ts'
import { error, isError } from '../diagnostics.ts'
import { GRAMMAR, ID } from '../options.ts'
import type { Example } from '../position/example.ts'
import { gameFollowing, OF_THE_GAME, type Placed } from '../position/follow.ts'
import { DOUBLE_RON, FOLLOWS, NAMES } from '../position/game-options.ts'
import { playedHand, showsAnEnd, type Lack } from '../position/game.ts'
import type { Game, PastHand } from '../position/position.ts'
import { SEAT } from '../position/situation-options.ts'
import type { Diagnostic, Tag } from '../types.ts'
import { SHOW, viewOf } from '../views/index.ts'
import type { Links } from './names.ts'
import type { Resolved } from './types.ts'

/** What a tag's `follows=` leads to. With neither, the tag can't be evaluated. */
export interface Followed {
  readonly game?: Game
  readonly diagnostic?: Diagnostic
  /** The id of the hand whose error stops the game. */
  readonly stoppedAt?: string | undefined
}

const ENDS = {
  'last-hand': 'which is its last hand',
  'dealer-stops': 'since the last dealer is first',
  bust: 'since a score is below 0',
}

/** A warning is enough, since the hand that it names has the error. */
export function unchecked(stoppedAt: string, span: Diagnostic['span']): Diagnostic {
  const message = `This is neither drawn nor checked, since the game's hand @${stoppedAt} has an error. Mend that first.`
  return { severity: 'warning', code: 'unchecked-hand', message, span }
}

function handOf({ judged }: Resolved): PastHand | Lack {
  const [position, ...others] = judged!
  if (others.length > 0) return { lacks: 'compares several rulesets, and a game has one. Keep one in rules=.' }
  try {
    return playedHand(position!)
  } catch (thrown) {
    if (thrown instanceof HandError) return { lacks: `can't end so. ${thrown.message}` }
    throw thrown
  }
}

export function follow({ options }: ParsedBody, before: Resolved | undefined): Followed {
  const follows = options.given(FOLLOWS)
  if (!follows || !before) return {}
  const { value: name, span } = follows
  if (!before.judged || before.evaluation.diagnostics.some(isError)) {
    const stoppedAt = before.stoppedAt ?? name
    return { stoppedAt, diagnostic: unchecked(stoppedAt, span) }
  }
  const past = handOf(before)
  if ('lacks' in past) return { diagnostic: error('no-ending', `@${name} ${past.lacks}`, span) }
  const game = gameFollowing(past, options)
  const message = `double-ron is another win on the discard that ended @${name}, and that hand didn't end in a ron.`
  return game ? { game } : { diagnostic: error('conflict', message, options.given(DOUBLE_RON)!.span) }
}

/** Empty if there may be names, which an error keeps unknown. */
export function namesFor(
  tag: Tag,
  body: ParsedBody,
  parent: Resolved | undefined,
  { game }: Followed,
): Names | undefined {
  const names = game?.names ?? body.options.get(NAMES) ?? parent?.example?.options.get(NAMES)
  const areUnknown =
    (body.diagnostics.some(isError) && outlineTag(tag).options.some(({ name }) => GRAMMAR.find(name.text) === NAMES)) ||
    (body.options.has(FOLLOWS) && !game) ||
    (body.reference !== undefined && !parent?.example)
  return names ?? (areUnknown ? [] : undefined)
}

/** The body, read again if the players' names may stand in it. */
export function withNames(tag: Tag, body: ParsedBody, names: Names | undefined): ParsedBody {
  const mayHoldNames = body.diagnostics.some(isError) || body.options.all.some(({ option }) => option.takesNames)
  return names && mayHoldNames ? parseBody(tag, GRAMMAR, names) : body
}

/** All that may follow a game's last hand is its result, which a tag with nothing else shows. */
export function afterTheEnd(example: Example): Placed {
  const { game, options, picture, tilesSpan } = example
  if (!game?.end) return { example, diagnostics: [] }
  const span = options.given(FOLLOWS)?.span ?? tilesSpan
  const isPlayed = options.all.some(
    ({ option }) => option.group === 'situation' && ![...OF_THE_GAME, FOLLOWS, SEAT].includes(option),
  )
  const view = options.has(SHOW) ? viewOf(options) : undefined
  if (picture.tiles.length > 0 || isPlayed || (view && !view.endsGame)) {
    const message = `The game is over before this hand: it ends with the hand before, ${ENDS[game.end]}. Write show=standings for its result, or check the game's rules and results.`
    return { example, diagnostics: [error('game-over', message, span)] }
  }
  const show = { option: SHOW, value: 'standings', text: 'show=standings', span }
  return { example: { ...example, options: new Options([show, ...options.all]) }, diagnostics: [] }
}

/** No option states an earlier hand's penalty, so a body that stood alone would give other points. */
export function restsOnChombo({ game, options }: Example): boolean {
  return Boolean(game?.past?.penalties.some(Boolean) && viewOf(options).endsGame)
}

/** Warns where two named tags each end the hand after one tag, since one `follows=` is then likely a slip. */
export function warnOfForks(bodies: readonly ParsedBody[], resolved: readonly Resolved[], links: Links): void {
  const next = new Map<number, string>()
  links.followed.forEach((before, index) => {
    const { options } = bodies[index]!
    const [id, position] = [options.get(ID), resolved[index]!.judged?.[0]]
    if (before === undefined || !id || !position || !showsAnEnd(position)) return
    const other = next.get(before)
    if (other === undefined) return void next.set(before, id)
    const { value, span } = options.given(FOLLOWS)!
    const message = `@${other} is the hand after @${value} too. If this hand comes after that one, write follows=@${other}. For another way that it could have gone, begin this tag with @${other}.`
    links.problems.add(index, { severity: 'warning', code: 'forked-game', message, span })
  })
}
