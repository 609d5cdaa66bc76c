import type { Ruleset, RulesetName } from '../types/situation.ts'

function vary(base: Ruleset, changes: Partial<Ruleset>): Ruleset {
  return Object.freeze({ ...base, ...changes })
}

const uma = (...byPlace: number[]): readonly number[] => Object.freeze(byPlace)

function presets(): Record<RulesetName, Ruleset> {
  const tenhou = Object.freeze<Ruleset>({
    players: 4,
    redFives: true,
    redFivesPerSuit: 1,
    openTanyao: true,
    allowIppatsu: true,
    uraDora: true,
    kanDora: true,
    doubleWindFu: 4,
    rinshanFu: true,
    kiriage: false,
    countedYakuman: true,
    stackedYakuman: true,
    maxYakuman: 6,
    doubleYakuman: false,
    renhouValue: 'none',
    ryuuiisouNeedsHatsu: false,
    nagashiMangan: true,
    paoSuukantsu: false,
    paoScope: 'hand',
    paoHonba: 'liable',
    honbaPoints: 100,
    tsumoLoss: true,
    kuikae: false,
    kokushiRobsKan: false,
    kanInRiichi: 'waits',
    fifthCopyInKan: false,
    fifthCopyWaits: true,
    illegalKan: 'not-offered',
    chomboPoints: 0,
    chomboMangan: false,
    ties: 'seat-order',
    startPoints: 25000,
    lastRound: 'south',
    playsOnBelow: 30000,
    dealerStops: true,
    bust: true,
    dealerRepeats: 'tenpai',
    abortiveDraws: true,
    multipleRon: 'double',
    multipleRonBonus: 'nearest',
    leftoverSticks: 'first',
    returnPoints: 30000,
    uma: uma(20, 10, -10, -20),
    rounding: 'none',
  })
  const soul = vary(tenhou, {
    doubleYakuman: true,
    paoScope: 'yakuman',
    kokushiRobsKan: true,
    fifthCopyInKan: true,
    multipleRon: 'triple',
    returnPoints: 0,
    uma: uma(15, 5, -5, -15),
  })
  // What the rules for play at a real table share.
  const table = vary(tenhou, {
    redFives: false,
    doubleWindFu: 2,
    nagashiMangan: false,
    paoSuukantsu: true,
    paoScope: 'yakuman',
    paoHonba: 'discarder',
    kanInRiichi: 'readings',
    fifthCopyWaits: false,
    illegalKan: 'chombo-if-shown',
    chomboPoints: 20000,
    ties: 'shared',
    startPoints: 30000,
    playsOnBelow: 0,
    dealerStops: false,
    bust: false,
    abortiveDraws: false,
    multipleRon: 'head-bump',
    returnPoints: 0,
    uma: uma(15, 5, -5, -15),
  })
  const ema = vary(table, {
    countedYakuman: false,
    stackedYakuman: false,
    renhouValue: 'mangan',
    paoSuukantsu: false,
    kokushiRobsKan: true,
    chomboMangan: true,
    multipleRon: 'triple',
    multipleRonBonus: 'each',
  })
  return Object.freeze({
    tenhou,
    'mahjong-soul': soul,
    'ema-2016': vary(ema, { doubleWindFu: 4 }),
    'ema-2025': vary(ema, { kiriage: true }),
    'wrc-2025': vary(table, {
      kiriage: true,
      renhouValue: 'mangan',
      fifthCopyInKan: true,
      chomboPoints: 30000,
      leftoverSticks: 'table',
    }),
    'm-league': vary(table, {
      redFives: true,
      kiriage: true,
      countedYakuman: false,
      startPoints: 25000,
      paoHonba: 'liable',
      illegalKan: 'chombo-when-found',
      returnPoints: 30000,
      uma: uma(30, 10, -10, -30),
    }),
    'jpml-a': vary(table, {
      allowIppatsu: false,
      uraDora: false,
      kanDora: false,
      maxYakuman: 4,
      ryuuiisouNeedsHatsu: true,
      kanInRiichi: 'readings-and-yaku',
      leftoverSticks: 'table',
      uma: 'floating',
    }),
    'tenhou-sanma': vary(tenhou, {
      players: 3,
      startPoints: 35000,
      playsOnBelow: 40000,
      returnPoints: 40000,
      uma: uma(20, 0, -20),
    }),
    'mahjong-soul-sanma': vary(soul, { players: 3, startPoints: 35000, playsOnBelow: 40000, uma: uma(15, 0, -15) }),
  })
}

/** The nine presets. */
export const RULESETS: Readonly<Record<RulesetName, Ruleset>> = /* @__PURE__ */ presets()
