/**
 * How likely a copy is to lie in the wall at turn 8, against an even share. A row is a class of tile (1 and 9, 2 and 8, 3
 * and 7, 4 and 6, 5, honours), by the copies that others have discarded. The excess over 1 grows in step with the turn.
 * [houou] Wall Reading.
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
 * quiet hand, and to a riichi whose wait is two-sided, single, or suji to its own river. From the shares of tsumo in
 * [houou] Dama Winrate and Riichi Winrate.
 */
export const DISCARDS_PER_DRAW = {
  quiet: [2.8, 2.15, 1.9, 1.75, 1.6],
  twoSided: [1.15, 0.82, 0.67, 0.7, 0.67],
  single: [2.5, 1.45, 1.25, 1.03, 0.9],
  suji: [3.6, 2.4, 2, 2.15, 2],
} as const

/** The same for an honour with none, one or two out, which riichi hardly changes. */
export const HONOURS_PER_DRAW = [2.5, 5, 6] as const

/** A live honour comes out this much more often for each turn before the 8th. Between [houou] Riichi Winrate and Atozuke. */
export const EARLY_HONOURS = { perTurn: 0.15, untilTurn: 8 } as const

/** A dora or a red five comes out this much less often. [houou] Dama Winrate, and the dora waits of Riichi Winrate. */
export const DORA_KEPT = 0.45

/**
 * The chance in one round that three unknown seats end the hand, at turns 0, 4, 8, 12 and 16, and the shares of that
 * which are a tsumo and the player's deal-in. For a hand that is not tenpai it includes giving up to a later riichi.
 * Fitted to [houou] Projected Winrate, Dama Winrate and Oikake Winrate.
 */
export const ENDINGS = {
  building: { byTurn: [0, 0.01, 0.05, 0.13, 0.19], tsumo: 0.45, dealIn: 0.1 },
  quiet: { byTurn: [0, 0.01, 0.046, 0.113, 0.17], tsumo: 0.35, dealIn: 0.35 },
  againstRiichi: { byTurn: [0, 0.008, 0.035, 0.08, 0.1], tsumo: 0.39 },
}

/** A seat that is shown and has made no call ends the hand this much less often. [houou] Riichi Winrate by open players. */
export const CLOSED_SEAT = 0.8

/** An open hand ends the hand as often as an unknown one does so many turns later. Fitted to the same. */
export const TURNS_AHEAD_PER_CALL = 4

/** A riichi's chance in one round of a tsumo, and of a ron off a third seat. Fitted to [houou] Oikake Winrate. */
export const RIICHI_SEAT = { tsumo: 0.053, ron: 0.03 }

/** The share of open hands that stay in against a riichi. Fitted to [houou] Riichi Winrate by open players. */
export const OPEN_HAND_STAYS = 0.35

/** Another seat's chance of tenpai at a draw. [houou] Hand Outcome, and the late turns of Betaori Cost. */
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

/** The share of first-round wins that still have ippatsu. Fitted to the mean points of a riichi in [houou] Hand Score. */
export const IPPATSU_KEPT = 0.75

/** The chance that a round gives a folding player no new safe tile. Our own guess: no source has it. */
export const NO_NEW_SAFE_TILE = 0.6

export const WIDE_WAITS = { discount: 3 }

/** The other seats make a call about this often. [houou] Shanten & Width, by its samples. */
export const TURNS_PER_CALL = 6

/**
 * The chance in one round that another seat declares the first riichi, at turns 0, 4, 8, 12 and 16, and how much more
 * often a tenpai deals in when it has to chase one. [houou] Oikake Winrate.
 */
export const LATER_RIICHI = { byTurn: [0, 0.045, 0.11, 0.12, 0.08], dealIn: 0.13 }
