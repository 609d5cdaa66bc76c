import { isRed, ruleset, RULESETS, type Ruleset, type RulesetName, type TableTile } from '@tilemark/core'
import { quote, RecordError } from '../error.ts'
import type { Game } from '../game/log.ts'
import type { Round } from '../game/round.ts'
import type { Rules } from '../game/model.ts'
import { scoreWins, type ScoredWin } from './score-win.ts'

/** What tables are known to vary, and records don't state. */
const VARYING: { readonly [Field in keyof Ruleset]?: readonly Ruleset[Field][] } = {
  kiriage: [true, false],
  doubleYakuman: [true, false],
  stackedYakuman: [true, false],
  countedYakuman: [true, false],
  openTanyao: [true, false],
  allowIppatsu: [true, false],
  doubleWindFu: [2, 4],
  renhouValue: ['yakuman', 'mangan', 'none'],
  tsumoLoss: [true, false],
  honbaPoints: [500],
  paoScope: ['yakuman', 'hand'],
  paoSuukantsu: [true, false],
  paoHonba: ['discarder', 'liable'],
}
const HOUSE_RULES = /* @__PURE__ */ Object.entries(VARYING).flatMap(([field, values]) =>
  values.map((value) => [field as keyof Ruleset, value] as const),
)

export interface ScoredGame {
  readonly rules: Rules
  /** Those of the rules that only the wins show. */
  readonly houseRules: Partial<Ruleset>
  /** For each round. */
  readonly wins: readonly (readonly ScoredWin[])[]
}

/** The most red fives of one suit that a round shows. */
function mostReds({ table: { players, indicators }, wins }: Round): number {
  const reds: TableTile[] = [...indicators, ...(wins[0]?.stated.ura ?? [])].filter(isRed)
  for (const { hand, melds, river } of players) {
    reds.push(...hand.filter(isRed))
    for (const { tile } of river) if (isRed(tile)) reds.push(tile)
    for (const meld of melds) reds.push(...[...meld.own, ...('added' in meld ? [meld.added!] : [])].filter(isRed))
  }
  return Math.max(0, ...reds.map((red) => reds.filter((tile) => tile === red).length))
}

/** The preset for so many players: `tenhou-sanma` for `tenhou` with three. */
function presetFor(name: RulesetName, players: number): RulesetName {
  if (!Object.hasOwn(RULESETS, name)) {
    throw new RecordError(`There are no rules named ${quote(name)}. Use one of ${Object.keys(RULESETS).join(', ')}.`)
  }
  if (RULESETS[name].players < players) {
    throw new RecordError(`The game has four players, and ${name} is for three. Use ${name.replace('-sanma', '')}.`)
  }
  const forThree = `${name}-sanma`
  return players === 3 && forThree in RULESETS ? (forThree as RulesetName) : name
}

/** The preset, and each field in which the record departs from it. */
function statedRules({ rules: stated, rounds }: Game, asked?: RulesetName): Rules {
  // A game's length is nothing to one of its wins.
  const { rules: named, redFives, lastRound: _, ...others } = stated
  const players = rounds[0]!.table.players.length
  const name = presetFor(asked ?? named ?? 'tenhou', players)
  const preset = RULESETS[name]
  // Some converters say that there are no red fives, and then deal them.
  const reds = rounds.reduce((most, round) => Math.max(most, mostReds(round)), 0)
  const perSuit = reds > (others.redFivesPerSuit ?? 1) && { redFivesPerSuit: reds }
  const fields = Object.entries({ players, redFives: (redFives ?? preset.redFives) || reds > 0, ...others, ...perSuit })
  return {
    rules: name,
    ...Object.fromEntries(fields.filter(([field, value]) => preset[field as keyof Ruleset] !== value)),
  }
}

function agrees({ stated, score, paysAsStated }: ScoredWin): boolean {
  if (!paysAsStated || score.yakuman) return paysAsStated
  return (stated.han ?? score.han) === score.han && (score.limit !== undefined || (stated.fu ?? score.fu) === score.fu)
}

/**
 * Scores a game under the rules that its record states, or the preset that is asked for. Where that leaves wins
 * unexplained and the record doesn't name every rule, it takes up each house rule that explains one of them and spoils
 * no other.
 */
export function scoreGame(game: Game, asked?: RulesetName): ScoredGame {
  const stated = statedRules(game, asked)
  const under = (houseRules: Partial<Ruleset>): ScoredGame => {
    const rules = { ...stated, ...houseRules }
    return { rules, houseRules, wins: game.rounds.map((round) => scoreWins(round, rules)) }
  }
  let best = under({})
  for (const [field, value] of game.settled ? [] : HOUSE_RULES) {
    const before = best.wins.flat().map(agrees)
    if (!before.includes(false)) break
    if (ruleset(best.rules)[field] === value) continue
    const tried = under({ ...best.houseRules, [field]: value })
    const after = tried.wins.flat().map(agrees)
    if (after.some((now, at) => now && !before[at]) && after.every((now, at) => now || !before[at])) best = tried
  }
  return best
}
