import { ruleset, type Ruleset } from '@tilemark/core'
import type { Game, Round } from '../game/log.ts'
import type { Rules } from '../game/model.ts'
import { isRed } from '../game/tiles.ts'
import { scoreWins, type ScoredWin } from './score-win.ts'

/** What tables are known to vary, and records don't state. */
const HOUSE_RULES: readonly Partial<Ruleset>[] = [
  { kiriage: true },
  { doubleYakuman: true },
  { doubleYakuman: false },
  { stackedYakuman: false },
  { countedYakuman: false },
  { openTanyao: false },
  { openTanyao: true },
  { allowIppatsu: false },
  { doubleWindFu: 2 },
  { renhouValue: 'yakuman' },
  { renhouValue: 'mangan' },
  { tsumoLoss: false },
  { honbaPoints: 500 },
  { paoScope: 'yakuman' },
  { paoSuukantsu: true },
  { paoHonba: 'discarder' },
]

export interface ScoredGame {
  readonly rules: Rules
  /** Those of the rules that only the wins show. */
  readonly houseRules: Partial<Ruleset>
  /** For each round. */
  readonly wins: readonly (readonly ScoredWin[])[]
}

function hasRedFive({ table, indicators }: Round): boolean {
  return (
    [...table.deal.hands.flat(), ...indicators].some(isRed) ||
    table.moves.some((move) => 'tile' in move && isRed(move.tile))
  )
}

function statedRules({ rules: { rules: name, redFives, ...fields }, rounds }: Game): Rules {
  const preset = rounds[0]!.table.players.length === 3 ? (`${name}-sanma` as Rules['rules']) : name
  // Some converters say that there are no red fives, and then deal them.
  return { rules: preset, ...(redFives === false && !rounds.some(hasRedFive) && { redFives }), ...fields }
}

function agrees({ stated, score, paysAsStated }: ScoredWin): boolean {
  if (!paysAsStated || score.yakuman) return paysAsStated
  return (stated.han ?? score.han) === score.han && (score.limit !== undefined || (stated.fu ?? score.fu) === score.fu)
}

/**
 * Scores a game under the rules that its record states. Where that leaves wins unexplained and the record doesn't name
 * every rule, it takes up each house rule that explains one of them and spoils no other.
 */
export function scoreGame(game: Game): ScoredGame {
  const stated = statedRules(game)
  const under = (houseRules: Partial<Ruleset>): ScoredGame => {
    const rules = { ...stated, ...houseRules }
    return { rules, houseRules, wins: game.rounds.map((round) => scoreWins(round, rules)) }
  }
  let best = under({})
  for (const rule of game.settled ? [] : HOUSE_RULES) {
    const before = best.wins.flat().map(agrees)
    if (!before.includes(false)) break
    const [field, value] = Object.entries(rule)[0]!
    if (ruleset(best.rules)[field as keyof Ruleset] === value) continue
    const tried = under({ ...best.houseRules, ...rule })
    const after = tried.wins.flat().map(agrees)
    if (after.some((now, at) => now && !before[at]) && after.every((now, at) => now || !before[at])) best = tried
  }
  return best
}
