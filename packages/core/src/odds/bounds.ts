// A search is bounded by what it counts and never by the clock, so that every machine gives the same answer.

/** The hands, of 13 tiles and of 14, that one search may hold. */
export const MAX_HANDS = 500_000

/** A detour multiplies the hands by 50 or so. After a search of more than these, one would only run into the bound. */
export const MAX_HANDS_BEFORE_DETOUR = 20_000

/** Calls multiply the hands by up to 10 or so. They are tried after a search of no more than these. */
export const MAX_HANDS_BEFORE_CALLS = 50_000

/** A hand that lacks no more tiles than these stays far below every bound with one detour, so it takes no trial search. */
export const ALWAYS_IN_BOUNDS = 2

export const MAX_DETOURS = 2

/** No hand lacks more than seven tiles. */
export const MAX_REACH = 7 + MAX_DETOURS

/** The ways to hold one suit that a search may meet. Two of their numbers make one small integer. */
export const SUIT_BITS = 15
export const MAX_SUITS = 1 << SUIT_BITS

/** Ends a search that has passed a bound. */
export class TooLarge extends Error {}

/** Interrupts a search that has used up its step. */
export class Paused extends Error {}
