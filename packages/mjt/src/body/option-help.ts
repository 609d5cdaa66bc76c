import type { Ruleset } from '@tilemark/core'
import { OPTION_SYNTAX, type OptionSyntax } from './options.ts'
import { camelCase } from './words.ts'

// Parsing needs none of these words, so they stand apart and stay out of a reader's browser.

export interface OptionDescription extends OptionSyntax {
  readonly summary: string
}

const SUMMARIES: Readonly<Record<string, string>> = {
  ron: 'Wins on this discard; alone, on the last concealed tile written',
  tsumo: 'Wins on this draw; alone, on the last concealed tile written',
  seat: "The player's wind; South by default",
  round: "The round's wind; East by default",
  dealer: 'The same as seat=E',
  from: 'Who discarded the winning tile, or the tile of a kan',
  pao: 'The player who is liable for a yakuman',
  riichi: 'The player has declared riichi',
  'double-riichi': 'Riichi on the first turn',
  ippatsu: 'A win within one turn of riichi',
  rinshan: 'A win on a replacement tile',
  chankan: 'A win by robbing a kan',
  haitei: 'A win on the last draw',
  houtei: 'A win on the last discard',
  tenhou: "The dealer's win on the deal",
  chiihou: "A non-dealer's win on the first draw",
  renhou: "A ron before the player's first turn",
  dora: 'The dora themselves',
  ura: 'The ura dora themselves',
  'dora-indicator': 'The dora, by their indicators',
  'ura-indicator': 'The ura dora, by their indicators',
  honba: 'Counters on the table',
  sticks: 'Riichi deposits on the table',
  kita: 'Norths set aside, with three players',
  discards: "The player's own discards, for furiten",
  passed: 'Tiles let go since the last turn, or since riichi, for furiten',
  kan: 'Asks whether this kan may be declared',
  draw: "The tile just drawn; by default the kan's",
  wall: 'Live tiles left, for a kan',
  kans: 'Kans on the table so far',
  'after-call': 'The player has just called chi or pon',
  expect: 'Claims a value, a limit, no yaku, furiten, legal or illegal',
  yaku: 'Claims the whole list of yaku',
  waits: 'Claims all the waits',
  shanten: 'Claims the shanten',
  show: 'The view, or a value for a sentence',
  id: 'Names the example, for @pon anywhere on the page',
  caption: 'Plain text under the figure; in quotes if it holds a separator',
  lang: "The view's language",
  size: "A tile's height; 40px alone is its width, and x40px its height",
  numerals: 'Corner numerals and letters on the tiles',
  rules: 'The ruleset, tenhou by default; several, with commas, are compared',
}

const RULE_SUMMARIES: Readonly<Record<keyof Ruleset, string>> = {
  players: 'How many play',
  redFives: 'Red fives count as dora',
  openTanyao: 'Tanyao counts in an open hand',
  allowIppatsu: 'Ippatsu is a yaku',
  uraDora: 'Ura dora count',
  kanDora: 'A kan turns another indicator',
  doubleWindFu: 'Fu for a pair of the wind that is both seat and round',
  rinshanFu: 'A win on a replacement tile earns the fu for tsumo',
  kiriage: '4 han 30 fu and 3 han 60 fu round up to a mangan',
  countedYakuman: '13 han pay a yakuman',
  stackedYakuman: 'Different yakuman add up',
  maxYakuman: 'The most yakuman that one hand is paid',
  doubleYakuman: 'Daisuushii and the best waits of three yakuman count twice',
  renhouValue: 'What renhou is worth',
  ryuuiisouNeedsHatsu: 'Ryuuiisou needs the green dragon',
  nagashiMangan: 'Nagashi mangan is paid',
  paoSuukantsu: 'A player can be liable for suukantsu',
  paoScope: 'What the liable player answers for when yakuman stack',
  paoHonba: 'Who pays the honba when a third player deals in',
  honbaPoints: "A honba's worth from each opponent",
  tsumoLoss: 'With three players, the missing share of a tsumo is lost',
  kokushiRobsKan: 'Thirteen orphans may rob a closed kan',
  kanInRiichi: 'What a closed kan in riichi must keep',
  fifthCopyInKan: 'A wait on a fifth copy takes part in that test',
  fifthCopyWaits: 'A hand whose only wait is used up in its own melds is tenpai at a draw',
  illegalKan: 'What follows from an illegal kan in riichi',
  chomboPoints: 'What a chombo takes off a tournament score',
  chomboMangan: 'A chombo outside a tournament pays a mangan in reverse',
}

/** Every option of a tag, for completion, help and the reference table. */
export const OPTIONS: readonly OptionDescription[] = OPTION_SYNTAX.map((option) => ({
  ...option,
  summary: SUMMARIES[option.name] ?? RULE_SUMMARIES[camelCase(option.name) as keyof Ruleset],
}))
