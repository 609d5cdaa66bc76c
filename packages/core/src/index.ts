export type { Discard, ImprovingTile, KanRefusal, KanVerdict, Wait } from './types/analysis.ts'
export type { Acceptance, HandAcceptance, Shape, ShapeName, Upgrade, UpgradeDiscard } from './types/analysis.ts'
export type { Diagnostic, Span } from './types/diagnostic.ts'
export type { CallMove, ClosedKanMove, Deal, DiscardMove, Move } from './types/game.ts'
export type { Table, TableEvent, TableMeld, TablePlayer, TableTile } from './types/game.ts'
export type { Goal, GoalYaku } from './types/goal.ts'
export type { Face, Group, Hand, Meld, Picture, PosedTile, Tile, WaitShape, WrittenTile } from './types/hand.ts'
export type { Ending, EndingWin, GameEnd, HandResult, HandStart } from './types/match.ts'
export type { Standings, WinnerShare, Winners } from './types/match.ts'
export type { Play, PlayState, Step, StepDiagnostic } from './types/play.ts'
export type { DiscardOdds, OddsOptions, OddsOutcome, OddsPlan, SearchResult, SearchStore } from './types/odds.ts'
export type { FuItem, Furiten, Limit, NoWin, Payment, Score, Win, YakuId, YakuValue } from './types/score.ts'
export type { ChomboPenalty, NagashiMangan, NotenOptions, PaymentOptions, SeatOptions } from './types/score.ts'
export type { Range, ScoredWait, Settlement, Value } from './types/score.ts'
export type {
  DangerSign,
  Need,
  Needs,
  NeedsByWay,
  Placement,
  PlaysOn,
  SafetyClass,
  SafetyOptions,
  SeatSafety,
  TileSafety,
  TwoSided,
} from './types/table.ts'
export type { RuleOptions, Ruleset, RulesetName, Situation, Wind } from './types/situation.ts'

export { furiten } from './analysis/furiten.ts'
export { judgeKan, possibleKans } from './analysis/kan.ts'
export { shanten } from './analysis/shanten.ts'
export { tenpai, waits } from './analysis/waits.ts'
export { checkHand, checkSituation } from './check-hand.ts'
export { HandError } from './diagnostics.ts'
export { acceptance, ukeire, upgrades } from './efficiency/acceptance.ts'
export { discards, widestDiscards } from './efficiency/discards.ts'
export { shape } from './efficiency/shape.ts'
export { SHAPE_NAMES } from './efficiency/shape-names.ts'
export { waitNames } from './efficiency/wait-names.ts'
export { applyMove, moveInPlace } from './game/apply-move.ts'
export { inferSituation } from './game/infer.ts'
export { dealTable, passedTiles } from './game/table.ts'
export { acceptanceToward, discardsToward, shantenToward, upgradesToward } from './goals/toward.ts'
export { GOAL_YAKU } from './goals/yaku-goals.ts'
export { parseHand } from './hand/parse-hand.ts'
export { endHand } from './match/end-hand.ts'
export { standings } from './match/standings.ts'
export { winnerShares } from './match/winners.ts'
export { parseTiles } from './notation/parse-tiles.ts'
export { writeTiles } from './notation/write-tiles.ts'
export { play } from './play/play.ts'
export { odds, oddsInSteps, planOdds } from './odds/odds.ts'
export { RULESETS } from './rules/presets.ts'
export { redFiveTiles } from './rules/red-fives.ts'
export { RULE_VALUES } from './rules/values.ts'
export { doraTiles } from './scoring/dora.ts'
export { chomboPenalty, nagashiMangan, notenPayments } from './scoring/no-winner.ts'
export { range } from './scoring/range.ts'
export { score } from './scoring/score.ts'
export { payment, settle } from './scoring/settle.ts'
export { YAKU } from './scoring/yaku.ts'
export { CONTRADICTIONS } from './situation/contradictions.ts'
export { ruleset } from './situation/read.ts'
export { needs } from './table/needs.ts'
export { placement } from './table/placement.ts'
export { safety } from './table/safety.ts'
export { TILES, compareTiles, isRed, isTile, kindOf } from './tiles/tiles.ts'
export { WINDS, WIND_NAMES } from './tiles/winds.ts'
