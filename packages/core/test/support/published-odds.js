// Published win rates, from chienshyong/houou-statistics, each beside the odds of a hand that stands for it.

const SEATS = ['E', 'S', 'W', 'N']
/** Two sets and a pair. With the triplet of dragons and two dora, a quiet hand has a yaku and a reason to stay. */
const REST = '234m99s555z'
const WITH_DORA = { dora: '9s' }

const WAITS = {
  '1-4-7': ['23456p', 66, 70],
  '1-4': ['678s23p', 57, 67],
  '2-5': ['678s34p', 54, 63],
  '3-6': ['678s45p', 52, 62],
  'Single 1': ['678s1p', 47, 48, '234m999s555z'],
  'Single 2': ['678s13p', 41, 45],
  'Single 3': ['678s24p', 38, 43],
  'Single 4': ['678s35p', 36, 41],
  'Single 5': ['678s46p', 33, 39],
  'Honour, one out': ['678s3z', 55, 54, '234m999s555z', { seen: '3z' }],
}
const TWO_SIDED = ['1-4', '2-5', '3-6']
const SINGLE = ['Single 2', 'Single 3', 'Single 4', 'Single 5']

/** A riichi of turn 8, with a river that says nothing of the circles. */
const RIVER = "1z9m2z1s7z1m8m4'z"

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length

/** Rows of `{ group, name, published, ours }`, in percent. */
export function publishedChances(odds) {
  /** A plan's figures after cutting a safe spare tile, for some waits and seats. */
  const plansOf = (waits, plan, situation, seats = SEATS) =>
    waits.flatMap((wait) => {
      const [tiles, , , rest = REST, shown] = WAITS[wait]
      const rowsAt = (seat) => odds(`${rest}${tiles}4z`, { seat, ...shown, ...situation, riichi: plan === 'riichi' })
      return seats.map((seat) =>
        rowsAt(seat)
          .find(({ tile }) => tile === '4z')
          .plans.find((one) => one.plan === plan),
      )
    })
  const row = (group, name, published, plans, figure) => {
    return { group, name, published, ours: 100 * mean(plans.map((plan) => plan[figure])) }
  }

  const byWait = Object.entries(WAITS).flatMap(([wait, [, inRiichi, quiet]]) => [
    row('First riichi at turn 8, by wait: win', wait, inRiichi, plansOf([wait], 'riichi', { turn: 8 }), 'win'),
    row('The same kept quiet: win', wait, quiet, plansOf([wait], 'quiet', { turn: 8, ...WITH_DORA }), 'win'),
  ])
  const byTurn = [
    ['Two-sided', TWO_SIDED, [69, 7], [56, 10], [42, 10], [25, 5], [48, 16]],
    ['Single', SINGLE, [55, 11], [42, 14], [31, 13], [18, 7], [32, 21]],
  ].flatMap(([shape, waits, ...published]) =>
    [4, 8, 12, 16, undefined].flatMap((turn, place) => {
      const asked = turn ? [{ turn }] : [{ turn: 8, eastDiscards: RIVER }, SEATS.slice(1)]
      const [name, plans] = [`${shape}, ${turn ? `turn ${turn}` : 'chasing'}`, plansOf(waits, 'riichi', ...asked)]
      const [win, dealIn] = published[place]
      return [
        row('Riichi by turn: win', name, win, plans, 'win'),
        row('Riichi by turn: deal in', name, dealIn, plans, 'dealIn'),
      ]
    }),
  )
  return [...byWait, ...byTurn]
}

/** The same in points. The hand has safe tiles to spare, since the published cost leaves deal-ins out. */
export function publishedFolds(odds) {
  return [
    ['To a non-dealer', -1100, 'W', 'southDiscards'],
    ['To the dealer', -1700, 'W', 'eastDiscards'],
    ['As the dealer', -1900, 'E', 'southDiscards'],
  ].map(([name, published, seat, river]) => {
    const [{ points }] = odds('11899m258p1s12447z', { seat, turn: 8, detours: 0, [river]: RIVER })
    return { group: 'Folding at turn 8: points', name, published, ours: points }
  })
}
