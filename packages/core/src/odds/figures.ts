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
