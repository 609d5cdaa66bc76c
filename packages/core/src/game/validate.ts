// Validates what a caller passed for a table, which JavaScript doesn't.
import { HandError } from '../diagnostics.ts'
import { badValue, isCount, isObject } from '../rules/check.ts'
import { isTile } from '../tiles/tiles.ts'
import type { Deal, Move, Table, TableEvent } from '../types/game.ts'
import { UNKNOWN } from './tiles.ts'

function demand(holds: unknown, name: string, value: unknown, wanted: string): void {
  if (!holds) throw new HandError([badValue(name, value, wanted)])
}

function isTileName(tile: unknown): boolean {
  return tile === UNKNOWN || isTile(tile)
}

function areTiles(tiles: unknown): boolean {
  return Array.isArray(tiles) && tiles.every(isTileName)
}

export function requireDeal(deal: Deal): void {
  const isDeal = isObject(deal) && Array.isArray(deal.hands) && deal.hands.every(areTiles)
  demand(isDeal && isTileName(deal.indicator) && isCount(deal.sticks), 'deal', deal, '{ hands, indicator, sticks }')
}

export function requireTable(table: Table): void {
  demand(isObject(table) && Array.isArray(table.players), 'table', table, 'a result of dealTable or applyMove')
}

export function requireSeat({ players }: Table, seat: number): void {
  demand(isCount(seat, players.length - 1), 'seat', seat, 'a number from 0 for East')
}

export function requireMove(table: Table, move: Move | TableEvent): void {
  demand(isObject(move), 'move', move, "an object, such as { type: 'draw', seat: 0, tile: '5m' }")
  if (move.type === 'pass') return
  if (move.type !== 'indicator') requireSeat(table, move.seat)
  if (move.type !== 'closed-kan') demand(isTileName(move.tile), 'tile', move.tile, 'one tile, such as 2s')
  if (move.type === 'closed-kan' || move.type === 'chi' || move.type === 'pon' || move.type === 'open-kan') {
    demand(areTiles(move.own), 'own', move.own, 'a list of tiles')
  }
}
