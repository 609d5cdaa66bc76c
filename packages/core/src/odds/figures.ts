// Every constant of the estimates, with its source. All are of four-player games in Tenhou's top room.
//
// [helper]  EndlessCheng/mahjong-helper, util/risk_data.go (MIT).
// [houou]   chienshyong/houou-statistics: its workbook, by sheet, and its results.
// [ducky]   killerducky/killer_mortal_gui, the weights in its README.
//
// A weight that is "fitted" was chosen so that the model's means, over simulated tables, meet the named tables.
// `node bench/danger.js` shows how near they come.

/**
 * The weight of one way to hold a wait, by its outermost tile: a terminal first, and a five last. A wait on two pairs
 * has the product of its pairs' weights. Fitted to [helper] and to [houou] Wait Distribution.
 */
export const WAIT_WEIGHTS = {
  'three-sided': [0, 0.016, 0.016],
  'two-sided': [0, 1, 1, 1],
  closed: [0.25, 0.25, 0.2, 0.17],
  edge: [0.25],
  pair: [0.04, 0.04, 0.03, 0.03, 0.03],
  single: [0.17, 0.14, 0.14, 0.05, 0.12],
} as const

/** The same for honours. */
export const HONOUR_WEIGHTS = { valuePair: 0.08, guestPair: 0.07, single: 0.5 } as const

/** A wait with one tile to come, or two pairs, is this much likelier in a riichi of turn 1, and its nth root at turn n. Fitted to [houou] Riichi Hand. */
export const HASTY_RIICHI = 2.5

/**
 * How a discard weighs a wait in its suit, by what it made with the wait's nearest tile: a pair, a two-sided shape, an
 * edge or a closed shape. `early` is a first discard. Fitted to [houou] Sotogawa and Riichi Tile.
 */
export const DISCARD_WEIGHTS = {
  early: {
    'two-sided': { pair: 0.45, closed: 1.2 },
    closed: { pair: 0.5, 'two-sided': 0.2, edge: 0.9, closed: 0.6 },
    edge: { pair: 0.5, closed: 0.3 },
    pair: { 'two-sided': 0.3, edge: 0.6, closed: 0.8 },
    single: { 'two-sided': 0.7, edge: 0.8, closed: 0.9 },
  },
  riichi: {
    'two-sided': { pair: 1.2, closed: 0.9 },
    closed: { pair: 1.2, 'two-sided': 0.2, edge: 1.5, closed: 2.5 },
    edge: { pair: 1.2, closed: 0.3 },
    pair: { 'two-sided': 0.5, edge: 2.5, closed: 2 },
    single: { 'two-sided': 0.8, edge: 1, closed: 1 },
  },
} as const

/** Each later discard keeps this much of the power of an early one. Fitted to the rows of [houou] Sotogawa. */
export const DISCARD_FADING = 0.93

/** A wait that holds or neighbours the riichi tile gains this for each turn after the 8th. Fitted to [houou] Riichi Tile. */
export const RIICHI_TILE_GROWTH = { perTurn: 1.07, turn: 8 } as const

/** A single wait gains this for each 3 to 7 among the early discards, as seven pairs do. Fitted to [houou] Sotogawa. */
export const SINGLE_AFTER_MIDDLE = 1.3

/** For a wait that holds a dora or a red five, and one that a dora finishes. Fitted to [houou] Dora Danger. */
export const DORA_WEIGHTS = {
  holds: { 'two-sided': 1.3, closed: 2.8, edge: 2.8, pair: 3.5, single: 5 },
  awaits: { 'two-sided': 1.2, closed: 1.7, edge: 1.7, pair: 1, single: 1 },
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
