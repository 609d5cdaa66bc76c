import type { Wind } from '../types/situation.ts'

/** In turn order from the dealer. A seat that is a number is its index here. */
export const WINDS: readonly Wind[] = ['E', 'S', 'W', 'N']

export const WIND_NAMES: readonly string[] = ['East', 'South', 'West', 'North']
