import type { Ruleset } from '../types/situation.ts'

const FLAG = [true, false]

/** What each field of a ruleset may be. A `count` is a whole number, 0 or more. */
export const RULE_VALUES: { readonly [K in keyof Ruleset]: readonly Ruleset[K][] | 'count' } = {
  players: [3, 4],
  redFives: FLAG,
  redFivesPerSuit: [1, 2, 3, 4],
  openTanyao: FLAG,
  allowIppatsu: FLAG,
  uraDora: FLAG,
  kanDora: FLAG,
  doubleWindFu: [2, 4],
  rinshanFu: FLAG,
  kiriage: FLAG,
  countedYakuman: FLAG,
  stackedYakuman: FLAG,
  maxYakuman: [1, 2, 3, 4, 5, 6],
  doubleYakuman: FLAG,
  renhouValue: ['none', 'mangan', 'yakuman'],
  ryuuiisouNeedsHatsu: FLAG,
  nagashiMangan: FLAG,
  paoSuukantsu: FLAG,
  paoScope: ['hand', 'yakuman'],
  paoHonba: ['liable', 'discarder'],
  honbaPoints: 'count',
  tsumoLoss: FLAG,
  kokushiRobsKan: FLAG,
  kanInRiichi: ['waits', 'readings', 'readings-and-yaku'],
  fifthCopyInKan: FLAG,
  fifthCopyWaits: FLAG,
  illegalKan: ['not-offered', 'chombo-if-shown', 'chombo-when-found'],
  chomboPoints: 'count',
  chomboMangan: FLAG,
  ties: ['seat-order', 'shared'],
}
