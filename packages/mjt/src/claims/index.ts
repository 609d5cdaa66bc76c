import type { Claim } from './claim.ts'
import { expectClaim } from './expect.ts'
import { shantenClaim } from './shanten.ts'
import { waitsClaim } from './waits.ts'
import { yakuClaim } from './yaku.ts'

const ROWS: readonly Claim[] = [expectClaim, yakuClaim, waitsClaim, shantenClaim]

export const CLAIMS: ReadonlyMap<string, Claim> = new Map(ROWS.map((claim) => [claim.option.name, claim]))
