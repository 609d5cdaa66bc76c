import { RULE_VALUES, RULESETS, type RuleOptions, type Ruleset, type RulesetName } from '@tilemark/core'
import { kebabCase } from '@tilemark/shared'
import { defineOption, type Option } from '../body/option.ts'
import { readUma, UMA_WANTED } from '../body/points.ts'
import { count, FLAG, itemsOf, oneOf, refuse } from '../body/values.ts'
import type { Settings } from '../types.ts'

const SUMMARIES: Readonly<Record<keyof Ruleset, string>> = {
  players: 'How many play',
  redFives: 'Red fives count as dora',
  redFivesPerSuit: 'How many fives of one suit may be red',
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
  paoHonba: 'Who pays the honba when one player is liable and another deals in',
  honbaPoints: "A honba's worth from each opponent",
  tsumoLoss: 'With three players, the missing share of a tsumo is lost',
  kuikae: 'After a chi or pon, a tile that would have made the same set may be cut',
  kokushiRobsKan: 'Thirteen orphans may rob a closed kan',
  kanInRiichi: 'What a closed kan in riichi must keep',
  fifthCopyInKan: 'A wait on a fifth copy counts among those that a kan in riichi must keep',
  fifthCopyWaits: 'A hand whose only wait is used up in its own melds is tenpai at a draw',
  illegalKan: 'What follows from an illegal kan in riichi',
  chomboPoints: 'What a chombo takes off a tournament score',
  chomboMangan: 'A chombo outside a tournament pays a mangan in reverse',
  ties: 'Whether equal scores are placed by the seats of the first round, or share a place',
  startPoints: 'What each player begins a game with',
  lastRound: 'The round whose last hand ends the game',
  playsOnBelow: 'While nobody has this score, play goes on for up to one more round; 0 for never',
  dealerStops: 'The game ends when the last dealer would repeat and is then first, with enough points to end it',
  bust: 'A score below 0 ends the game',
  dealerRepeats: 'What keeps the deal: a win or tenpai at a draw, or only a win',
  abortiveDraws: 'A hand can be broken off, as for nine terminals or four riichi',
  multipleRon: 'How many may win on one discard; with double, three make an abortive draw',
  multipleRonBonus: 'Which winners of one discard take the honba and the sticks',
  leftoverSticks: 'Where the riichi sticks go that are left when the game ends',
  returnPoints: 'The score that counts as 0 points, which sets the oka; 0 for the starting points',
  uma: "What each place is worth, in thousands; floating for JPML's",
  rounding: 'Whether final scores are rounded to thousands, and which way 500 goes',
}

export const UMA = defineOption<Ruleset['uma']>({
  example: 'uma=30, 10, -10, -30',
  group: 'rule',
  summary: SUMMARIES.uma,
  read: (value, option, problems) => readUma(value.text) ?? refuse(value, option, UMA_WANTED, problems),
  plain: String,
})

function ruleOption(field: keyof Ruleset): Option {
  const [name, values, usual] = [kebabCase(field), RULE_VALUES[field], RULESETS.tenhou[field]]
  const about = { group: 'rule', summary: SUMMARIES[field] } as const
  if (values === 'uma') return UMA
  if (values === 'count') return defineOption({ example: `${name}=${String(usual)}`, ...count(), ...about })
  if (typeof usual === 'boolean') {
    return defineOption({ example: `${name}=${usual ? 'no' : 'yes'}`, ...FLAG, values: ['yes', 'no'], ...about })
  }
  const example = `${name}=${values.find((value) => value !== usual)}`
  return defineOption({ example, ...oneOf<(typeof values)[number]>(values), ...about })
}

const RULESET = oneOf(Object.keys(RULESETS) as RulesetName[])

export const RULES = defineOption({
  example: 'rules=ema-2016',
  group: 'rule',
  kind: 'rules',
  values: RULESET.values,
  summary: 'The ruleset, tenhou by default; several, with commas, are compared',
  read: (value, option, problems) => {
    const names = itemsOf(value, /[^,，、+/／・]+/g).map((item) => RULESET.read(item, option, problems))
    if (names.length === 0) return refuse(value, option, 'the name of a ruleset', problems)
    return names.every((name) => name !== undefined) ? [...new Set(names)] : undefined
  },
})

/** Each of these is a field of the core's `Ruleset`, in kebab case. */
export const RULE_OPTIONS = (Object.keys(RULE_VALUES) as (keyof Ruleset)[]).map(ruleOption)

export function ruleOverrides(settings: Settings): RuleOptions {
  const isOverride = ([key, value]: [string, unknown]): boolean =>
    Object.hasOwn(RULE_VALUES, key) && value !== undefined
  return Object.fromEntries(Object.entries(settings).filter(isOverride))
}
