import type { Wind } from '@tilemark/core'

export const SEAT_NAMES: Readonly<Record<Wind, string>> = { E: 'East', S: 'South', W: 'West', N: 'North' }
