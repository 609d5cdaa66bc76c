// Every constant of the estimates, with its source. All are of four-player games in Tenhou's top room.
//
// [helper]  EndlessCheng/mahjong-helper, util/risk_data.go (MIT).
// [houou]   chienshyong/houou-statistics: its workbook, by sheet, and its results.
// [ducky]   killerducky/killer_mortal_gui, the weights in its README.
//
// A weight that is "fitted" was chosen so that the model's means, over simulated tables, meet the named tables.
// `node bench/danger.js` shows how near they come.

/** The share of the unseen tiles that a seat has drawn by an average riichi: its 13 and 8 more, of about 95. */
export const SHARE_DRAWN = 0.22

/**
 * The weight of one way to hold a wait, by its outermost tile: a terminal first, and a five last. A wait on two pairs
 * has the product of its pairs' weights. Fitted to [helper] and to [houou] Wait Distribution.
 */
export const WAIT_WEIGHTS = {
  'three-sided': [0, 0.021, 0.021],
  'two-sided': [0, 1.1, 1, 0.87],
  closed: [0.25, 0.23, 0.11, 0.1],
  edge: [0.27],
  pair: [0.105, 0.069, 0.055, 0.047, 0.038],
  single: [0.058, 0.039, 0.041, 0.015, 0.021],
} as const

/** The same for honours. */
export const HONOUR_WEIGHTS = { valuePair: 0.16, guestPair: 0.145, single: 0.13 } as const

/** A poor wait gains this in a riichi of turn 1, and its nth root at turn n. Fitted to [houou] Riichi Hand. */
export const HASTY_RIICHI = 2.5

/**
 * How a discard weighs a wait in its suit, by what it made with the wait's nearest tile: a pair, a two-sided shape, an
 * edge or a closed shape. `early` is a first discard. Fitted to [houou] Sotogawa and Riichi Tile.
 */
export const DISCARD_WEIGHTS = {
  early: {
    'two-sided': { pair: 0.19, closed: 1.66 },
    closed: { pair: 0.14, 'two-sided': 0.57, edge: 0.64, closed: 1.84 },
    edge: { pair: 0.16, closed: 1.25 },
    pair: { 'two-sided': 0.42, edge: 0.3, closed: 1.07 },
    single: { 'two-sided': 0.52, edge: 0.96, closed: 0.58 },
  },
  riichi: {
    'two-sided': { pair: 1.01, closed: 0.9 },
    closed: { pair: 0.85, 'two-sided': 0.24, edge: 1.13, closed: 2.8 },
    edge: { pair: 0.8, closed: 0.22 },
    pair: { 'two-sided': 0.58, edge: 3.5, closed: 2 },
    single: { 'two-sided': 0.68, edge: 0.93, closed: 0.96 },
  },
} as const

/** The power of an `early` weight: each later discard keeps a share, as does a terminal. Fitted to [houou] Sotogawa. */
export const DISCARD_POWERS = { later: 0.895, terminal: 0.27 } as const

/** A wait near the riichi tile gains this for each turn after the 8th. Fitted to [houou] Riichi Tile. */
export const RIICHI_TILE_GROWTH = { perTurn: 1.04, turn: 8 } as const

/** A single wait gains this for each early discard from 3 to 7, as seven pairs do. Fitted to [houou] Sotogawa. */
export const SINGLE_AFTER_MIDDLE = 1.7

/** For a wait that holds a dora or a red five, and one that a dora finishes. Fitted to [houou] Dora Danger. */
export const DORA_WEIGHTS = {
  holds: { 'two-sided': 1.14, closed: 1.9, edge: 1.9, pair: 1.7, single: 4.4 },
  awaits: { 'two-sided': 1.26, closed: 2.65, edge: 2.65, pair: 1, single: 1 },
} as const

/** For a wait that holds a five, from a seat that cut the red one. [ducky] */
export const AFTER_RED_FIVE = 0.14

/** Each shape's share of open hands' waits, over its share of riichi waits. [houou] Wait Distribution. */
export const OPEN_WAITS = {
  'three-sided': 2.13 / 5.75,
  'two-sided': 42.7 / 53.5,
  closed: 26.7 / 20.9,
  edge: 26.7 / 20.9,
  pair: 19.3 / 10.6,
  single: 6.69 / 5.89,
} as const

/** The share of discards that are honours, terminals, twos and eights, and the rest. [houou] PondTraits, for riichi. */
export const DISCARD_SHARES = { honour: 0.378, terminal: 0.237, second: 0.163, middle: 0.222 } as const

/** The chance of tenpai with no riichi, by calls and then by discards made. [houou] Open Tenpai, without flushes. */
// prettier-ignore
export const TENPAI_BY_CALLS = [
  [0, 0, 0.001, 0.003, 0.006, 0.012, 0.02, 0.031, 0.045, 0.061, 0.078, 0.098, 0.118, 0.137, 0.157, 0.176, 0.195, 0.216, 0.205],
  [0.008, 0.01, 0.02, 0.041, 0.07, 0.11, 0.158, 0.211, 0.268, 0.324, 0.376, 0.421, 0.458, 0.488, 0.512, 0.534, 0.552, 0.569, 0.563],
  [0.097, 0.151, 0.162, 0.212, 0.276, 0.343, 0.409, 0.474, 0.533, 0.584, 0.627, 0.664, 0.69, 0.711, 0.723, 0.728, 0.734, 0.734, 0.726],
  [0.654, 0.667, 0.717, 0.718, 0.769, 0.798, 0.834, 0.862, 0.885, 0.9, 0.91, 0.916, 0.919, 0.916, 0.918, 0.912, 0.906, 0.894, 0.886],
] as const

