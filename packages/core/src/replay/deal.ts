// The table that a hand's moves begin on.
import { HandError, error } from '../diagnostics.ts'
import { dealTable, uncover } from '../game/table.ts'
import { UNKNOWN } from '../game/tiles.ts'
import { parseTiles } from '../notation/parse-tiles.ts'
import { requireObject } from '../rules/ruleset.ts'
import { SEAT_NAMES } from '../situation/others.ts'
import { ruleset } from '../situation/read.ts'
import { notInSanma } from '../situation/three-players.ts'
import { readStart } from '../match/read.ts'
import { noCounts } from '../tiles/counts.ts'
import { isRed, isTile } from '../tiles/tiles.ts'
import { WIND_NAMES } from '../tiles/winds.ts'
import type { Table, TableTile } from '../types/game.ts'
import type { HandStart } from '../types/match.ts'
import type { DealtHand } from '../types/replay.ts'

const DEALT_TILES = 13

function refuseField(code: string, field: string, message: string): never {
  throw new HandError([error(code, field, message)])
}

/** Runs a check of the table, and places its error at a field of the deal. */
export function atField(field: string, check: () => unknown): void {
  try {
    check()
  } catch (thrown) {
    if (!(thrown instanceof HandError)) throw thrown
    refuseField(thrown.diagnostics[0]!.code, field, thrown.message)
  }
}

function tilesAt(text: string | undefined, field: string): TableTile[] {
  if (!text) return []
  const { tiles, diagnostics } = parseTiles(text)
  const faces = tiles.map(({ face }) => face)
  const isFace = (face: string): face is TableTile => isTile(face) || (face === UNKNOWN && field.endsWith('Hand'))
  if (diagnostics[0]?.severity === 'error') refuseField(diagnostics[0].code, field, diagnostics[0].message)
  if (faces.every(isFace) && tiles.every(({ pose }) => pose === 'upright')) return faces
  return refuseField('bad-value', field, 'A deal has only upright playing tiles. Calls go among the moves.')
}

/** Throws if the table shows more red fives of a suit than the rules have. */
export function checkReds({ players, indicators, rules }: Table): void {
  const reds = [...indicators]
  for (const { hand, river, melds } of players) {
    reds.push(...hand, ...river.map(({ tile }) => tile))
    for (const meld of melds) reds.push(...meld.own, ...('added' in meld ? [meld.added!] : []))
  }
  for (const red of rules.redFives ? reds.filter(isRed) : []) {
    const count = reds.filter((tile) => tile === red).length
    if (count <= rules.redFivesPerSuit) continue
    const advice = `Write 5${red[1]} for a plain five, or set red-fives-per-suit=${count}.`
    refuseField(
      'too-many-red-fives',
      'move',
      `This makes ${count} of ${red}, and these rules have ${count - 1}. ${advice}`,
    )
  }
}

export function readDeal(deal: DealtHand): { start: HandStart; dealt: Table; ura: TableTile[] } {
  requireObject(deal, 'deal', "{ eastHand: '123m456p789s1122z', doraIndicator: '3z' }")
  const { eastHand, southHand, westHand, northHand, doraIndicator, uraIndicator, ...start } = deal
  const rules = ruleset(start)
  const { sticks } = readStart(start)
  if (northHand && rules.players === 3) throw new HandError([notInSanma('northHand', 'North seat')])
  const copies = noCounts()
  const read = (text: string | undefined, field: string): TableTile[] => {
    const tiles = tilesAt(text, field)
    atField(field, () => tiles.map((tile) => uncover(copies, tile, rules)))
    return tiles
  }
  const hands = [eastHand, southHand, westHand, northHand].slice(0, rules.players).map((text, seat) => {
    const field = `${SEAT_NAMES[seat]}Hand`
    const tiles = text ? read(text, field) : Array<TableTile>(DEALT_TILES).fill(UNKNOWN)
    if (tiles.length === DEALT_TILES) return tiles
    const advice = tiles.length === 14 && seat === 0 ? " The dealer's fourteenth is the first draw, as in E 5m 9p." : ''
    return refuseField(
      'wrong-tile-count',
      field,
      `${WIND_NAMES[seat]} is dealt ${tiles.length} tiles, not 13.${advice}`,
    )
  })
  const [indicator, second] = read(doraIndicator, 'doraIndicator')
  if (!indicator || second) {
    const message = `The moves need the one indicator of the deal, as in dora-indicator=3z. A kan's goes among them, as in indicator 7p.`
    refuseField('bad-value', 'doraIndicator', message)
  }
  const dealt = dealTable({ hands, indicator, sticks }, rules)
  atField('doraIndicator', () => checkReds(dealt))
  return { start, dealt, ura: tilesAt(uraIndicator, 'uraIndicator') }
}
