import type { Given } from '../body/option.ts'
import { afterClaim } from './after.ts'
import type { Claim } from './claim.ts'
import { expectClaim } from './expect.ts'
import { improvingClaim } from './improving.ts'
import { needsClaim } from './needs.ts'
import { resultClaim } from './result.ts'
import { SAFETY_CLAIMS } from './safety.ts'
import { shantenClaim } from './shanten.ts'
import { shapeClaim } from './shape.ts'
import { hasClaim, lacksClaim } from './single-yaku.ts'
import { spareClaim } from './spare.ts'
import { upgradesClaim } from './upgrades.ts'
import { waitsClaim } from './waits.ts'
import { widestClaim } from './widest.ts'
import { yakuClaim } from './yaku.ts'

const ROWS: readonly Claim[] = [
  expectClaim,
  yakuClaim,
  hasClaim,
  lacksClaim,
  waitsClaim,
  shantenClaim,
  improvingClaim,
  upgradesClaim,
  widestClaim,
  spareClaim,
  shapeClaim,
  ...SAFETY_CLAIMS,
  afterClaim,
  resultClaim,
  needsClaim,
]

export const CLAIMS: ReadonlyMap<string, Claim> = new Map(ROWS.map((claim) => [claim.option.name, claim]))

/** The row that read a stated claim, and that can check its value. */
export const claimOf = ({ option }: Given): Claim => CLAIMS.get(option.name)!