// The rest are the search's. `node bench/odds-published.js` shows how near those that are fitted come.

/**
 * How likely a copy is to lie in the wall at turn 8, against an even share. A row is a class of tile (1 and 9, 2 and 8,
 * 3 and 7, 4 and 6, 5, honours), by the copies that others have discarded. The excess over 1 grows in step with the
 * turn. [houou] Wall Reading.
 */
export const IN_WALL = {
  turn: 8,
  lastTurn: 16,
  byClass: [
    [1.22, 1.4, 1.54, 1.62],
    [1.12, 1.27, 1.39, 1.45],
    [1.08, 1.19, 1.26, 1.31],
    [1.06, 1.18, 1.25, 1.33],
    [1.06, 1.17, 1.25, 1.3],
    [1.26, 1.51, 1.69, 1.77],
  ],
} as const

/**
 * How often three other seats discard a tile for each time that the player draws it, from a terminal to a five: to a
 * quiet hand, and to a riichi whose wait is two-sided, single, or suji to its own river. Each row has the proportions of
 * the shares of tsumo in [houou] Dama Winrate and Riichi Winrate, and is scaled to fit their win rates.
 */
export const DISCARDS_PER_DRAW = {
  quiet: [2.8, 2.15, 1.9, 1.75, 1.6],
  twoSided: [1.15, 0.82, 0.67, 0.7, 0.67],
  single: [2.5, 1.45, 1.25, 1.03, 0.9],
  suji: [3.6, 2.4, 2, 2.15, 2],
} as const

/** The same for an honour with none, one or two out, which riichi hardly changes. Fitted to the same. */
export const HONOURS_PER_DRAW = [2.5, 5, 6] as const

/** A live honour comes out this much more often for each turn before the 8th. Fitted to [houou] Riichi Winrate. */
export const EARLY_HONOURS = { perTurn: 0.15, untilTurn: 8 } as const

/** A wait whose tiles add up to a chance of ron r has r / (1 + this × r). Fitted to [houou] Dama Winrate. */
export const WIDE_WAIT_DISCOUNT = 3

/** A dora or a red five comes out this much as often as another tile. [houou] Dama Winrate, for a live dora. */
export const DORA_KEPT = 0.45

/**
 * The chance in one round that three unknown seats end the hand, at turns 0, 4, 8, 12 and 16, and the shares of that
 * which are a tsumo and the player's deal-in. For a hand that is not tenpai it includes giving up to a later riichi.
 * Fitted to [houou] Projected Winrate, Dama Winrate and Riichi Winrate, in that order.
 */
export const ENDINGS = {
  building: { byTurn: [0, 0.01, 0.05, 0.13, 0.19], tsumo: 0.45, dealIn: 0.1 },
  quiet: { byTurn: [0, 0.01, 0.046, 0.113, 0.17], tsumo: 0.35, dealIn: 0.35 },
  againstRiichi: { byTurn: [0, 0.008, 0.035, 0.08, 0.1], tsumo: 0.39 },
} as const

/** A seat that is shown with no call ends the hand this much as often. Fitted to [houou] Riichi Winrate, by open players. */
export const CLOSED_SEAT = 0.8

/** For each call, an open hand ends the hand as often as an unknown one does so many turns later. Fitted to the same. */
export const TURNS_AHEAD_PER_CALL = 4

/** The share of an open hand's danger that lasts against a riichi, to which it may fold. Fitted to the same. */
export const OPEN_HAND_STAYS = 0.35

/** A riichi's chance in one round of a tsumo, and of a ron off a third seat. [houou] 1-shanten Calc and Oikake Winrate. */
export const RIICHI_SEAT = { tsumo: 0.053, ron: 0.03 } as const

/**
 * The chance in one round that another seat declares the first riichi, at turns 0, 4, 8, 12 and 16, and how much more
 * often a tenpai deals in when it has to chase one. Read off [houou] Oikake Winrate.
 */
export const LATER_RIICHI = { byTurn: [0, 0.045, 0.11, 0.12, 0.08], dealIn: 0.13 } as const

/** The other seats make a call about once in so many turns. Read off the samples of [houou] Shanten & Width. */
export const TURNS_PER_CALL = 6

/** Another seat's chance of tenpai at a draw. [houou] Hand Outcome, and fitted to the late turns of Betaori Cost. */
export const TENPAI_AT_DRAW = { usual: 0.42, againstRiichi: 0.28 } as const

/**
 * What a non-dealer's ron is worth: in riichi, with an unknown hand, and open with so many dora in its melds. The rest
 * are factors: for the dealer, on a dora, with ippatsu, and by tsumo. [houou] Hand Score, at turn 8.
 */
export const RON_COSTS = {
  riichi: 5400,
  unknown: 4500,
  openByDora: [3100, 4000, 5500, 8000, 10_500],
  dealer: 1.41,
  dora: 1.4,
  ippatsu: 1.41,
  tsumo: 1.35,
} as const

/** The share of a riichi's first-round wins that have ippatsu. Fitted to the mean points of a riichi in [houou] Hand Score. */
export const IPPATSU_KEPT = 0.75

/** The chance that a round gives a folding player no new safe tile. No source has it: this is our own guess. */
export const NO_NEW_SAFE_TILE = 0.6
