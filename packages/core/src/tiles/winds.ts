import type { Wind } from '../types/situation.ts'

/** Inside the core a seat is its index here. */
export const WINDS: readonly Wind[] = ['E', 'S', 'W', 'N']

export const WIND_NAMES: readonly string[] = ['East', 'South', 'West', 'North']
