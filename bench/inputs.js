// The benchmark's hands: seeded, from the generators of the core's tests.
import { score } from '@tilemark/core'
import { readFileSync } from 'node:fs'
import { completeGroups, deal, KINDS, nameOf, randomWin, seeded, write } from '../packages/core/test/support/hands.js'

/** Wins with a yaku, as `{ hand, situation }`. */
export function seededWins(count) {
  const random = seeded(1)
  const wins = []
  while (wins.length < count) {
    const win = randomWin(random)
    if (score(win.hand, win.situation).outcome === 'win') wins.push(win)
  }
  return wins
}

/** Tile strings of 13 tiles, dealt from a full wall. */
export function dealtHands(count, seed = 2) {
  const random = seeded(seed)
  return Array.from({ length: count }, () => write(deal(random, 13).map(nameOf)))
}

/** Problems as books set them: a whole hand with three tiles changed, so that most are one or two away. */
export function seededProblems(count) {
  const random = seeded(3)
  const bodies = []
  while (bodies.length < count) {
    const kept = random.shuffle(completeGroups(random, KINDS).flat()).slice(0, 11)
    const [dora, draw, ...rest] = [...deal(random, 4), ...kept]
    const all = [draw, ...rest]
    if (all.some((kind) => all.filter((other) => other === kind).length > 4)) continue
    const hand = write(rest.toSorted((a, b) => a - b).map(nameOf))
    const situation = `round=E1 | seat=S | turn=7 | dora=${nameOf(dora)}`
    bodies.push(`${hand} | draw=${nameOf(draw)} | ${situation} | show=problem | answer=${nameOf(rest[0])}`)
  }
  return bodies
}

/** The body of a tag that scores a win. */
export function bodyOf({ hand, situation }) {
  const options = Object.entries(situation).map(([field, value]) => {
    const name = field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)
    return value === true ? name : `${name}=${value}`
  })
  return [hand, ...options].join(' | ')
}

/** A body as a program that reads data would take it apart: slices of its text, and a situation built key by key. */
export function winOf(body) {
  const [hand, ...options] = body.split('|').map((part) => part.trim())
  const situation = {}
  for (const option of options) {
    const [name, value = true] = option.split('=')
    situation[name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())] = /^\d+$/.test(value) ? Number(value) : value
  }
  return { hand, situation }
}

/** The wins in a file with a JSON object on each line: `{ "example": BODY, "score": … }`. */
export function winsInFile(path) {
  const cases = readFileSync(path, 'utf8').split('\n').filter(Boolean).map(JSON.parse)
  const wins = cases.filter((found) => found.score).map(({ example }) => winOf(example))
  if (wins.length === 0) throw new Error(`${path} has no line with an "example" and a "score".`)
  return wins
}

/** A page with a paragraph and a tag for each body. */
export function pageOf(bodies) {
  return bodies.map((body, index) => `Hand ${index + 1}.\n\n<<#mjt: ${body}>>\n`).join('\n')
}
