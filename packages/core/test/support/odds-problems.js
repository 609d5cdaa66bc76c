import { RULESETS } from '@tilemark/core'
import { completeGroups, KINDS, NARROW_POOLS, nameOf, write, writeMeld } from './hands.js'

/** A complete hand with some melds, and then some of its concealed tiles changed. */
export function randomProblem(random, changes) {
  const rules = random.pick(Object.keys(RULESETS))
  const sanma = RULESETS[rules].players === 3
  const inGame = (kinds) => kinds.filter((kind) => !sanma || kind === 0 || kind > 7)
  const pool = random.chance(0.6) ? KINDS : random.pick(NARROW_POOLS.slice(1))
  const groups = completeGroups(random, sanma ? inGame(KINDS) : pool)
  const calls = random.chance(0.5)
  const opens = (kinds) => calls && kinds.length > 2 && !(sanma && kinds[0] !== kinds[1]) && random.chance(0.6)
  const melds = groups
    .map((kinds) => ({ kinds, open: opens(kinds) }))
    .filter(({ kinds, open }) => open || kinds.length === 4)
  const wall = inGame(KINDS).flatMap((kind) =>
    Array(4 - groups.flat().filter((held) => held === kind).length).fill(kind),
  )
  const [indicator, ...unseen] = random.shuffle(wall).map(nameOf)
  const concealed = random.shuffle(groups.filter((kinds) => !melds.some((meld) => meld.kinds === kinds)).flat())
  const tiles = [...concealed.slice(changes).map(nameOf), ...unseen.splice(0, changes)].sort()
  const five = tiles.indexOf(random.pick(['5m', '5p', '5s']))
  if (five >= 0) tiles[five] = tiles[five].replace('5', '0')
  const hand = [write(tiles), ...melds.map(({ kinds, open }) => writeMeld(random, kinds, open))].join(' ')
  const [seat, round] = [random.pick(['E', 'S', 'W']), random.pick(['E', 'S'])]
  return {
    hand,
    options: { rules, seat, round, doraIndicator: indicator, seen: write(unseen.slice(0, random.below(40))) },
  }
}
