// Which tiles a ruleset's set has, and how many.
import { isRed, kindOf, redFiveTiles, type Face, type Ruleset } from '@tilemark/core'
import { tilesOf, type Draft } from './draft.ts'
import { heldOf, looseTiles, meldTiles } from './hand.ts'
import { rulesOf } from './rules.ts'

const COPIES = 4
const NUMBERS = ['no', 'one', 'two', 'three', 'four']

const copies = (among: readonly string[], tile: string): number => among.filter((other) => other === tile).length

/** How many of a kind's four tiles are red. */
export function redCopies(kind: string, rules: Ruleset): number {
  return copies(redFiveTiles(rules).map(kindOf), kind)
}

function tilesOnShow(draft: Draft): Face[] {
  const held = heldOf(draft)!
  const trays = ['dora-indicator', 'ura-indicator', 'discards', 'passed', 'seen'].flatMap((tray) =>
    tilesOf(draft, tray),
  )
  return [...looseTiles(held), ...held.melds.flatMap(meldTiles), ...trays.map(({ face }) => face)]
}

/** Why the set can't supply the tiles that `after` adds to `before`. A fault that was there already stops no other tile. */
export function shortage(before: Draft, after: Draft): string | undefined {
  const rules = rulesOf(after)
  const [old, tiles] = [tilesOnShow(before), tilesOnShow(after)]
  for (const tile of new Set(tiles.filter((tile) => copies(tiles, tile) > copies(old, tile)))) {
    const kind = kindOf(tile)
    const reds = redCopies(kind, rules)
    if (rules.players === 3 && /[2-8]m/.test(kind)) return 'Three players leave out the 2 to 8 of characters.'
    if (copies(tiles.map(kindOf), kind) > COPIES) return 'There are only four of each tile.'
    if (copies(tiles, tile) <= (isRed(tile) ? reds : COPIES - reds)) continue
    return isRed(tile)
      ? `These rules have ${NUMBERS[reds]} red ${tile}.`
      : `These rules have ${NUMBERS[COPIES - reds]} plain ${tile}. Tap the red one.`
  }
  return undefined
}

/** Books write four plain fives, so a page gets no warning for them. At a real table one of them would be red. */
export function missingRedFives(draft: Draft): string[] {
  const [rules, tiles] = [rulesOf(draft), tilesOnShow(draft)]
  return ['5m', '5p', '5s']
    .filter((kind) => copies(tiles, kind) === COPIES && redCopies(kind, rules) > 0)
    .map((kind) => `These rules have a red ${kind} among the four. This hand has four plain ones, so none is counted.`)
}
