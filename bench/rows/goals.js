import { acceptanceToward, GOAL_YAKU, shantenToward } from '@tilemark/core'
import {
  completeGroups,
  deal,
  KINDS,
  nameOf,
  NARROW_POOLS,
  seeded,
  write,
} from '../../packages/core/test/support/hands.js'
import { duration } from '../format.js'
import { median } from '../rounds.js'

const QUESTIONS = 2000
const FARTHEST = 3
const REPEATS = 5
const LIMIT_MICROSECONDS = 1000

/** Closed hands, each with a yaku that it is at most three away from. Half are rich in one suit, terminals or honours. */
function seededQuestions() {
  const random = seeded(4)
  const questions = []
  while (questions.length < QUESTIONS) {
    const groups = completeGroups(random, random.chance(0.5) ? KINDS : random.pick(NARROW_POOLS))
    const kinds = [...random.shuffle(groups.flat()).slice(0, 10), ...deal(random, 3)].sort((a, b) => a - b)
    if (kinds.some((kind, index) => kinds[index + 4] === kind)) continue
    const [hand, goal] = [write(kinds.map(nameOf)), { yaku: [random.pick(GOAL_YAKU)] }]
    if (shantenToward(hand, goal) <= FARTHEST) questions.push({ hand, goal })
  }
  return questions
}

function microsecondsOf({ hand, goal }) {
  const start = process.cpuUsage()
  for (let repeat = 0; repeat < REPEATS; repeat++) acceptanceToward(hand, goal)
  const { user, system } = process.cpuUsage(start)
  return (user + system) / REPEATS
}

export default function goalRows() {
  const times = seededQuestions().map(microsecondsOf)
  return [
    {
      name: '`acceptanceToward` a yaku, up to 3 away',
      ours: duration(median(times)),
      limit: duration(LIMIT_MICROSECONDS),
      holds: median(times) < LIMIT_MICROSECONDS,
    },
  ]
}
