// A slow twin of the core's table. It keeps only the list of a paipu's events, and reads each answer off that list.
import Majiang from '@kobalab/majiang-core'
import { meldOf, tilesOf } from './paipu.js'

export const SEATS = [0, 1, 2, 3]
export const ours = (tile) => tile[1] + tile[0]
export const kindsOf = (tiles) => [...new Set(tiles.map((tile) => tile.replace('0', '5')))].sort()

/** A round's events, in the core's moves. */
export function movesOf(round) {
  return round.flatMap((item) => {
    const [[name, event]] = Object.entries(item)
    const { l: seat, p } = event
    if (name.endsWith('zimo')) return { type: 'draw', seat, tile: ours(p), event }
    if (name === 'dapai')
      return { type: 'discard', seat, tile: ours(p), tsumogiri: p.includes('_'), riichi: p.includes('*'), event }
    if (name !== 'fulou' && name !== 'gang') return []
    const { type, from, tile, own } = meldOf(event)
    const types = { ankan: 'closed-kan', kakan: 'added-kan', daiminkan: 'open-kan' }
    return { type: types[type] ?? type, seat, from, tile: tile && ours(tile), own: own?.map(ours), event }
  })
}

const isCall = (move) => move?.from !== undefined
const discardsOf = (moves, seat) => moves.filter((move) => move.type === 'discard' && move.seat === seat)
const riichiOf = (moves, seat) => discardsOf(moves, seat).find(({ riichi }) => riichi)

/** The kinds that a seat let go. Every tile among the moves has passed. */
export function passedBy(moves, seat) {
  const since = riichiOf(moves, seat) ?? discardsOf(moves, seat).at(-1)
  const later = moves.slice(moves.indexOf(since) + 1).filter((move) => move.seat !== seat)
  return kindsOf(later.filter(({ type }) => type === 'discard' || type === 'added-kan').map(({ tile }) => tile))
}

export const genbutsuOf = (moves, seat) =>
  kindsOf([...discardsOf(moves, seat).map(({ tile }) => tile), ...passedBy(moves, seat)])

export function hasIppatsu(moves, seat) {
  const riichi = riichiOf(moves, seat)
  const ends = (move) => (move.type === 'discard' ? move.seat === seat : move.type !== 'draw')
  return riichi !== undefined && !moves.slice(moves.indexOf(riichi) + 1).some(ends)
}

export const depositsOf = (moves) => moves.filter(({ riichi }) => riichi).length

/** majiang-core's own hand of a seat, which knows what it may discard. */
export function handOf(deal, moves, seat) {
  const hand = Majiang.Shoupai.fromString(deal.shoupai[seat])
  for (const { type, event } of moves.filter((move) => move.seat === seat)) {
    if (event.p) hand[type === 'draw' ? 'zimo' : 'dapai'](event.p)
    else hand[/closed|added/.test(type) ? 'gang' : 'fulou'](event.m)
  }
  return hand
}

export const concealedOf = (hand) => tilesOf(hand.toString().split(',')[0]).map(ours)

function meldsOf(moves, seat) {
  const made = moves.filter((move) => move.seat === seat && move.own)
  return made.map(({ type, from, tile, own }) => {
    if (type === 'closed-kan') return `0z${own.toSorted().slice(0, 2).join('')}0z`
    const added =
      type === 'pon' && moves.find((move) => move.type === 'added-kan' && kindsOf([move.tile, tile]).length === 1)
    const turned = added ? [tile, added.tile].sort()[0].replace(/\d/, '$&"') : tile.replace(/\d/, "$&'")
    return own.toSpliced([own.length, 1, 0][(from - seat + 3) % 4], 0, turned).join('')
  })
}

/**
 * The hand and situation of the seat whose turn it is, with no word of what passed. `calls` says how a called tile is
 * written in its river: `marked`, `unmarked` or `gone`. The river of the seat `hidden` is left out.
 */
export function stateOf(deal, moves, { calls = 'marked', hidden } = {}) {
  const { seat, type, tile } = moves.at(-1)
  const situation = {
    seat: 'ESWN'[seat],
    riichi: Boolean(riichiOf(moves, seat)),
    ...(type === 'draw' ? { draw: tile } : { afterCall: true }),
  }
  for (const each of SEATS) {
    const field = (part) => (each === seat ? part.toLowerCase() : ['east', 'south', 'west', 'north'][each] + part)
    const isCalled = (discard) => isCall(moves[moves.indexOf(discard) + 1])
    const river = discardsOf(moves, each).filter((discard) => calls !== 'gone' || !isCalled(discard))
    const melds = meldsOf(moves, each).join(' ')
    if (melds && each !== seat) situation[field('Melds')] = melds
    if (each === hidden) continue
    situation[field('Discards')] = river.map(({ tile, riichi }) => (riichi ? tile.replace(/\d/, "$&'") : tile)).join('')
    if (calls === 'marked')
      situation[field('Called')] = river.flatMap((discard, at) => (isCalled(discard) ? at + 1 : []))
  }
  const concealed = concealedOf(handOf(deal, moves, seat))
  if (type === 'draw') concealed.splice(concealed.indexOf(tile), 1)
  return { hand: [concealed.join(''), ...meldsOf(moves, seat)].join(' '), situation }
}
