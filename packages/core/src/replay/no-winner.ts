// The draws that end a hand's moves.
import { tenpai } from '../analysis/waits.ts'
import { refuse } from '../game/table.ts'
import { kindOfTile } from '../game/tiles.ts'
import { EAST, WHITE, isOrphan } from '../tiles/kinds.ts'
import { WINDS } from '../tiles/winds.ts'
import type { Table, TableTile } from '../types/game.ts'
import type { Ending } from '../types/match.ts'
import type { AbortWord, WrittenMove } from '../types/replay.ts'
import { refuseSeat, whatIsDue } from './turns.ts'
import { handString, isKnown } from './write-hand.ts'

const isOrphanTile = (tile: TableTile): boolean => isOrphan(kindOfTile(tile))

function isFourWinds({ unbroken, players, letGo, last }: Table): boolean {
  if (!unbroken || letGo.length !== 3 || players.length !== 4 || last?.type !== 'discard') return false
  const kind = kindOfTile(last.tile)
  return kind >= EAST && kind < WHITE && letGo.every(({ tile }) => tile === last.tile)
}

/** The abortive draw that follows if nobody wins on the last discard, under rules that have such draws. */
export function abortAfter(table: Table): AbortWord | undefined {
  const { last, players, kans } = table
  if (last?.type !== 'discard') return undefined
  if (last.riichi && players.filter(({ riichi }) => riichi).length === 4) return 'four riichi'
  const hasAllKans = players.some(({ melds }) => melds.filter((meld) => meld.own[2] ?? 'added' in meld).length === 4)
  if (kans === 4 && !hasAllKans) return 'four kans'
  return isFourWinds(table) ? 'four winds' : undefined
}

const CONDITIONS: Readonly<Record<AbortWord, string>> = {
  'four winds': 'the first four discards, if they are of one wind and nobody has called',
  'four riichi': 'the discard that declares the fourth riichi',
  'four kans': "the discard after a fourth kan, unless all are one player's",
}

export function checkAbort(table: Table, word: AbortWord): void {
  if (abortAfter(table) !== word) refuse('impossible-ending', `The draw by ${word} comes after ${CONDITIONS[word]}.`)
}

export function checkNineTerminals({ last, unbroken, players }: Table, seat: number): void {
  const player = players[seat]!
  if (last?.type !== 'draw' || last.seat !== seat || !unbroken || player.river.length > 0) {
    const when = 'That comes with a first draw, before any call, as in E 9m nine terminals.'
    refuseSeat(seat, 'impossible-ending', `can't declare nine terminals now. ${when}`)
  }
  const kinds = new Set(player.hand.filter(isOrphanTile)).size
  if (isKnown(player) && kinds < 9) {
    refuseSeat(seat, 'impossible-ending', `has ${kinds} kinds of terminals and honours, and needs nine.`)
  }
}

export function checkWallIsOut(table: Table): void {
  const { wall, last } = table
  if (wall === 0 && last?.type === 'discard') return
  const left = `The wall has ${wall} ${wall === 1 ? 'tile' : 'tiles'} left.`
  refuse('impossible-ending', `An exhaustive draw comes after the last discard. ${left} ${whatIsDue(table)}`)
}

function isReady({ players, rules }: Table, seat: number): boolean | undefined {
  const player = players[seat]!
  return isKnown(player) ? tenpai(handString(player.hand, player.melds), rules) : player.riichi && true
}

function hasNagashi({ players }: Table, seat: number): boolean {
  const { river, called } = players[seat]!
  return called.length === 0 && river.every(({ tile }) => isOrphanTile(tile))
}

/** Checks what a seat says of itself at an exhaustive draw. A tenpai hand may stay hidden, and pay as noten. */
export function checkStatement(table: Table, { type, seat }: WrittenMove & { readonly seat: number }): void {
  const { hand, melds, riichi } = table.players[seat]!
  const deny = (what: string): never => refuseSeat(seat, 'impossible-ending', what)
  if (type === 'tenpai' && isReady(table, seat) === false) deny(`is not tenpai with ${handString(hand, melds)}.`)
  if (type === 'noten' && riichi) deny("is in riichi, so it can't be noten.")
  if (type !== 'nagashi mangan') return
  if (!hasNagashi(table, seat)) deny('has no nagashi mangan: that is only terminals and honours, none of them called.')
  if (!table.rules.nagashiMangan) {
    refuse('not-in-rules', 'These rules have no nagashi mangan. If the game had it, write nagashi-mangan=yes.')
  }
}

/** Who is tenpai and who has nagashi mangan follow from the table, as far as no statement says otherwise. */
export function exhaustiveDraw(table: Table, statements: readonly WrittenMove[]): Ending {
  const seats = WINDS.slice(0, table.players.length)
  const ready = seats.filter((wind, seat) => {
    const stated = statements.find((one) => one.seat === seat && one.type !== 'nagashi mangan')
    const advice = `has a hidden hand. Add ${wind} tenpai or ${wind} noten after ryuukyoku.`
    return stated ? stated.type === 'tenpai' : (isReady(table, seat) ?? refuseSeat(seat, 'hidden-hand', advice))
  })
  const nagashi = seats.filter((_, seat) => table.rules.nagashiMangan && hasNagashi(table, seat))
  return nagashi.length > 0
    ? { type: 'nagashi-mangan', seats: nagashi, tenpai: ready }
    : { type: 'exhaustive-draw', tenpai: ready }
}
