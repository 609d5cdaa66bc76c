import { kindOf, type SafetyClass, type Tile, type TileSafety, type Wind } from '@tilemark/core'
import { readTiles } from '../body/values.ts'
import { ENGLISH } from '../languages/english.ts'
import { tileString } from '../layout.ts'
import { claimedSeats, lacksClaimedSeat, safetyOf } from '../position/safety.ts'
import { SEAT_NAMES } from '../position/table-options.ts'
import { defineClaim, type Claim, type Finding } from './claim.ts'

/** The class of a tile, with the two-sided shapes that could still wait on it. */
function describe({ tile, class: name, twoSided }: TileSafety): string {
  const remaining = twoSided.filter(({ byFuriten, byCount }) => !byFuriten && !byCount)
  const shapes = remaining.map(({ tiles }) => tileString(tiles)).join(' or ')
  if (name === 'honour') return `${tile} is an honour that was neither discarded nor passed`
  return `${tile} is ${name}${name === 'genbutsu' || !shapes ? '' : `, and ${shapes} could wait on it`}`
}

function lacksOrder(seat: Wind): Finding {
  const option = `${SEAT_NAMES[seat]}-passed=`
  const lacks = `List the tiles that ${ENGLISH.table.wind(seat)} let go since its riichi or its last turn with ${option}, or write ${option}none.`
  return { lacks, restsOnOrder: true }
}

function safetyClaim(name: SafetyClass, tiles: string, summary: string): Claim {
  return defineClaim<Tile[]>({
    example: `${name}=${tiles}`,
    summary,
    read: (value, option, problems) => readTiles(value, option, problems)?.map(kindOf),
    uses: () => ['safety'],
    check: (claimed, position) => {
      const lacks = lacksClaimedSeat(position)
      if (lacks) return { lacks }
      const all = safetyOf(position, claimedSeats(position), claimed.join('')).flatMap(({ seat, tiles }) =>
        tiles.map((judged) => ({ seat, judged })),
      )
      const undecided = all.filter(({ judged }) => judged.undecided?.includes(name))
      const faults = all.filter((one) => !one.judged.meets.includes(name) && !undecided.includes(one))
      if (faults.length === 0 && undecided.length > 0) return lacksOrder(undecided[0]!.seat)
      const truth = faults
        .map(({ seat, judged }) => `against ${ENGLISH.table.wind(seat)}, ${describe(judged)}`)
        .join('; ')
      const rest = claimed.filter((tile) => !faults.some(({ judged }) => judged.tile === tile))
      return { holds: faults.length === 0, truth, correction: tileString(rest.map((tile) => ({ tile }))) || undefined }
    },
  })
}

export const SAFETY_CLAIMS: readonly Claim[] = [
  safetyClaim('genbutsu', '4p', 'Claims that each seat in question discarded or passed these tiles'),
  safetyClaim('suji', '17p', 'Claims that furiten rules out each two-sided wait on these tiles'),
  safetyClaim(
    'no-chance',
    '9m',
    'Claims that no two-sided wait on these tiles remains, one of them for lack of copies',
  ),
  safetyClaim('one-chance', '9m', 'Claims that each two-sided wait that remains on these tiles needs a last copy'),
]
